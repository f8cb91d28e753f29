"""A lesson on paper: the sheet that a student fills in, and its answer key."""
