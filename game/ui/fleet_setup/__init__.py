"""Building and placing two fleets: what the skirmish and mission screens share."""
