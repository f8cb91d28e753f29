"""Key bindings as settings store them: the key for each input action that has been rebound, by the action's name."""

from game.storage.formats import Data

Bindings = dict[str, str]
LONGEST_NAME = 40

_V1_ACTIONS = {
    "a": ("attack", "answer_a"),
    "m": ("maneuver",),
    "e": ("evade",),
    "s": ("speech",),
    "w": ("next_member",),
    "b": ("more_bank", "answer_b"),
    "c": ("closer", "answer_c"),
    "h": ("hold",),
    "f": ("farther", "fire"),
    "t": ("type_speech", "play_turn"),
    "r": ("repeat_script",),
    "backspace": ("undo",),
    "space": ("pause",),
    "n": ("skip_turn",),
    "[": ("earlier_turn",),
    "]": ("later_turn",),
    "l": ("log",),
    "q": ("next_squadron",),
    "i": ("next_ship",),
    "g": ("next_target",),
    ",": ("less_focus",),
    ".": ("more_focus",),
    "v": ("mark",),
    "y": ("copy_script",),
    "d": ("delegate", "answer_d"),
    "k": ("commit_all",),
    "page up": ("zoom_in", "previous_page"),
    "page down": ("zoom_out", "next_page"),
    "home": ("follow",),
    "p": ("large_type",),
    "f1": ("help",),
    "f2": ("hint",),
    "f3": ("rehearse",),
    "f4": ("rules",),
    "f5": ("save",),
    "x": ("export",),
}
"""All that each usual key did in version 1."""


def keys_by_action(data: Data) -> Data:
    """Version 1 bound a key to the usual key that it stood in for."""
    keys = {action: key for usual, key in data.get("keys", {}).items() for action in _V1_ACTIONS.get(usual, ())}
    return data | {"keys": keys}


def usable(bindings: Bindings) -> Bindings:
    """Without any binding to what could be no key's name. Its action goes back to its usual key."""
    return {action: key for action, key in bindings.items() if _is_name(action) and _is_name(key)}


def _is_name(text: str) -> bool:
    return 0 < len(text) <= LONGEST_NAME and text.isprintable() and text == text.strip()


def merged(before: Bindings, ours: Bindings, theirs: Bindings) -> Bindings:
    """Two copies' changes together, unless that might give two actions one key. Then ours stand, whole."""
    our_changes, their_changes = _changes(before, ours), _changes(before, theirs)
    same_action = our_changes.keys() & their_changes.keys()
    same_key = set(our_changes.values()) & set(their_changes.values())
    back_to_usual = None in (*our_changes.values(), *their_changes.values())  # the usual keys are not known here
    if same_action or same_key or back_to_usual:
        return ours
    return theirs | {action: ours[action] for action in our_changes}


def _changes(before: Bindings, after: Bindings) -> dict[str, str | None]:
    return {action: after.get(action) for action in before | after if after.get(action) != before.get(action)}
