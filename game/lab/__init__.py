"""Many battles at once: totals, sweeps, ladders, standings and the review of a battle."""
