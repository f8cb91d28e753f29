"""The keys that only the fleet editor has. They cannot be rebound."""

from game.ui.kit.input import InputAction

LARGER, SMALLER = InputAction("larger", "=", other_keys=("+",)), InputAction("smaller", "-")
REMOVE, NEW_MAP = InputAction("remove", "delete"), InputAction("new_map", "n")
