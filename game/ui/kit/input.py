"""Named input actions. A screen says which it offers, and never sees which key was pressed for one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.ui.kit.keyboard import KeyPress, keyboard

bindings: dict[str, str] = {}
"""The key for each action that has been rebound, by the action's name."""


class InputAction(NamedTuple):
    name: str
    usual_key: str
    label: str = ""
    """An action with a label can be rebound."""
    places: frozenset[str] = frozenset()
    """Where it is offered. Two actions may share a key if they share no place."""
    other_keys: tuple[str, ...] = ()
    """These do the same, unless another action has them. A key may be written as in `ctrl+z`."""
    needs_shift: bool = False

    @property
    def key(self) -> str:
        return bindings.get(self.name, self.usual_key)

    @property
    def cap(self) -> str:
        """The key to press, as it is printed on the keyboard in use."""
        return ("Shift+" if self.needs_shift else "") + keyboard.cap(self.key)

    @property
    def with_shift(self) -> "InputAction":
        """Its partner on the same key: usually the same thing the other way."""
        return self._replace(needs_shift=True)


Actions = Mapping[InputAction, Callable[[], object]]

CONFIRM, BACK = InputAction("confirm", "return"), InputAction("back", "escape")
LEFT, RIGHT, UP, DOWN = (InputAction(way, way) for way in ("left", "right", "up", "down"))
ARROWS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}
PRESS = InputAction("press", "return", other_keys=("space",))
NEXT_CONTROL, FULL_SCREEN = InputAction("next_control", "tab"), InputAction("full_screen", "f11")
TO_START, TO_END = InputAction("to_start", "home"), InputAction("to_end", "end")


def meant(press: KeyPress, offered: Iterable[InputAction]) -> InputAction | None:
    """The offered action that a key press asks for. One that was bound to the key beats one whose usual key it is."""
    usable = [action for action in offered if press.shift or not action.needs_shift]
    usable.sort(key=lambda action: (not action.needs_shift, action.name not in bindings))
    keys = [f"ctrl+{name}" for name in press.names] if press.command else press.names
    by_own_key = (action for key in keys for action in usable if action.key == key)
    by_other_key = (action for key in keys for action in usable if key in action.other_keys)
    return next(by_own_key, None) or next(by_other_key, None)


def rebound(actions: Sequence[InputAction], action: InputAction, key: str) -> dict[str, str]:
    """The bindings, with `key` for `action`. Any action that would clash with it takes the key that this frees."""
    swap = {action.key: key, key: action.key}
    swapping = [action]
    for moved in swapping:
        swapping += [
            other
            for other in actions
            if other not in swapping and other.key == swap[moved.key] and other.places & moved.places
        ]
    keys = {each: swap[each.key] if each in swapping else each.key for each in actions}
    return {each.name: key for each, key in keys.items() if key != each.usual_key}
