"""Battles as pictures and films. None of it needs a display."""
