"""Type: loading, measuring, fitting and wrapping. Sizes and widths here are in real pixels."""

import re
from functools import lru_cache
from typing import Literal

import pygame

from game.paths import ASSETS
from game.ui.kit.other_scripts import Script, font_file, script_of
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import Colour

Face = Literal["heading", "body", "strong"]
_FILES: dict[Face, str] = {
    "heading": "ChakraPetch-SemiBold.ttf",
    "body": "SourceSansPro-Regular.ttf",
    "strong": "SourceSansPro-Semibold.ttf",
}
_FONTS_KEPT, _WIDTHS_KEPT, _LAYOUTS_KEPT = 96, 8192, 2048
_BEYOND_LATIN = re.compile(r"[\u0180-\u1fff]")


@lru_cache(maxsize=_FONTS_KEPT)
def _font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / _FILES[face], size)


@lru_cache(maxsize=_FONTS_KEPT)
def _system_font(script: Script, size: int) -> pygame.Font | None:
    pygame.font.init()
    if not (path := font_file(script.families)):
        return None
    font = pygame.Font(path, size)
    font.set_script(script.tag)
    font.set_direction(pygame.DIRECTION_RTL if script.leftward else pygame.DIRECTION_LTR)
    return font


def _font_for(words: str, face: Face, size: int) -> pygame.Font:
    """The heading face has no Greek or Cyrillic, so such words are set in the strong one. Others are the system's."""
    if (script := script_of(words)) and (font := _system_font(script, size)):
        return font
    return _font("strong" if face == "heading" and _BEYOND_LATIN.search(words) else face, size)


@lru_cache(maxsize=_WIDTHS_KEPT)
def width(words: str, face: Face, size: int) -> int:
    return _font_for(words, face, size).size(words)[0]


@sprite
def rendered(words: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    # SDL_ttf refuses text that has no width, as a lone joiner or accent has not.
    return _font_for(words, face, size).render(words if width(words, face, size) else "", True, colour)


def _longest_prefix(words: str, face: Face, size: int, room: int, tail: str = "") -> int:
    font, fits, too_long = _font_for(words, face, size), 0, len(words) + 1
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        fits, too_long = (middle, too_long) if font.size(words[:middle] + tail)[0] <= room else (fits, middle)
    return fits


@lru_cache(maxsize=_LAYOUTS_KEPT)
def fitted(words: str, face: Face, size: int, room: int) -> str:
    """`words`, cut short with an ellipsis if they are wider than `room`."""
    if width(words, face, size) <= room:
        return words
    return words[: _longest_prefix(words, face, size, room, "…")].rstrip() + "…"


@lru_cache(maxsize=_LAYOUTS_KEPT)
def wrapped(words: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    """Lines no wider than `room`, which join up to make `words` again."""
    lines = []
    while width(words.rstrip(), face, size) > room:
        fits = max(1, _longest_prefix(words, face, size, room))
        cut = words.rfind(" ", 0, fits + 1) + 1 or fits
        lines.append(words[:cut])
        words = words[cut:]
    return (*lines, words) if words or not lines else tuple(lines)
