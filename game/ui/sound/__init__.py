"""Sound and music: what there is, and playing it in the window or into a film."""
