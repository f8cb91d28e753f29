"""A report's first page: the class as a fleet, each ship as far forward as a student's score, and the ideas beneath."""

import math
from collections.abc import Callable
from functools import partial

from game.lessons.reports import wording
from game.lessons.reports.findings import BANDS, Findings, Idea
from game.text import counted
from game.ui.art.scenery.muster import draw_lone_ship, draw_squadrons
from game.ui.common.badges import lit_panel
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import FAINT, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import PAGER, heading, pager
from game.ui.learn.reports.marks import fitted_prose, ink_of, meter

A_PAGE, FEWEST_CARDS, INSET = 4, 2, 14
FIGURE, FIGURE_WIDTH, CARD_FIGURE, METER, TICK = 104, 330, 36, 6, 7
CARDS = Fill(0.8, 226, 244)


def pages_of(found: Findings) -> int:
    return max(1, math.ceil(len(found.ideas) / A_PAGE))


def _draw_spread(ui: Frame, box: Box, found: Findings) -> None:
    ships, counts, bands = box.rows(FILL, Height.LINE, Height.LINE, gap=Space.TIGHT)
    if found.report.alone or not found.right.of:
        draw_lone_ship(ui, ships, found.right.value, ui.clock)
        return
    lanes = [each.inset(each.width / INSET, 0) for each in ships.equal_columns(BANDS, 0)]
    draw_squadrons(ui, lanes, found.spread, ui.clock)
    for place, (count, cell) in enumerate(zip(found.spread, counts.equal_columns(BANDS, Space.GAP), strict=True)):
        ui.label(counted(count, "student"), cell, Type.LARGE, TEXT if count else MUTED, "strong", "centre")
        ui.fill(cell._replace(y=cell.bottom + 1, height=2), PLAYER if count else FAINT)
        band = cell._replace(y=bands.y + Space.HAIR)
        ui.label(f"{wording.band(place)} right", band, Type.BODY, MUTED, align="centre")


def _draw_headline(ui: Frame, box: Box, found: Findings) -> None:
    if not found.right.of:
        fitted_prose(ui, wording.headline(found), box.placed(height=FIGURE), Type.TITLE, face="heading")
        return
    figure, words, verdict = box.placed(height=FIGURE + 2 * Height.BUTTON).rows(FIGURE, FILL, FILL, gap=0)
    number, rest = wording.headline_parts(found)
    size = min(FIGURE, FIGURE * figure.width // (ui.text_width(number, FIGURE, "heading") + Space.GAP))
    ui.label(number, figure, size, TEXT, "heading")
    ui.label(rest, words, Type.SUBTITLE)
    ui.label(wording.verdict(found).upper(), verdict, Type.HEADING, ink_of(bool(found.missed)), "heading")


def _draw_idea(ui: Frame, box: Box, idea: Idea, alone: bool, lit: bool) -> None:
    ink, worst = ink_of(idea.missed), idea.questions[0]
    if lit:
        lit_panel(ui, box, ink)
    else:
        ui.panel(box)
    top, bar, rest = box.inset(Space.MARGIN, Space.GUTTER).rows(CARD_FIGURE, METER, FILL, gap=Space.GAP)
    after = ui.label(wording.out_of(idea.right) if alone else str(idea.right), top, CARD_FIGURE, ink, "heading")
    state, steps = top.between(after + Space.GAP, top.right).equal_rows(2, 0)
    words = "REVISIT" if idea.missed else "UNDERSTOOD"
    ui.label(words, state, Type.LABEL, ink, "heading", "right")
    mark = state.right - ui.text_width(words, Type.LABEL, "heading") - Space.GUTTER, state.centre_y
    icon(ui, "cross" if idea.missed else "tick", mark, ink, TICK - 2)
    ui.label(wording.steps_of(idea), steps, Type.SMALL, MUTED, align="right")
    meter(ui, bar, idea.right.value, ink)
    below = fitted_prose(
        ui, idea.name, rest.placed(height=rest.height * 0.44, down="top"), Type.SUBTITLE, face="strong"
    )
    said = wording.mistake_and_why(worst, alone) or f"The answer was “{worst.answer}”."
    fitted_prose(ui, said, rest.trimmed(top=below - rest.y + Space.TIGHT), Type.LEAD, MUTED)


def draw_debrief(
    ui: Frame, box: Box, found: Findings, page: int, turn: Callable[[int], object], show: Callable[[int], object]
) -> None:
    """`show` is told the step of an idea that is chosen."""
    stage, title, cards = box.rows(FILL, Height.SMALL_BUTTON, CARDS if found.ideas else 0, gap=Space.GAP)
    words, fleet = stage.inset(Space.WIDE, 0).columns(FIGURE_WIDTH, FILL, gap=Space.WIDE)
    _draw_spread(ui, fleet, found)
    _draw_headline(ui, words, found)
    if not found.ideas:
        return
    heading(ui, "Ideas, the least understood first", title.moved(Space.TIGHT, Space.TIGHT).anchor("left"), TEXT)
    if pages_of(found) > 1:
        pager(ui, title.placed(PAGER, across="right"), page, pages_of(found), turn)
        ui.zone("ideas", cards, scroll=lambda steps: turn(-1 if steps > 0 else 1))
    boxes = cards.equal_columns(max(FEWEST_CARDS, min(A_PAGE, len(found.ideas))))
    for place, (idea, card) in enumerate(zip(found.ideas[page * A_PAGE :], boxes, strict=False)):
        lit = ui.zone(f"idea {place}", card, partial(show, idea.questions[0].step))
        _draw_idea(ui, card, idea, found.report.alone, lit)
