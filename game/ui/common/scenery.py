"""Painted backdrops, which are made on a thread so that no frame waits for one."""

import math
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import pygame
from pygame import Surface

from game.ui.art.scenery.lamps import Painting, draw_lamps
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.painter import OPAQUE
from game.ui.kit.theme import SPACE

Pixels = tuple[int, int]
Paint = Callable[[Pixels], Surface | Painting]
"""It runs on a thread, so it must use no font, and must not draw on or transform a cached sprite."""
Backdrop = tuple[Hashable, Paint]
"""The key and the painter of a picture that fills the window."""
MOST_PAINTED = 2048 * 1152
"""Pixels. A larger picture is painted with this many, and stretched."""
MOST_KEPT, MOST_PIXELS_KEPT = 10, 4 * 3840 * 2160
FADE = 0.35
"""Seconds."""


@dataclass
class _Picture:
    size: Pixels
    work: Future[Painting]
    missed_at: float = -math.inf
    """When a frame last had to do without it."""
    guessed: bool = False


_painter = ThreadPoolExecutor(1, "scenery")
_pictures: dict[Hashable, _Picture] = {}
"""The one that was wanted longest ago is first."""


def _painted(paint: Paint, size: Pixels) -> Painting:
    shrink = min(1, math.sqrt(MOST_PAINTED / (size[0] * size[1])))
    made = paint((max(1, round(size[0] * shrink)), max(1, round(size[1] * shrink))))
    picture, lamps = made if isinstance(made, Painting) else Painting(made)
    return Painting(picture if picture.size == size else pygame.transform.smoothscale(picture, size), lamps)


def _pixels_kept() -> int:
    return sum(each.size[0] * each.size[1] for each in _pictures.values())


def _wanted(ui: Frame, box: Box, key: Hashable, paint: Paint) -> _Picture | None:
    """`None` where nothing of it would show."""
    area = ui.area(box)
    if not area.colliderect(ui.surface.get_clip()):
        return None
    picture = _pictures.pop(key, None)
    if picture is None or picture.size != area.size:
        if picture:
            picture.work.cancel()
        picture = _Picture(area.size, _painter.submit(_painted, paint, area.size))
    _pictures[key], picture.guessed = picture, False
    while len(_pictures) > MOST_KEPT or (len(_pictures) > 2 and _pixels_kept() > MOST_PIXELS_KEPT):
        _pictures.pop(next(iter(_pictures))).work.cancel()
    return picture


def paint_ahead(ui: Frame, box: Box, key: Hashable, paint: Paint) -> None:
    """Start on a picture that will soon be drawn."""
    _wanted(ui, box, key, paint)


def paint_on_a_guess(ui: Frame, backdrop: Backdrop) -> None:
    """Start on one that may never be drawn. Earlier guesses that are still waiting their turn are dropped."""
    for key in [key for key, each in _pictures.items() if each.guessed and each.work.cancel()]:
        del _pictures[key]
    if picture := _wanted(ui, ui.whole, *backdrop):
        picture.guessed = True


def draw_scenery(ui: Frame, box: Box, key: Hashable, paint: Paint) -> float:
    """Fill the box with the picture that `key` names. Returns how far it has faded in, from 0 to 1."""
    picture = _wanted(ui, box, key, paint)
    if picture is None:
        return 0
    if not picture.work.done():
        picture.missed_at = ui.clock
        ui.fill(box, SPACE)
        return 0
    (image, lamps), shown = picture.work.result(), clamp(abs(ui.clock - picture.missed_at) / FADE)
    if shown < 1:
        ui.fill(box, SPACE)
    else:
        picture.missed_at = -math.inf
    image.set_alpha(int(OPAQUE * shown) if shown < 1 else None)
    ui.surface.blit(image, ui.area(box))
    if shown == 1:
        draw_lamps(ui, box, lamps)
    return shown


def finish_scenery() -> bool:
    """Wait for every picture, and skip its fade. Says whether any was not yet in full view."""
    awaited = [each for each in _pictures.values() if each.missed_at > -math.inf]
    for picture in awaited:
        picture.work.result()
        picture.missed_at = -math.inf
    return bool(awaited)
