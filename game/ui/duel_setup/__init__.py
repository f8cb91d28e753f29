"""Choosing the ships for a duel."""
