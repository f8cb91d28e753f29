"""The words that go with a ship on a lesson's map: its dice by name, and what they come to."""

from collections.abc import Sequence

from pygame import Vector2

from game.drafts import wording
from game.drafts.order_odds import why_lost
from game.lessons.readouts import Readout
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, MUTED, PANEL, SPACE, TEXT, WHITE, Colour, mix
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.room import beside
from game.ui.stage.plans import dice_words

HEAD, LINE, WIDEST, WIDTH_STEP = 24, 19, 250, 8
OUT = (2, 14, 34, 60, 95)
"""How far from the ship a tag may stand."""


def named_dice(readout: Readout) -> list[Span]:
    draft = readout.draft
    if readout.is_lost:
        return [(why_lost(draft, 0), CASUALTY)]
    return [(wording.base(draft, 0, draft.prospects[0]), MUTED), *dice_words.extras(draft.prospects[0])]


def headline(readout: Readout) -> list[Span]:
    figure, what = readout.outcome
    if readout.is_lost:
        return [(readout.dice, CASUALTY)]
    return [(f"{readout.dice} → ", TEXT), (figure, WHITE), (f" {what}", MUTED)]


class Tag:
    """It keeps to the side of its ship that it was on, for as long as there is room there."""

    def __init__(self) -> None:
        self._side = 0

    def draw(
        self, labels: Labels, at: Vector2, girth: float, head: list[Span], terms: Sequence[Span], colour: Colour
    ) -> None:
        ui = labels.ui
        lines = dice_words.flowed(ui, terms, WIDEST, Type.BODY)
        widths = [
            ui.spans_width(head, Type.LARGE, "strong"),
            *(ui.spans_width(each, Type.BODY, "strong") for each in lines),
        ]
        size = Vector2((max(widths) + Space.WIDE) // WIDTH_STEP * WIDTH_STEP, HEAD + LINE * len(lines) + Space.GAP)
        rounds = [list(beside(at, girth + out, size)) for out in OUT]
        sides = sorted(range(len(rounds[0])), key=lambda side: side != self._side)
        spots = [(side, spots[side]) for near in (rounds[:3], rounds[3:]) for side in sides for spots in near]
        for side, spot in spots:
            if room := labels.claim(size, [spot], labels.ship_boxes):
                self._side, box = side, Box(*room)
                break
        else:
            return
        nearest = Vector2(min(max(at.x, box.x), box.right), min(max(at.y, box.y), box.bottom))
        ui.line(at.move_towards(nearest, girth * 0.7), nearest, mix(PANEL, colour, 0.6))
        ui.panel(box, SPACE, mix(PANEL, colour, 0.75), Space.TIGHT + Space.HAIR)
        top, *rows = box.inset(0, Space.TIGHT - 1).rows(HEAD, *[LINE] * len(lines), gap=0)
        ui.spans(head, top.centre, Type.LARGE, "strong", "centre")
        for spans, row in zip(lines, rows, strict=True):
            ui.spans(spans, row.centre, Type.BODY, "strong", "centre")
