"""The steps of a turn, one file each. `game.rules.turn` runs them in order."""
