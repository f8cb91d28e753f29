"""Battles kept as files."""
