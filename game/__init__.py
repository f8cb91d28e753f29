"""Rangeband. `game.api` is the public Python interface; every other module is private."""
