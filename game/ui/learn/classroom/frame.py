"""What every page of a class has after its lobby: the header with the way in, and the footer with the way on."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui import keys
from game.ui.common.invitation import draw_join_line, invitation_to
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.fonts import Face
from game.ui.kit.input import Actions, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PLAYER, TEXT, Colour
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, keycap_width, link, primary_button
from game.ui.learn.classroom.lectern import Lectern

TITLE_TYPE, JOIN_LINE, FOOT, PRIMARY, WIDEST_PAGE = 38, 400, 76, 220, 1700
LINKS = 190
CAPTION_ROW = 34


class Way(NamedTuple):
    words: str
    hotkey: InputAction | None
    press: Callback


def keyed(ways: Sequence[Way]) -> Actions:
    return {each.hotkey: each.press for each in ways if each.hotkey}


def areas(ui: Frame, foot: float = FOOT) -> list[Box]:
    """The header, the body and the footer."""
    return ui.whole.placed(WIDEST_PAGE).inset(Space.GUTTER).rows(Height.SCREEN_TITLE, FILL, foot, gap=Space.GAP)


def draw_header(ui: Frame, lectern: Lectern, where: str, open_register: Callback) -> None:
    row, *_ = areas(ui)
    words, joining, links = row.inset(Space.TIGHT, 0).columns(FILL, JOIN_LINE, LINKS, gap=Space.MARGIN)
    title, room = lectern.lesson.scenario.title.upper(), words.trimmed(right=ui.text_width(where, Type.HEADING))
    room = room.trimmed(right=Space.WIDE)
    size = max(Type.HEADING, size_that_fits(ui, [title], room.width, TITLE_TYPE, "heading"))
    after = ui.label(title, room, size, TEXT, "heading")
    ui.label(
        where,
        words.between(after + Space.MARGIN, words.right).moved(down=(size - Type.HEADING) / 3),
        Type.HEADING,
        MUTED,
    )
    draw_join_line(ui, joining, invitation_to(lectern.hosting), lectern.overview.locked, "class")
    before = link(ui, "Class", keys.HOST_CONTROLS, links.anchor("right"), open_register)
    link(ui, "QR code", keys.SHOW_CODE, (before - Space.MARGIN, links.centre_y), lectern.open_code)


def _width(ui: Frame, way: Way) -> float:
    return ui.text_width(way.words, Type.LEAD, "strong") + keycap_width(ui, way.hotkey) + Space.LOOSE + Space.TIGHT


def foot_parts(ui: Frame, row: Box, ways: Sequence[Way]) -> list[Box]:
    """The room for words, and then each button's. The last is the main one."""
    main = max(PRIMARY, ui.text_width(ways[-1].words.upper(), Type.FIGURE, "heading") + PRIMARY / 2)
    return row.columns(FILL, *(_width(ui, each) for each in ways[:-1]), main, gap=Space.GAP)


def draw_foot(ui: Frame, row: Box, ways: Sequence[Way], muted: bool = False) -> Box:
    """Returns the room inside its panel."""
    words, *cells, main = foot_parts(ui, row, ways)
    ui.panel(words)
    primary_button(ui, "next", main, ways[-1].words, ways[-1].press, muted=muted, size=Type.FIGURE)
    for way, cell in zip(ways[:-1], cells, strict=True):
        button(ui, way.words.lower(), cell, way.words, way.press, size=Type.LEAD, hotkey=way.hotkey)
    return words.inset(Space.WIDE, Space.TIGHT)


def draw_caption(ui: Frame, box: Box, words: str, colour: Colour = PLAYER, note: str = "") -> Box:
    """A panel's title, large enough for a room. Returns what is left of the box beneath it."""
    row, rest = box.rows(CAPTION_ROW, FILL, gap=Space.TIGHT)
    size = size_that_fits(ui, [words.upper()], row.width, Type.HEADING, "heading")
    after = ui.label(words.upper(), row, size, colour, "heading")
    if after + Space.MARGIN + ui.text_width(note, Type.LEAD) < row.right:
        ui.label(note, row, Type.LEAD, MUTED, align="right")
    return rest


def prose_size(ui: Frame, words: str, box: Box, largest: int, face: Face = "body") -> int:
    """The largest type in which the box holds all the words, or else the smallest that is legible."""
    sizes = range(largest, Type.LABEL, -1)
    return next((size for size in sizes if ui.prose_height(words, box.width, size, face) <= box.height), Type.LABEL)


def draw_words(ui: Frame, words: str, box: Box, largest: int, colour: Colour = TEXT, face: Face = "body") -> None:
    """As large as they can be, in the middle of the box from top to bottom."""
    size = prose_size(ui, words, box, largest, face)
    ui.prose(words, box.placed(height=ui.prose_height(words, box.width, size, face)), size, colour, face)
