"""The end of a run, in leaves: how it ended, the way that it came, its officers, and what came after."""
