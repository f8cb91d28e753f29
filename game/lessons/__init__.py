"""Lessons, apart from how they look: their steps, the figures in them, and the judging of answers."""
