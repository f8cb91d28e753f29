"""The rules: a function from a battle and scripts to a new battle and events. Standard library only."""
