"""The settings in force, and what they make of each key. With no window they are the defaults."""

import pygame

from game.profile import Settings
from game.text import printable

settings = Settings()

BINDABLE = {
    "a": "Attack; answer A",
    "m": "Maneuver",
    "e": "Evade",
    "s": "Speech",
    "w": "Who takes the order",
    "b": "Banked dice; answer B",
    "c": "Closer; answer C",
    "h": "Hold",
    "f": "Farther; fire",
    "t": "Type the Speech; play a turn",
    "r": "Repeat the last script",
    "backspace": "Undo",
    "space": "Pause",
    "n": "Skip the turn",
    "[": "Earlier turn",
    "]": "Later turn",
    "l": "Log",
    "x": "Export",
    "q": "Next squadron",
    "i": "Next ship",
    "g": "Next target",
    ",": "Less focus",
    ".": "More focus",
    "v": "Mark for a copy",
    "y": "Copy the script",
    "d": "To the computer; answer D",
    "k": "Commit all",
    "page up": "Zoom in",
    "page down": "Zoom out",
    "home": "Follow the battle",
    "p": "Presenter mode",
    "f1": "Help",
    "f2": "Hint",
    "f3": "Rehearse",
    "f4": "Rules reference",
    "f5": "Save",
}
"""By the name of the usual key."""
FIXED = ("escape", "return", "enter", "tab", "left", "right", "up", "down", "f11", "", *"123456")
_CAPS = {"backspace": "Bksp", "page up": "PgUp", "page down": "PgDn"}
USUAL_CAPS = {name: _CAPS.get(name, name.title()) for name in BINDABLE}
_USUAL = {cap: name for name, cap in USUAL_CAPS.items()}


def bound(usual: str) -> str:
    return settings.keys.get(usual, usual)


def rebind(usual: str, pressed: str) -> None:
    """Whatever had the pressed key takes the one that this frees."""
    keys = {each: bound(usual) if bound(each) == pressed else bound(each) for each in BINDABLE} | {usual: pressed}
    settings.keys = {each: key for each, key in keys.items() if each != key}


def meant(key: int) -> int:
    """The usual key that a pressed one stands for."""
    name = pygame.key.name(key)
    usual = next((each for each in BINDABLE if bound(each) == name), None)
    return pygame.key.key_code(usual) if usual else pygame.K_UNKNOWN if name in BINDABLE else key


def cap_of(usual: str) -> str:
    return _CAPS.get(bound(usual), printable(bound(usual))[:12].title())


def shown(cap: str) -> str:
    """What to print for a key, given what is usually printed."""
    shift, plus, key = cap.rpartition("+")
    return shift + plus + cap_of(_USUAL[key]) if key in _USUAL else cap
