"""A lesson for a class with phones."""
