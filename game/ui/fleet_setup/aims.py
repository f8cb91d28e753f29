"""What each side must do to win, in a strip above the map."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.report.objectives import briefing
from game.rules.objectives import ObjectiveKind
from game.rules.scenario import Scenario
from game.skirmish.landmarks import Mark
from game.ui.art.zones import draw_beacon, draw_gate
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import PANEL, TEXT, Colour, mix
from game.ui.kit.widgets import heading, says
from game.ui.stage.map.ground import GOAL_COLOURS

CHIP, BADGE, MOST_ROWS = Height.SMALL_BUTTON, 10, 2
TITLE, STROKE = "To win", 0.125
_ICONS = {"destroy": "attack", "protect": "evade"}


def draw_badge(ui: Frame, kind: ObjectiveKind, at: Point, radius: float, colour: Colour) -> None:
    """The sign of a kind of objective."""
    if kind == "reach":
        draw_gate(ui, at, radius * 1.15)
    elif kind == "hold":
        draw_beacon(ui, at, radius * 1.15, colour)
    elif kind == "survive":
        ui.circle(at, radius * 0.8, colour, max(1.5, radius * STROKE))
        for across, down in ((0, -0.5), (0.38, 0.2)):
            ui.line(at, (at[0] + across * radius, at[1] + down * radius), colour, max(1.5, radius * STROKE))
    else:
        icon(ui, _ICONS[kind], at, colour, radius * 0.8)


class Aim(NamedTuple):
    words: str
    kind: ObjectiveKind
    mark: Mark | None
    """Clearing the map is nobody's objective."""


def aims_of(scenario: Scenario, side: int) -> list[Aim]:
    lines, own = briefing(scenario, side), scenario.sides[side].objectives
    unlisted = len(lines) - len(own)
    return [Aim(words, "destroy", None) for words in lines[:unlisted]] + [
        Aim(words, each.kind, Mark(side, place))
        for place, (words, each) in enumerate(zip(lines[unlisted:], own, strict=True))
    ]


def _chips(ui: Frame, width: float, aims: Sequence[Aim], worded: bool = True) -> list[Box]:
    """From the strip's corner. Those that would take too many rows are left with only their badges."""
    start = ui.text_width(TITLE.upper(), Type.LABEL, "heading") + Space.GUTTER
    boxes, x, y = [], start, 0.0
    for aim in aims:
        size = min(width - start, CHIP + (ui.text_width(aim.words, face="strong") + Space.GUTTER) * worded)
        if x + size > width + 1:
            x, y = start, y + CHIP + Space.TIGHT
        boxes.append(Box(x, y, size, CHIP))
        x += size + Space.TIGHT
    return _chips(ui, width, aims, False) if worded and y >= MOST_ROWS * CHIP else boxes


class AimStrip:
    def __init__(self, ui: Frame, width: float, aims: Sequence[Sequence[Aim]]) -> None:
        """Each side has half the width, and whatever the other does not need of its own half."""
        room = width - Space.WIDE
        needs = [max(chip.right for chip in _chips(ui, room, each)) for each in aims]
        self.aims = aims
        self.chips = [_chips(ui, max(room / 2, room - needs[1 - side]), aims[side]) for side in (0, 1)]
        self.height = max(chips[-1].bottom for chips in self.chips)

    def draw(self, ui: Frame, box: Box, setup: Setup) -> None:
        for side, (aims, chips) in enumerate(zip(self.aims, self.chips, strict=True)):
            left, colour = box.right - max(chip.right for chip in chips) if side else box.x, ui.sides[side]
            heading(ui, TITLE, (left + Space.TIGHT, box.y + CHIP / 2), colour)
            for place, ((words, kind, mark), at) in enumerate(zip(aims, chips, strict=True)):
                chip, tip = at.moved(left, box.y), says(f"{setup.scenario.sides[side].name} must", f"{words}.")
                lit = ui.zone(f"aim {side} {place}", chip, partial(setup.pick, mark) if mark else None, tip)
                picked = mark is not None and mark == setup.mark
                ui.box(chip, mix(PANEL, colour, 0.2 * (lit or picked)), mix(PANEL, colour, 1 if picked else 0.45))
                draw_badge(ui, kind, (chip.x + CHIP / 2, chip.centre_y), BADGE, GOAL_COLOURS[side])
                if chip.width > CHIP:
                    ui.label(words, chip.trimmed(left=CHIP, right=Space.TIGHT), colour=TEXT, face="strong")
