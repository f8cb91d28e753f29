"""A run in words, told from its own record."""
