"""The screen on which a run is made ready."""
