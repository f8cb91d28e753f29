"""The map of a sector, where the next jump is chosen."""
