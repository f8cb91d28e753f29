"""Chances: exact distributions, and what one order or one script is likely to do."""
