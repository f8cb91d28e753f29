"""Chances: exact distributions, and statistics over many battles."""
