"""Screens. Each only arranges panels and routes keys."""
