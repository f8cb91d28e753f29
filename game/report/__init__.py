"""Events in words and as JSON, for the terminal and for the window's log."""
