"""The lessons and the range sandbox."""
