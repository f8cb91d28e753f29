"""The panel beside the chart: the chosen stop, what is wrong with it, and what can be done with it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

from game import limits
from game.lessons.answer_key import LETTERS
from game.lessons.library import Remark
from game.text import counted, printable
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, MUTED, PLAYER, RIGHT, SPACE, TEXT, Colour
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, heading, primary_button, section_bar
from game.ui.learn.home.chart import draw_medallion
from game.ui.learn.home.stops import Standing, Stop

LARGEST_PICTURE, SMALLEST_PICTURE, PICTURE_STEP, PROGRESS_BAR = 210, 44, 4, 6
MOST_LINES = 5
_STEPS = {
    "predict": "question",
    "ask": "question",
    "experiment": "experiment",
    "challenge": "challenge",
    "tell": "explanation",
}


class Way(NamedTuple):
    """Something to do with a stop."""

    words: str
    press: Callback
    hotkey: InputAction | None = None


def draw_briefing(ui: Frame, box: Box, stop: Stop, standing: Standing, ways: Sequence[Way], note: str) -> None:
    """The first of the `ways` is the main one."""
    others = [ways[start : start + 2] for start in range(1, len(ways), 2)]
    page, main, *rows = box.inset(Space.MARGIN).rows(
        FILL, Height.PRIMARY_BUTTON, *[Height.BUTTON] * len(others), gap=Space.GAP
    )
    _draw_page(ui, box, page.trimmed(bottom=Space.TIGHT), stop, standing, printable(note))
    primary_button(ui, "open", main, ways[0].words, ways[0].press)
    for row, pair in zip(rows, others, strict=True):
        for way, cell in zip(pair, row.equal_columns(len(pair), Space.GAP), strict=True):
            button(ui, way.words.lower(), cell, way.words, way.press, size=Type.CONTROL, hotkey=way.hotkey)


def _draw_page(ui: Frame, panel: Box, page: Box, stop: Stop, standing: Standing, note: str) -> None:
    """The picture stands in the sky, in the room that the words leave."""
    listing, width = stop.listing, page.width
    title, remarks = listing.title.upper(), listing.faults or listing.warnings
    size = max(Type.HEADING, size_that_fits(ui, [title], width, Type.FIGURE, "heading"))
    most = (2 if remarks else MOST_LINES) * Type.LARGE * Type.LINE_SPACING
    heights = (
        Height.LINE,
        ui.prose_height(title, width, size, "heading"),
        min(most, ui.prose_height(listing.description, width, Type.LARGE)) if listing.description else 0,
        Height.SMALL_BUTTON if stop.kind == "lesson" and standing.steps else 0,
        min(most * 2, ui.prose_height(note, width, Type.SMALL)) if note else 0,
    )
    spare = page.height - sum(heights) - Space.GAP * (len(heights) + 1)
    needed = Height.ROW + sum(_remark_height(ui, each, width) for each in remarks[:MOST_LINES]) if remarks else 0
    picture, mark, name, words, steps, foot, problems = page.rows(FILL, *heights, min(spare, needed), gap=Space.GAP)
    sky = panel._replace(height=picture.bottom - panel.y - Space.GAP)
    radius = min(LARGEST_PICTURE, min(sky.width, sky.height) / 2 - Space.GUTTER) // PICTURE_STEP * PICTURE_STEP
    if radius >= SMALLEST_PICTURE:
        with ui.clipped(sky):
            draw_medallion(ui, stop, standing, Vector2(sky.centre), radius, False, ui.clock)
    ui.panel(panel.trimmed(top=sky.height + Space.TIGHT) if radius >= SMALLEST_PICTURE else panel)
    heading(ui, stop.mark, mark.moved(down=Space.TIGHT).anchor("left"), PLAYER, room=width)
    ui.prose(title, name, size, TEXT, "heading")
    ui.prose(listing.description, words, Type.LARGE, TEXT)
    if steps.height:
        _draw_steps(ui, steps, stop, standing)
    ui.prose(note, foot, Type.SMALL, MUTED)
    if remarks:
        _draw_remarks(ui, problems, stop)


def _draw_steps(ui: Frame, box: Box, stop: Stop, standing: Standing) -> None:
    colour, (row, bar) = RIGHT if standing.finished else PLAYER, box.rows(FILL, PROGRESS_BAR, gap=Space.TIGHT)
    row = row.trimmed(right=ui.text_width(str(standing), Type.BODY, "strong") + Space.GAP)
    kinds = ", ".join(
        counted(count, kind) for kind, count in Counter(map(_STEPS.__getitem__, stop.listing.steps)).items()
    )
    ui.label(kinds if ui.text_width(kinds) < row.width else counted(standing.steps, "step"), row, colour=MUTED)
    ui.text(str(standing), (box.right, row.centre_y), Type.BODY, colour, "strong", "right")
    section_bar(ui, bar, standing.steps, standing.done / standing.steps, colour)


def _problem(remark: Remark) -> str:
    """Its place is counted from 1, as in "Step 2, option B". A key that is nearly right needs no list of the rest."""
    places: list[str] = []
    for part in remark.fault.field:
        if isinstance(part, int) and places:
            noun = places.pop().removesuffix("s")
            places.append(f"{noun} {LETTERS[part] if noun == 'option' and part < len(LETTERS) else part + 1}")
        else:
            places.append(str(part)[: limits.NAME])
    words = ": ".join(filter(None, (", ".join(places), remark.fault.problem.partition(" Otherwise choose")[0])))
    return printable(words[:1].upper() + words[1:])


def _remark_height(ui: Frame, remark: Remark, width: float) -> float:
    return Height.LINE + Height.ROW * bool(remark.line) + ui.prose_height(_problem(remark), width) + Space.GUTTER


def _draw_remarks(ui: Frame, box: Box, stop: Stop) -> None:
    """As many as fit, and always the first."""
    remarks, colour = stop.listing.faults or stop.listing.warnings, CASUALTY if stop.listing.faults else GOLD
    room, last = box.rows(FILL, Height.ROW, gap=0)
    shown = 0
    for remark in remarks:
        height = _remark_height(ui, remark, room.width)
        if shown and height > room.height + 1:
            break
        _draw_remark(ui, room.placed(height=height, down="top"), remark, colour)
        room, shown = room.trimmed(top=height), shown + 1
    more = f"And {len(remarks) - shown:,} more. " * (shown < len(remarks))
    after = "Save the file, and this follows." if stop.listing.faults else "It can be used as it is."
    ui.label(more + after, last, Type.SMALL, MUTED)


def _draw_remark(ui: Frame, box: Box, remark: Remark, colour: Colour) -> None:
    place, line, problem = box.rows(Height.LINE, Height.ROW * bool(remark.line), FILL, gap=Space.HAIR)
    file, number = printable(Path(remark.fault.file).name), remark.fault.line
    ui.label(f"Line {number} of {file}" if number else file, place, Type.CONTROL, colour, "strong")
    if remark.line:
        ui.box(line, SPACE, EDGE)
        ui.label(printable(remark.line), line.inset(Space.GAP, 0), Type.SMALL, MUTED)
    ui.prose(_problem(remark), problem)
