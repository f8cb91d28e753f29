"""The campaign: an immutable run, the choices open in it, and a function from a choice to the next run."""
