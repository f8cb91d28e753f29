"""A lesson on the projector, for a class with phones."""
