"""A run's battle: the usual screen, with the officers and the rival in it, and no second chances."""
