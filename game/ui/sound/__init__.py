"""Sound, all of it synthesised when the game starts."""
