"""Each squadron's ship or party, in its side's livery, for the phones at a table or in a class. It needs no display."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from io import BytesIO
from threading import Lock
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image, ImageOps
from pygame import Surface, Vector2

from game.lessons.lesson import Dials, Lesson, Step
from game.lessons.workings import Workings
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.table.classroom.scenes import pictured, refits
from game.table.pictures import picture_name
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.liveries import LIVERIES
from game.ui.art.models import Model, colours_of, model_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.painter import Painter

_WIDTHS = {4: 450, 10: 270, 18: 180, 32: 120}
"""In pixels, for a battle of up to so many pictures. With more there are `_NARROWEST`, so that a phone loads little."""
_NARROWEST = 75
_ASPECT = 3 / 2
_QUALITY, _NARROWEST_QUALITY, _MOST_KEPT = 72, 55, 256
_FAINTEST, _OPAQUE = 14, 255
_MOST_FIGURES, _FIGURE_ROOM = 5, 130
_FILE = Vector2(-24, 23)
"""From each figure of a party's wedge to the one behind."""
_drawing = Lock()


class _Subject(NamedTuple):
    model: Model
    party: tuple[str, ...]
    """The names of those who are afoot. With none, it is a ship."""


class _Pictures(Mapping[str, bytes]):
    """Each is drawn when it is first read, on the thread that reads it. The `later` ones are not listed."""

    def __init__(self, subjects: dict[str, _Subject], later: Callable[[], dict[str, _Subject]] = dict) -> None:
        self._subjects, self._later = subjects, cache(later)
        self._width = next((width for most, width in _WIDTHS.items() if len(subjects) <= most), _NARROWEST)

    def __getitem__(self, name: str) -> bytes:
        subject = self._subjects.get(name) or self._later()[name]
        with _drawing:
            return _webp(subject, self._width)

    def __contains__(self, name: object) -> bool:
        return name in self._subjects or name in self._later()

    def __iter__(self) -> Iterator[str]:
        return iter(self._subjects)

    def __len__(self) -> int:
        return len(self._subjects)


def pictures_for(scenario: Scenario, opening: Board) -> Mapping[str, bytes]:
    """By name. Each is a WebP with a clear ground, half as wide again as it is high, whose subject faces right."""
    return _Pictures(_subjects(scenario, opening, range(len(opening.squadrons))))


def lesson_pictures(lesson: Lesson) -> Mapping[str, bytes]:
    """The same, of the ships that each step shows, as its dials leave them or as a vote may."""
    return _Pictures(_lesson_subjects(lesson, lambda _: [()]), lambda: _lesson_subjects(lesson, refits))


def _lesson_subjects(lesson: Lesson, settings: Callable[[Step], Iterable[Dials]]) -> dict[str, _Subject]:
    subjects: dict[str, _Subject] = {}
    for step in lesson.steps:
        for case in map(Workings(lesson.scenario, step).case, settings(step)):
            subjects |= _subjects(case.scenario, case.board, pictured(case, step))
    return subjects


def _subjects(scenario: Scenario, opening: Board, squadrons: Iterable[int]) -> dict[str, _Subject]:
    colours, subjects = colours_of(scenario.sides), {}
    for squadron in squadrons:
        side, stats = opening.squadrons[squadron].side, opening.stats[squadron]
        model = model_of(opening.rules, stats.design, stats.faction, colours[side])
        party = tuple(member.name for member in stats.crew[:_MOST_FIGURES]) if opening.on_surface else ()
        subjects[picture_name(scenario, stats, side)] = _Subject(model, party)
    return subjects


@lru_cache(maxsize=_MOST_KEPT)
def _webp(subject: _Subject, width: int) -> bytes:
    picture = _party(subject, width) if subject.party else _ship(subject.model, width)
    framed = ImageOps.pad(picture.crop(picture.getbbox()), (width, round(width / _ASPECT)), Image.Resampling.LANCZOS)
    file = BytesIO()
    quality = _QUALITY if width > _NARROWEST else _NARROWEST_QUALITY
    framed.save(file, "WEBP", quality=quality, alpha_quality=quality)
    return file.getvalue()


def _ship(model: Model, length: int) -> Image.Image:
    """Its engines only add light, so that light is drawn on black, and made as opaque as it is bright."""
    size = length * 2, round(length * _ASPECT)
    clear, black = Surface(size, pygame.SRCALPHA), Surface(size)
    for surface in (clear, black):
        paint = Painter(surface)
        paint.magnify_to(size)
        draw_ship(paint, Ship(model, Vector2(size) / 2, 0, length))
    light = pygame.surfarray.array3d(black).astype(np.uint16)
    opacity = np.maximum(pygame.surfarray.array_alpha(clear), light.max(axis=2))[..., None]
    pixels = np.dstack([light * _OPAQUE // np.maximum(opacity, 1), opacity]) * (opacity >= _FAINTEST)
    return Image.fromarray(pixels.astype(np.uint8).swapaxes(0, 1))


def _party(subject: _Subject, width: int) -> Image.Image:
    scale, livery = width / _FIGURE_ROOM, LIVERIES.index(subject.model.colour)
    ground = Surface((width * 2, width * 2), pygame.SRCALPHA)
    for place, name in enumerate(subject.party):
        rank, flank = (place + 1) // 2, place % 2 * 2 - 1
        figure = afoot_sprite(livery, 0, looks_of(name), 0, scale)
        at = Vector2(width) + Vector2(_FILE.x, _FILE.y * flank) * rank * scale
        ground.blit(figure, figure.get_rect(center=at))
    return Image.frombytes("RGBA", ground.size, pygame.image.tobytes(ground, "RGBA"))
