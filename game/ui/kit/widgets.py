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
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import OPAQUE, Align, Painter, Span, rounded_box
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, PLAYER, RAISED, SPACE, TEXT, WHITE, Colour, mix

Explain = Callable[[], Tip] | None
KEYCAP, TICK_BOX, STEP_BUTTON, PAGER = 22, 22, 26, 150
BARE_STEPPER = 2 * STEP_BUTTON + Space.TIGHT
"""The width of a stepper that has nothing between its buttons."""
BUTTON_SYMBOL, TICK, ARROWHEAD, BADGE = 7, 6, 10, 11
CHOICE_GAP, LINK_HEIGHT, SHORTEST_THUMB = 5, 30, 12
PRIMARY_INSET = 21
PILL_MARGIN, PILL_RADIUS, PILL_WIDTH_STEP = 9, 5, 6
"""Pills come in steps of so many pixels, so that a few boxes serve every width."""
BARB_DEGREES = 152
MOST_WIDELY_SPACED_SECTIONS = 30
TITLE_ROOM, NOTE_ROOM = 900, 200


def says(title: str, note: str = "") -> Callable[[], Tip]:
    return lambda: Tip(title, note=note)


def heading(
    paint: Painter, words: str, at: Point, colour: Colour = MUTED, align: Align = "left", room: float | None = None
) -> float:
    return paint.text(words.upper(), at, Type.LABEL, colour, "heading", align, room)


def titled_panel(ui: Frame, box: Bounds, title: str = "", colour: Colour = MUTED, note: str = "") -> Box:
    """Returns the room inside it, under the title if it has one."""
    ui.panel(box)
    ui.cover(box)
    row = Box(*box)._replace(height=Height.PANEL_TITLE).inset(Space.MARGIN, 0)
    if title:
        room = row.width - Space.GUTTER - ui.text_width(note, Type.SMALL)
        heading(ui, title, row.anchor("left"), colour, room=room)
    if note:
        ui.label(note, row, Type.SMALL, MUTED, align="right")
    top = Height.PANEL_TITLE if title else Space.GUTTER
    return Box(*box).trimmed(left=Space.MARGIN, top=top, right=Space.MARGIN, bottom=Space.GUTTER)


@sprite
def _pill(spans: tuple[Span, ...], edge: Colour, size: float, scale: float) -> Surface:
    texts = [fonts.rendered(words, "strong", round(size * scale), ink) for words, ink in spans]
    inked = sum(text.width for text in texts)
    width = round((inked + 2 * PILL_MARGIN * scale) / PILL_WIDTH_STEP) * PILL_WIDTH_STEP
    extent = width, round((size + PILL_MARGIN) * scale)
    image = rounded_box(extent, SPACE, edge, round(PILL_RADIUS * scale), max(1, round(scale)), OPAQUE).copy()
    left = (image.width - inked) // 2
    for text in texts:
        image.blit(text, (left, round((image.height - text.height - scale) / 2)))
        left += text.width
    return image


def pill(paint: Painter, spans: Sequence[Span], centre: Point, edge: Colour = EDGE, size: float = Type.BODY) -> Box:
    scale = paint.scale
    image = _pill(tuple(spans), edge, size, scale)
    left, top = round(centre[0] * scale - image.width / 2), round(centre[1] * scale - image.height / 2)
    paint.write(image, left, top, " ".join([words for words, _ in spans]))
    return Box(left / scale, top / scale, image.width / scale, image.height / scale)


def badge(paint: Painter, words: str, centre: Point, colour: Colour) -> None:
    """A number on a disc."""
    paint.circle(centre, BADGE + 2, SPACE)
    paint.circle(centre, BADGE, colour)
    paint.text(words, centre, Type.BODY, SPACE, "heading", "centre")


def keycap_width(paint: Painter, key: InputAction | None) -> float:
    return max(KEYCAP, round(paint.text_width(key.cap, Type.LABEL, "heading")) + Space.GUTTER) if key else 0


def keycap(paint: Painter, key: InputAction, right: Point, colour: Colour = MUTED) -> None:
    """`right` is the middle of the cap's right edge."""
    width = keycap_width(paint, key)
    cap = Box(right[0] - width, right[1] - KEYCAP / 2, width, KEYCAP)
    paint.box(cap, None, colour)
    paint.text(key.cap, cap.centre, Type.LABEL, colour, "heading", "centre")


def button(
    ui: Frame,
    key: str,
    box: Bounds,
    words: str,
    press: Callback,
    *,
    chosen: bool = False,
    colour: Colour = PLAYER,
    size: float = Type.BODY,
    muted: bool = False,
    hotkey: InputAction | None = None,
    symbol: str = "",
    tip: Explain = None,
) -> Colour:
    """A `muted` button looks unavailable but still answers, so that it can say why. Returns the ink it used."""
    box = Box(*box)
    lit = ui.zone(key, box, press, tip)
    if chosen:
        ui.box(box, mix(colour, WHITE, 0.25) if lit else colour)
    else:
        ui.box(box, mix(RAISED, colour, 0.14) if lit and not muted else RAISED, FAINT if lit else EDGE)
    ink = FAINT if muted else TEXT
    if chosen:
        ink = SPACE
    line = box.moved(down=-0.5)
    if symbol:
        icon(ui, symbol, box.centre, ink, min(BUTTON_SYMBOL, box.height * 0.2))
    elif hotkey:
        ui.label(words, line.inset(Space.GUTTER, 0).trimmed(right=keycap_width(ui, hotkey)), size, ink, "strong")
        keycap(ui, hotkey, (box.right - Space.GAP, box.centre_y), MUTED if ink == TEXT else ink)
    elif words:
        ui.label(words, line.inset(3, 0), size, ink, "strong", "centre")
    return ink


def link_width(paint: Painter, words: str, hotkey: InputAction) -> float:
    return paint.text_width(words, face="strong") + Space.GAP + keycap_width(paint, hotkey)


def link(ui: Frame, words: str, hotkey: InputAction, right: Point, press: Callback) -> float:
    """A word and its key, with no box round them. Returns its left edge."""
    width = link_width(ui, words, hotkey)
    box = Box(right[0] - width, right[1] - LINK_HEIGHT / 2, width, LINK_HEIGHT)
    ink = TEXT if ui.zone(words.lower(), box.inset(-Space.TIGHT, 0), press) else MUTED
    ui.label(words, box.moved(down=-0.5), colour=ink, face="strong")
    keycap(ui, hotkey, right, ink)
    return box.x


def screen_areas(ui: Frame) -> tuple[Box, Box]:
    """The row for a screen's title, and the room beneath it."""
    page = ui.whole.trimmed(left=Space.MARGIN, top=Space.MARGIN, right=Space.MARGIN, bottom=Space.GUTTER)
    title, body = page.rows(Height.SCREEN_TITLE, FILL)
    return title, body


def title_end(ui: Frame) -> Box:
    """The title's row as far as the way back. A screen may put controls at its right-hand end."""
    row, _ = screen_areas(ui)
    return row.trimmed(right=link_width(ui, "Back", BACK) + Space.WIDE)


def screen_title(ui: Frame, title: str, note: str, back: Callback, room: float = TITLE_ROOM) -> float:
    """Along the top of a screen, with the way back. The words end by x = `room`. Returns that link's left edge."""
    row, _ = screen_areas(ui)
    words = row.between(row.x + Space.TIGHT, min(room, title_end(ui).right))
    for_the_note = min(NOTE_ROOM, words.width / 4) if note else 0
    after = ui.label(title.upper(), words.trimmed(right=for_the_note), Type.TITLE, TEXT, "heading")
    ui.label(note, words.between(after + Space.MARGIN, words.right).moved(down=3), Type.LARGE, MUTED)
    return link(ui, "Back", BACK, row.anchor("right"), back)


def primary_button(
    ui: Frame,
    key: str,
    box: Bounds,
    words: str,
    press: Callback,
    hotkey: InputAction = CONFIRM,
    muted: bool = False,
    size: int = Type.HEADING,
) -> None:
    fill = mix(PLAYER, WHITE, 0.3) if ui.zone(key, box, press) else PLAYER
    if muted:
        fill = mix(PANEL, PLAYER, 0.45)
    ui.panel(box, fill, fill)
    needed = ui.text_width(words.upper(), size, "heading") + keycap_width(ui, hotkey) + Space.GUTTER
    inside = Box(*box).inset(max(Space.GAP, min(PRIMARY_INSET, (box[2] - needed) / 2)), 0)
    ui.label(words.upper(), inside.trimmed(right=keycap_width(ui, hotkey) + Space.GAP), size, SPACE, "heading")
    keycap(ui, hotkey, inside.anchor("right"), SPACE)


def stepper(
    ui: Frame,
    key: str,
    box: Bounds,
    change: Callable[[int], object],
    can: tuple[bool, bool] = (True, True),
    arrows: bool = False,
) -> Box:
    """Less and more at the two ends of `box`. Returns the room between them, where the caller draws the value."""
    box = Box(*box)
    end = min(STEP_BUTTON, box.height)
    less, between, more = box.columns(end, FILL, end, gap=0)
    button(ui, f"{key} less", less, "", lambda: change(-1), symbol="left" if arrows else "minus", muted=not can[0])
    button(ui, f"{key} more", more, "", lambda: change(1), symbol="right" if arrows else "plus", muted=not can[1])
    return between


def pager(ui: Frame, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> None:
    """It wants a box that is `PAGER` wide. The first page is 0."""
    row = box.placed(height=Height.SMALL_BUTTON)
    between = stepper(ui, "page", row, turn, (page > 0, page < pages - 1), arrows=True)
    ui.label(f"Page {page + 1} of {pages}", between, align="centre")


def choices(
    ui: Frame,
    key: str,
    box: Bounds,
    options: Sequence[str],
    chosen: str,
    choose: Callable[[str], object],
    size: float = Type.BODY,
) -> None:
    for option, cell in zip(options, Box(*box).equal_columns(len(options), CHOICE_GAP), strict=True):
        button(ui, f"{key} {option}", cell, option, partial(choose, option), chosen=option == chosen, size=size)


def arrow(paint: Painter, tip: Point, degrees: float, colour: Colour, size: float = ARROWHEAD) -> None:
    paint.polygon([tip, polar(tip, size, degrees + BARB_DEGREES), polar(tip, size, degrees - BARB_DEGREES)], colour)


def section_bar(
    paint: Painter, box: Bounds, sections: int, share: float, colour: Colour, just_lost: float = 0, loss: Colour = WHITE
) -> None:
    """A bar in equal sections. What was `just_lost` shows in the colour of `loss`."""
    x, y, width, height = box
    gap = 2 if sections <= MOST_WIDELY_SPACED_SECTIONS else 1
    pitch = (width + gap) / sections
    for section in range(sections):
        left, fresh, kept = x + section * pitch, (share + just_lost) * sections - section, share * sections - section
        if kept < 1:
            paint.fill((left, y, pitch - gap, height), mix(RAISED, EDGE, 0.4))
            if just_lost and fresh > 0:
                paint.fill((left, y, (pitch - gap) * min(1, fresh), height), loss)
        if kept > 0:
            paint.fill((left, y, (pitch - gap) * min(1, kept), height), colour)


def scrollbar(paint: Painter, box: Bounds, first: float, seen: float, total: float) -> None:
    if total > seen:
        x, y, width, height = box
        thumb = max(SHORTEST_THUMB, height * seen / total)
        paint.fill(box, RAISED)
        paint.fill((x, y + (height - thumb) * first / (total - seen), width, thumb), FAINT)


def switch(ui: Frame, key: str, box: Bounds, words: str, on: bool, flip: Callback, tip: Explain = None) -> None:
    box, lit = Box(*box), ui.zone(key, box, flip, tip)
    square = Box(box.x, box.centre_y - TICK_BOX / 2, TICK_BOX, TICK_BOX)
    ui.box(square, PLAYER if on else RAISED, PLAYER if on or lit else FAINT)
    if on:
        icon(ui, "tick", square.centre, SPACE, TICK)
    if words:
        ui.label(words, box.trimmed(left=Space.LOOSE), Type.CONTROL)


def fact(paint: Painter, box: Bounds, what: str, amount: str, size: float = Type.BODY, colour: Colour = TEXT) -> None:
    """A row of a table: its name on the left, and its value on the right, both centred on the top of `box`."""
    x, y, width, _ = box
    right = paint.text(what, (x, y), size, MUTED, room=width * 0.62)
    paint.text(amount, (x + width, y), size, colour, "strong", "right", x + width - Space.GAP - right)
