"""Turning resolved turns into time."""
