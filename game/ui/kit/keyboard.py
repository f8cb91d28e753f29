"""Which key was pressed, and what is printed on a key, on any keyboard layout.

A key is named as on a US keyboard. Where the layout in use has no key that types that symbol, the key in the same place
stands in for it: on a Russian layout `a` is the key that types ф.
"""

from string import ascii_lowercase
from typing import NamedTuple

import pygame

from game.text import printable

_US_PLACES = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
"""What each scancode types on a US keyboard."""
_US_LAYOUT = {place: place for place in _US_PLACES.values()}
_KEYPAD = {f"[{symbol}]": symbol for symbol in "0123456789+-"} | {"enter": "return"}
_SPARE_PLACES = "-'\\`/;"
"""Where to look for a stand-in, when the key in the same place is an accent that types nothing by itself."""
_CAPS = {"return": "Enter", "escape": "Esc", "backspace": "Bksp", "page up": "PgUp", "page down": "PgDn"}
_CAPS |= {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_SCANCODES, _LONGEST_CAP = range(512), 12
_SYMBOLS = range(ord("!"), 0x1000)


class KeyPress(NamedTuple):
    names: tuple[str, ...]
    """The keys that it may stand for, likeliest first."""
    shift: bool = False
    command: bool = False
    """Whether Ctrl is down or, on a Mac, Cmd."""

    def is_key(self, *names: str) -> bool:
        return any(name in self.names for name in names)


def _keeps_its_meaning(symbol: str) -> bool:
    return len(symbol) == 1 and symbol.isascii() and symbol.isalnum()


class Keyboard:
    def __init__(self) -> None:
        self._layout: dict[str, str] | None = None

    def forget_layout(self) -> None:
        self._layout = None

    @property
    def layout(self) -> dict[str, str]:
        """What the key in each US key's place types."""
        if not pygame.display.get_init():
            return _US_LAYOUT.copy()
        if self._layout is None:
            # Indexing a wrapper by a symbol asks SDL where that symbol's key is.
            scancode_of = pygame.key.ScancodeWrapper(_SCANCODES)  # type: ignore[arg-type]
            places = {chr(key): _US_PLACES.get(scancode_of[key]) for key in _SYMBOLS}
            self._layout = {place: symbol for symbol, place in places.items() if place}
        return self._layout

    def read(self, event: pygame.Event) -> KeyPress:
        types_symbol = event.key in _SYMBOLS and chr(event.key).isprintable()
        symbol = chr(event.key) if types_symbol else pygame.key.name(event.key)
        place = _US_PLACES.get(getattr(event, "scancode", 0), "")
        if place and types_symbol:
            self.layout[place] = symbol
        if place.isdigit():
            names = [place, symbol]
        elif _keeps_its_meaning(symbol) or not place:
            names = [symbol, _KEYPAD.get(symbol, "")]
        else:
            stood_in_for = [key for key in _US_PLACES.values() if self._place_of(key) == place]
            names = [symbol if symbol.isascii() else "", place, *stood_in_for]
        shift, command = event.mod & pygame.KMOD_SHIFT, event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        return KeyPress(tuple(dict.fromkeys(filter(None, names))), bool(shift), bool(command))

    def _place_of(self, key: str) -> str:
        layout = self.layout
        if layout.get(key) == key:
            return key
        typing_it = [place for place, symbol in layout.items() if symbol == key]
        usable = [place for place in (key, *_SPARE_PLACES) if place in layout and not _keeps_its_meaning(layout[place])]
        return [*typing_it, *usable, key][0]

    def cap(self, key: str) -> str:
        """What is printed on the key to press."""
        if len(key) == 1 and not key.isdigit():
            symbol = self.layout.get(self._place_of(key), key) if key in _US_LAYOUT else key
            return printable(symbol.upper() if len(symbol.upper()) == 1 else symbol)
        if key in _KEYPAD and key != "enter":
            return f"Num {_KEYPAD[key]}"
        return _CAPS.get(key, printable(key)[:_LONGEST_CAP].title())


keyboard = Keyboard()
