"""Both sides of a duel's turn: their cards, their dice, and the sum that these come to."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.text import possessive
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Space
from game.ui.kit.theme import EDGE
from game.ui.kit.widgets import heading
from game.ui.stage import script_cards
from game.ui.stage.counter_sum import draw_sum
from game.ui.stage.crew_state import NOBODY, Sitters
from game.ui.stage.dice_tray import draw_dice
from game.ui.stage.faces import NO_FACES, Faces
from game.ui.stage.timeline import Timeline

LEAST_WIDTH, LEAST_HEIGHT = 540, 236
NARROW = 640
"""A panel narrower than this has tighter margins."""
ROWS = Fill(24, most=30), Fill(script_cards.HEIGHT, most=112), Fill(92, most=130), Fill(52, most=66)
"""The titles, the cards, the dice and the sum. Each weight is the row's usual height."""


class _Areas(NamedTuple):
    titles: list[Box]
    cards: list[Box]
    dice: list[Box]
    """These three have a box for each unit."""
    total: Box
    divider: Box
    upper: Box
    tray: Box
    """These two make up the panel, and each is kept by itself. The tray has all that changes as the dice land."""


@lru_cache(maxsize=4)
def _areas(panel: Box) -> _Areas:
    margin = Space.GUTTER if panel.width < NARROW else Space.MARGIN
    inner = panel.inset(margin, Space.GAP).trimmed(bottom=Space.TIGHT)
    inner = inner.placed(height=sum(row.most + Space.TIGHT for row in ROWS))
    titles, cards, dice, total = inner.rows(*ROWS, gap=Space.TIGHT)
    halves = [row.equal_columns(2, gap=2 * margin - Space.GAP) for row in (titles, cards, dice)]
    divider = Box(panel.centre_x, titles.y + Space.TIGHT, 1, dice.bottom - titles.y - Space.GAP)
    upper, tray = panel.rows(dice.y - 1 - panel.y, FILL, gap=0)
    return _Areas(halves[0], halves[1], halves[2], total, divider, upper, tray)


def draw_scripts(
    ui: Frame,
    panel: Box,
    timeline: Timeline,
    time: float,
    humans: Sequence[int],
    faces: Faces = NO_FACES,
    sitters: Sequence[Sitters] = (NOBODY, NOBODY),
) -> None:
    """Only a person who plays alone sees their own cards face up."""
    beats = timeline.beats
    areas, flip = _areas(panel), beats["reveal"].share(time)
    stage = timeline, flip >= 0.5, time >= beats["apply"].end, time >= timeline.blast, time >= beats["saves"].end
    ui.keep(
        "cards",
        areas.upper,
        (stage, bool(faces) and time >= timeline.settles, sitters),
        partial(_draw_cards, ui, panel, timeline, time, humans, faces, sitters),
    )
    if 0 < flip < 1:
        for unit, row in enumerate(areas.cards):
            script_cards.turn_over(ui, row, timeline, unit, flip)
    rolling = timeline, flip == 1, clamp(time, beats["roll"].start, beats["counter"].end)
    ui.keep("dice", areas.tray, rolling, partial(_draw_rolls, ui, panel, timeline, time))


def _draw_part(ui: Frame, panel: Box, part: Box) -> None:
    with ui.clipped(part):
        ui.panel(panel)
        ui.fill(_areas(panel).divider, EDGE)
    ui.cover(part)


def _draw_cards(
    ui: Frame,
    panel: Box,
    timeline: Timeline,
    time: float,
    humans: Sequence[int],
    faces: Faces,
    sitters: Sequence[Sitters],
) -> None:
    areas = _areas(panel)
    _draw_part(ui, panel, areas.upper)
    for unit, (title, row) in enumerate(zip(areas.titles, areas.cards, strict=True)):
        own, whose = list(humans) == [unit], possessive(timeline.roster.name(unit))
        if len(humans) == 1:
            whose = "Your" if own else "Enemy"
        heading(ui, f"{whose} script", title.anchor("left"), ui.sides[unit], room=title.width)
        script_cards.draw_script(ui, row, timeline, time, unit, own, faces, sitters[unit])


def _draw_rolls(ui: Frame, panel: Box, timeline: Timeline, time: float) -> None:
    areas = _areas(panel)
    _draw_part(ui, panel, areas.tray)
    for unit, box in enumerate(areas.dice):
        draw_dice(ui, box, timeline, time, unit)
    draw_sum(ui, areas.total, timeline, time)
