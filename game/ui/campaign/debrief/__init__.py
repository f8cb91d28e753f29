"""After a battle: what happened, and to whom."""
