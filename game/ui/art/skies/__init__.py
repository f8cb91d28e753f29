"""The painted skies of battles, and how they are baked into `assets/skies/`."""
