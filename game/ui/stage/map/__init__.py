"""The map: its camera, and the ships, fire and labels on it."""
