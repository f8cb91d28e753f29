"""Chances: statistics over many battles."""
