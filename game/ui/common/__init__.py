"""Panels about the game that several features show."""
