"""Runs as they are stored: the one that is being played, its battles, and the hall of those that have ended."""
