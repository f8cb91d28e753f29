"""The parts of a squadron's plate on the map. Each is a sprite, as a fleet has dozens and they seldom change."""

import pygame
from pygame import Surface

from game.ui.kit import fonts
from game.ui.kit.canvas import Canvas, chamfered
from game.ui.kit.painter import OPAQUE, rounded_box
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PANEL, SPACE, TEXT, Colour, mix

Tag = tuple[str, Colour]
WIDTH, WIDEST, HEIGHT, MARGIN, GAUGES_TOP = 128, 176, 40, 9, 23
HULL_STEPS, HULL_SECTIONS, MOST_PIPS = 40, 5, 10
_HULL_WIDTH, _NERVE_WIDTH, _GAUGE_HEIGHT, _TICK_ROOM, _TAG_HEIGHT = 47, 58, 12, 16, 17
_BARS_WIDTH = 40


@sprite
def _frame(width: int, colour: Colour, chosen: bool, ready: bool, scale: float) -> Surface:
    edge = colour if chosen else mix(EDGE, colour, 0.25)
    canvas = Canvas((width, HEIGHT), scale, edge, fineness=2)
    outline = chamfered((0.8, 0.8, width - 2, HEIGHT - 2), 7)
    canvas.polygon(outline, mix(PANEL, colour, 0.16 * chosen))
    canvas.path(outline, edge, 1.6 if chosen else 1.1, closed=True)
    if ready:
        canvas.path([(width - 19, 13), (width - 15.5, 16.5), (width - 9, 9)], colour, 1.9)
    return canvas.finished()


@sprite
def plate(name: str, count: str, colour: Colour, chosen: bool, ready: bool, scale: float) -> Surface:
    size = round(14 * scale)
    figure = fonts.rendered(f" {count}" if count else "", "strong", size, TEXT)
    spare = figure.width + round((2 * MARGIN + _TICK_ROOM) * scale)
    title = fonts.rendered(fonts.fitted(name, "heading", size, round(WIDEST * scale) - spare), "heading", size, colour)
    image = _frame(max(WIDTH, round((title.width + spare) / scale / 8) * 8), colour, chosen, ready, scale).copy()
    image.blit(title, title.get_rect(midleft=(MARGIN * scale, 13 * scale)))
    image.blit(figure, figure.get_rect(midleft=(MARGIN * scale + title.width, 12.5 * scale)))
    return image


def _bar(image: Surface, box: tuple[float, float, float, float], share: float, colour: Colour, scale: float) -> None:
    left, top, width, height = (round(each * scale) for each in box)
    image.fill(EDGE, (left, top, width, height))
    if share > 0:
        image.fill(colour, (left, top, max(1, round(width * min(1, share))), height))


@sprite
def _nerve(present: int, full: int, low: bool, share: float, scale: float) -> Surface:
    """A pip for each point or, if there are too many, a bar. The line is at the `share` below which Saves begin."""
    canvas, ink = Canvas((_NERVE_WIDTH, _GAUGE_HEIGHT), scale, PANEL), CASUALTY if low else TEXT
    pitch, middle = min(7.4, (_NERVE_WIDTH - 4) / full), _GAUGE_HEIGHT / 2
    gap = 0 if full * share % 1 or full > MOST_PIPS else 4
    if full > MOST_PIPS:
        canvas.rect((0, middle - 2.5, pitch * full, 5), EDGE)
        canvas.rect((0, middle - 2.5, pitch * present, 5), ink)
    for pip in range(full if full <= MOST_PIPS else 0):
        at = (pip + 0.5) * pitch + gap * (pip >= full * share), middle
        canvas.circle(at, min(2.9, pitch * 0.42), ink if pip < present else FAINT, 0 if pip < present else 1)
    line = pitch * full * share + gap / 2
    canvas.line((line, 0), (line, _GAUGE_HEIGHT), MUTED)
    return canvas.finished()


@sprite
def gauges(
    hull: float | None, present: int, full: int, low: bool, share: float, colour: Colour, scale: float
) -> Surface:
    """With no `hull`, or a `full` Disposition of 0, the rules do not use it."""
    image = Surface((round(WIDTH * scale), round(_GAUGE_HEIGHT * scale)), pygame.SRCALPHA)
    width = _HULL_WIDTH if full else WIDTH - 2 * MARGIN
    for section in range(HULL_SECTIONS) if hull is not None else ():
        box = MARGIN + section * width / HULL_SECTIONS, 2.5, width / HULL_SECTIONS - 1.3, 7
        _bar(image, box, (hull or 0) * HULL_SECTIONS - section, colour, scale)
    if full:
        left = MARGIN if hull is None else MARGIN + _HULL_WIDTH + 6
        image.blit(_nerve(present, full, low, share, scale), (round(left * scale), 0))
    return image


@sprite
def bars(hull: float | None, present: int, full: int, low: bool, colour: Colour, scale: float) -> Surface:
    """For a crowded map: the hull over the Disposition, with no name."""
    rows = [(hull, colour, 4.0)] if hull is not None else []
    rows += [(present / full, CASUALTY if low else TEXT, 2.0)] if full else []
    image = Surface((round((_BARS_WIDTH + 2) * scale), round((sum(row[2] + 1 for row in rows) + 1) * scale)), 0, 32)
    image.fill(SPACE)
    top = 1.0
    for share, ink, height in rows:
        _bar(image, (1, top, _BARS_WIDTH, height), share, ink, scale)
        top += height + 1
    return image


@sprite
def tag_strip(tags: tuple[Tag, ...], scale: float) -> Surface:
    texts = [fonts.rendered(words, "strong", round(13 * scale), SPACE) for words, _ in tags]
    pad, gap, height = round(5 * scale), round(2 * scale), round(_TAG_HEIGHT * scale)
    image, left = Surface((sum(text.width + 2 * pad + gap for text in texts), height + gap), pygame.SRCALPHA), 0
    for text, (_, colour) in zip(texts, tags, strict=True):
        box = image.blit(rounded_box((text.width + 2 * pad, height), colour, None, gap + 1, 1, OPAQUE), (left, gap))
        image.blit(text, text.get_rect(center=(box.centerx, box.centery - 1)))
        left = box.right + gap
    return image
