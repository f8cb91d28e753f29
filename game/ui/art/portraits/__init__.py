"""Officers’ faces, each drawn from a seed. `bust.py` puts one together."""
