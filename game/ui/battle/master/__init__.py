"""A table at the window: the questions on which a turn stops, and the game master's tools."""
