"""Buttons, labels and bars that every screen shares."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.ui.kit import fonts
from game.ui.kit.canvas import Bounds, Point, polar
from game.ui.kit.controls import Callback, Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK, CONFIRM, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space
from game.ui.kit.painter import Align, Painter, Span, rounded_box
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, PLAYER, RAISED, SPACE, TEXT, WHITE, Colour, mix

Explain = Callable[[], Tip] | None


def says(title: str, note: str = "") -> Callable[[], Tip]:
    return lambda: Tip(title, note=note)


def heading(
    paint: Painter, words: str, at: Point, colour: Colour = MUTED, align: Align = "left", room: float | None = None
) -> float:
    return paint.text(words.upper(), at, 13, colour, "heading", align, room)


def titled_panel(ui: Frame, box: Bounds, title: str = "", colour: Colour = MUTED, note: str = "") -> Box:
    """Returns the room inside it, under the title if it has one."""
    x, y, width, _ = box
    ui.panel(box)
    ui.cover(box)
    if title:
        heading(ui, title, (x + 16, y + 20), colour, room=width - 44 - ui.text_width(note, 14))
    if note:
        ui.text(note, (x + width - 16, y + 20), 14, MUTED, align="right")
    top = Height.PANEL_TITLE if title else Space.GUTTER
    return Box(*box).trimmed(left=Space.MARGIN, top=top, right=Space.MARGIN, bottom=Space.GUTTER)


@sprite
def _pill(spans: tuple[Span, ...], edge: Colour, size: float, scale: float) -> Surface:
    texts = [fonts.rendered(words, "strong", round(size * scale), ink) for words, ink in spans]
    inked = sum(text.width for text in texts)
    extent = round((inked + 18 * scale) / 6) * 6, round((size + 9) * scale)  # a few boxes serve every width
    image = rounded_box(extent, SPACE, edge, round(5 * scale), max(1, round(scale)), 255).copy()
    left = (image.width - inked) // 2
    for text in texts:
        image.blit(text, (left, round((image.height - text.height - scale) / 2)))
        left += text.width
    return image


def pill(paint: Painter, spans: Sequence[Span], centre: Point, edge: Colour = EDGE, size: float = 15) -> Bounds:
    scale = paint.scale
    image = _pill(tuple(spans), edge, size, scale)
    left, top = round(centre[0] * scale - image.width / 2), round(centre[1] * scale - image.height / 2)
    paint.write(image, left, top, " ".join([words for words, _ in spans]))
    return left / scale, top / scale, image.width / scale, image.height / scale


def keycap_width(paint: Painter, key: InputAction | None) -> float:
    return max(22, round(paint.text_width(key.cap, 13, "heading")) + 12) if key else 0


def keycap(paint: Painter, key: InputAction, right: Point, colour: Colour = MUTED) -> None:
    """`right` is the middle of the cap's right edge."""
    width = keycap_width(paint, key)
    paint.box((right[0] - width, right[1] - 11, width, 22), None, colour)
    paint.text(key.cap, (right[0] - width / 2, right[1]), 13, colour, "heading", "centre")


def button(
    ui: Frame,
    key: str,
    box: Bounds,
    words: str,
    press: Callback,
    *,
    chosen: bool = False,
    colour: Colour = PLAYER,
    size: float = 15,
    muted: bool = False,
    hotkey: InputAction | None = None,
    symbol: str = "",
    tip: Explain = None,
) -> Colour:
    """A `muted` button looks unavailable but still answers, so that it can say why. Returns the ink it used."""
    x, y, width, height = box
    lit = ui.zone(key, box, press, tip)
    if chosen:
        ui.box(box, mix(colour, WHITE, 0.25) if lit else colour)
    else:
        ui.box(box, mix(RAISED, colour, 0.14) if lit and not muted else RAISED, FAINT if lit else EDGE)
    ink, middle = SPACE if chosen else FAINT if muted else TEXT, y + height / 2
    if symbol:
        icon(ui, symbol, (x + width / 2, middle), ink, min(7, height / 5))
    elif hotkey:
        ui.text(words, (x + 12, middle - 0.5), size, ink, "strong", room=width - 24 - keycap_width(ui, hotkey))
        keycap(ui, hotkey, (x + width - 8, middle), SPACE if chosen else FAINT if muted else MUTED)
    elif words:
        ui.text(words, (x + width / 2, middle - 0.5), size, ink, "strong", "centre", width - 6)
    return ink


def link(ui: Frame, words: str, hotkey: InputAction, right: Point, press: Callback) -> float:
    """A word and its key, with no box round them. Returns its left edge."""
    cap = keycap_width(ui, hotkey)
    left = right[0] - cap - 8 - ui.text_width(words, 15, "strong")
    lit = ui.zone(words.lower(), (left - 6, right[1] - 15, right[0] - left + 10, 30), press)
    ui.text(words, (left, right[1] - 0.5), 15, TEXT if lit else MUTED, "strong")
    keycap(ui, hotkey, right, TEXT if lit else MUTED)
    return left


def screen_areas(ui: Frame) -> tuple[Box, Box]:
    """The row for a screen's title, and the room beneath it."""
    page = ui.whole.trimmed(left=Space.MARGIN, top=Space.MARGIN, right=Space.MARGIN, bottom=Space.GUTTER)
    title, body = page.rows(Height.SCREEN_TITLE, FILL)
    return title, body


def screen_title(ui: Frame, title: str, note: str, back: Callback, room: float = 900) -> float:
    """Along the top of a screen, with the way back. Returns that link's left edge."""
    after = ui.text(title.upper(), (20, 42), 28, TEXT, "heading", room=room - 200)
    ui.text(note, (after + 18, 45), 17, MUTED, room=room - after)
    return link(ui, "Back", BACK, (ui.width - 16, 42), back)


def primary_button(
    ui: Frame, key: str, box: Bounds, words: str, press: Callback, hotkey: InputAction = CONFIRM, muted: bool = False
) -> None:
    x, y, width, height = box
    lit = ui.zone(key, box, press)
    fill = mix(PANEL, PLAYER, 0.45) if muted else mix(PLAYER, WHITE, 0.3) if lit else PLAYER
    ui.panel(box, fill, fill)
    ui.text(words.upper(), (x + 22, y + height / 2), 21, SPACE, "heading", room=width - 50 - keycap_width(ui, hotkey))
    keycap(ui, hotkey, (x + width - 20, y + height / 2), SPACE)


def stepper(
    ui: Frame,
    key: str,
    box: Bounds,
    change: Callable[[int], object],
    can: tuple[bool, bool] = (True, True),
    arrows: bool = False,
) -> None:
    """Less and more at the two ends of `box`. The caller draws the value between them."""
    x, y, width, height = box
    size, symbols = min(26, height), ("left", "right") if arrows else ("minus", "plus")
    button(ui, f"{key} less", (x, y, size, height), "", lambda: change(-1), symbol=symbols[0], muted=not can[0])
    button(
        ui,
        f"{key} more",
        (x + width - size, y, size, height),
        "",
        lambda: change(1),
        symbol=symbols[1],
        muted=not can[1],
    )


def choices(
    ui: Frame,
    key: str,
    box: Bounds,
    options: Sequence[str],
    chosen: str,
    choose: Callable[[str], object],
    size: float = 15,
) -> None:
    x, y, width, height = box
    pitch = (width + 5) / len(options)
    for place, option in enumerate(options):
        cell = (x + place * pitch, y, pitch - 5, height)
        button(ui, f"{key} {option}", cell, option, partial(choose, option), chosen=option == chosen, size=size)


def arrow(paint: Painter, tip: Point, degrees: float, colour: Colour, size: float = 10) -> None:
    paint.polygon([tip, polar(tip, size, degrees + 152), polar(tip, size, degrees - 152)], colour)


def section_bar(paint: Painter, box: Bounds, sections: int, share: float, colour: Colour, just_lost: float = 0) -> None:
    """A bar in equal sections. What was `just_lost` shows white."""
    x, y, width, height = box
    gap = 2 if sections <= 30 else 1
    pitch = (width + gap) / sections
    for section in range(sections):
        left, fresh, kept = x + section * pitch, (share + just_lost) * sections - section, share * sections - section
        if kept < 1:
            paint.fill((left, y, pitch - gap, height), mix(RAISED, EDGE, 0.4))
            if just_lost and fresh > 0:
                paint.fill((left, y, (pitch - gap) * min(1, fresh), height), WHITE)
        if kept > 0:
            paint.fill((left, y, (pitch - gap) * min(1, kept), height), colour)


def scrollbar(paint: Painter, box: Bounds, first: float, seen: float, total: float) -> None:
    if total > seen:
        x, y, width, height = box
        thumb = max(12, height * seen / total)
        paint.fill(box, RAISED)
        paint.fill((x, y + (height - thumb) * first / (total - seen), width, thumb), FAINT)


def switch(ui: Frame, key: str, box: Bounds, words: str, on: bool, flip: Callback, tip: Explain = None) -> None:
    x, y, width, height = box
    lit, middle = ui.zone(key, box, flip, tip), y + height / 2
    ui.box((x, middle - 11, 22, 22), PLAYER if on else RAISED, PLAYER if on or lit else FAINT)
    if on:
        icon(ui, "tick", (x + 11, middle), SPACE, 6)
    if words:
        ui.text(words, (x + 32, middle), 16, TEXT, room=width - 32)


def fact(paint: Painter, box: Bounds, what: str, amount: str, size: float = 15, colour: Colour = TEXT) -> None:
    """A row of a table: its name on the left, and its value on the right."""
    x, y, width, _ = box
    right = paint.text(what, (x, y), size, MUTED, room=width * 0.62)
    paint.text(amount, (x + width, y), size, colour, "strong", "right", x + width - 8 - right)
