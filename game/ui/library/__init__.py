"""The lists of battles to command, watch, replay and resume."""
