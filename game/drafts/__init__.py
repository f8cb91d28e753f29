"""A script while it is being plotted, in the window or on a phone: its edits, its dice in words and its odds."""
