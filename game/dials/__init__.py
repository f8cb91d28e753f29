"""Dials: names such as `first.beam` for the values in a scenario that a sweep or a lesson can change."""
