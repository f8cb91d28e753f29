"""The panels of the shipyard and of the skirmish and mission screens."""
