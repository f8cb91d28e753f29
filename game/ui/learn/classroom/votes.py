"""A question's options, and how the class voted on them or on a challenge's ballot."""

from collections.abc import Sequence
from typing import NamedTuple

from game.table.classroom.overview import StepView
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import EDGE, MUTED, PLAYER, RAISED, RIGHT, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.shapes import OPTION_COLOURS, draw_shape

LARGEST, SMALLEST_WITH_WHY = 40, 19
SHAPE, COUNT, BAR, EARLIER_BAR, PADDING, ROOMIEST = 1.3, 1.6, 0.55, 0.26, 0.35, 3.4
"""Each is in sizes of the row's type. The last is the most room that a row takes beyond what it needs."""
LEADING = 0.125
"""The blank above a line of type, which a row that ends in a bar makes up for."""
ASIDE = 0.8
"""The type of a row's lesser words, beside its own."""


class Row(NamedTuple):
    words: str
    shape: int | None = None
    votes: int | None = None
    earlier: int | None = None
    right: bool | None = None
    why: str = ""
    leads: bool = False


def option_rows(view: StepView, with_why: bool) -> list[Row]:
    """Only a wrong option that somebody chose says why it tempts."""
    if view.phase == "asking":
        return [Row(each.words, place) for place, each in enumerate(view.card.options)]
    earlier: Sequence[int | None] = [each.votes for each in view.earlier]
    return [
        Row(
            now.words,
            place,
            now.votes,
            was,
            now.right,
            now.why * (with_why and now.votes > 0),
        )
        for place, (now, was) in enumerate(zip(view.counts, earlier or [None] * len(view.counts), strict=True))
    ]


def _aside(size: int) -> int:
    return max(Type.LABEL, min(Type.SUBTITLE, round(size * ASIDE)))


def _parts(box: Box, row: Row, size: int) -> list[Box]:
    """Its shape, its words, and its count."""
    count = 0 if row.votes is None else size * COUNT if row.earlier is None else max(size * COUNT, _aside(size) * 3)
    return box.inset(Space.GUTTER, 0).columns(size * SHAPE * (row.shape is not None), FILL, count, gap=size / 2)


def _heights(ui: Frame, box: Box, row: Row, size: int) -> tuple[float, float, float]:
    """Of its words, its bars and its sentence."""
    _, words, _ = _parts(box, row, size)
    bars = size * (BAR * (row.votes is not None) + EARLIER_BAR * (row.earlier is not None))
    why = ui.prose_height(row.why, box.width - 2 * Space.GUTTER, _aside(size)) + Space.TIGHT if row.why else 0
    return ui.prose_height(row.words, words.width, size, "strong"), bars and bars + Space.TIGHT, why


def _fitted(ui: Frame, box: Box, rows: Sequence[Row], largest: int) -> tuple[Sequence[Row], int, list[float]]:
    """Rather than be too small to read, the sentences give way, from that of the least chosen option."""
    explained = [each for each in rows if each.why]
    for size in range(largest, (SMALLEST_WITH_WHY if explained else Type.LABEL) - 1, -1):
        needs = [sum(_heights(ui, box, each, size)) + size * PADDING for each in rows]
        if sum(needs) + Space.GAP * (len(rows) - 1) <= box.height:
            return rows, size, needs
    if not explained:
        return rows, Type.LABEL, [(box.height + Space.GAP) / len(rows) - Space.GAP] * len(rows)
    least = min(explained, key=lambda each: each.votes or 0)
    return _fitted(ui, box, [each._replace(why="") if each is least else each for each in rows], largest)


def _unwrapped(ui: Frame, box: Box, rows: Sequence[Row], largest: int) -> int:
    """A little smaller, if then no row needs a second line."""
    width = _parts(box, rows[0], largest)[1].width
    size = size_that_fits(ui, [each.words for each in rows], width, largest, "strong")
    return size if size >= largest * ASIDE else largest


def draw_rows(ui: Frame, box: Box, rows: Sequence[Row], grown: float = 1, largest: int = LARGEST) -> None:
    """The bars have `grown` by so much, from 0 to 1, and share one scale."""
    rows, size, needs = _fitted(ui, box, rows, _unwrapped(ui, box, rows, largest))
    spare = min(size * ROOMIEST, (box.height - sum(needs) - Space.GAP * (len(rows) - 1)) / len(rows))
    most = max(max(each.votes or 0, each.earlier or 0, 1) for each in rows)
    for row, cell in zip(rows, box.rows(*(each + spare for each in needs), gap=Space.GAP), strict=True):
        _draw_row(ui, cell, row, size, grown / most, round((row.votes or 0) * grown), 1 / most)


def _draw_row(ui: Frame, box: Box, row: Row, size: int, a_vote: float, shown: int, an_earlier: float) -> None:
    colour = OPTION_COLOURS[row.shape] if row.shape is not None else PLAYER if row.leads else MUTED
    marked = RIGHT if row.right else PLAYER if row.leads else None
    ui.box(box, mix(RAISED, marked, 0.14) if marked else RAISED, marked or EDGE)
    if marked:
        ui.box(box.inset(1), None, marked)
    text, bars, why = _heights(ui, box, row, size)
    head, sentence = (
        box.placed(height=text + bars + why).moved(down=-size * LEADING * bool(bars and not why)).rows(FILL, why, gap=0)
    )
    shape, middle, count = _parts(head, row, size)
    words, track = middle.rows(Fill(), bars, gap=0)
    if row.shape is not None:
        draw_shape(ui, row.shape, shape.moved(down=bars / 4).centre, size * SHAPE / 2)
    ui.prose(row.words, words, size, TEXT, "strong")
    if row.right:
        _draw_tick(ui, words, box, row, size)
    if row.votes is not None:
        bar = track.placed(max(Space.HAIR, track.width * row.votes * a_vote), size * BAR, "left", "top")
        ui.fill(bar, colour if row.votes else EDGE)
        _draw_count(ui, count.moved(down=bars / 4), row, shown, size)
    if row.earlier:
        before = track.placed(track.width * row.earlier * an_earlier, size * EARLIER_BAR, "left", "bottom")
        ui.fill(before, mix(RAISED, colour, 0.4))
    if row.why:
        sentence = sentence.inset(Space.GUTTER, 0).trimmed(top=Space.HAIR)
        ui.prose(row.why, sentence, _aside(size), mix(MUTED, TEXT, 0.5))


def _draw_tick(ui: Frame, box: Box, whole: Box, row: Row, size: int) -> None:
    """After the last line of its words, with a word of its own if there is room. A full line sends it to a corner."""
    line, note = (
        box.placed(height=size * Type.LINE_SPACING, down="bottom"),
        "meets it" if row.shape is None else "the answer",
    )
    last = ui.wrap(row.words, box.width, size, "strong")[-1]
    mark, room = line.trimmed(left=ui.text_width(last, size, "strong") + Space.GAP).columns(size * ASIDE, FILL, gap=0)
    if mark.right > box.right:
        corner = whole.x + Space.TIGHT, whole.y + Space.TIGHT
        ui.circle(corner, Space.GUTTER, RIGHT)
        icon(ui, "tick", corner, RAISED, Space.GUTTER // 2)
        return
    icon(ui, "tick", mark.centre, RIGHT, round(size / 4))
    if ui.text_width(note, _aside(size), "strong") + Space.GAP < room.width:
        ui.label(note, room.trimmed(left=Space.TIGHT), _aside(size), RIGHT, "strong")


def _draw_count(ui: Frame, box: Box, row: Row, shown: int, size: int) -> None:
    if row.earlier is None:
        ui.text(str(shown), box.anchor("right"), size * SHAPE, TEXT, "heading", "right")
        return
    now, before = box.placed(height=size + _aside(size)).rows(size, FILL, gap=0)
    ui.text(str(shown), now.anchor("right"), size, TEXT, "heading", "right")
    ui.text(f"was {row.earlier}", before.anchor("right"), _aside(size), MUTED, align="right")
