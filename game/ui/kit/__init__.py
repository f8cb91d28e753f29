"""Layout, widgets, text, theme, input and navigation. It knows nothing of the game."""
