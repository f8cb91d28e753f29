"""A side's squadrons, a row each, in pages when they are many."""

from functools import partial

from pygame import Vector2

from game.report import phrases
from game.rules.scenario import Side
from game.rules.stats import SquadronStats
from game.skirmish.editing import Place
from game.text import counted
from game.ui.art.likeness import draw_likeness
from game.ui.common import explain
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PANEL, RAISED, RIGHT, TEXT, mix
from game.ui.kit.widgets import heading, stepper

ROW_HEIGHT, ROOMY_ROW_HEIGHT = 62, 76
DETAIL_LINE = 17
ROW_GAP = Space.HAIR
PICTURE_WIDTH = 52
PICTURE_ZOOM = 0.6
PICTURED_FROM = 320
"""The width of the narrowest row that has room for a picture."""
STEPPER_WIDTH = 88
COUNT_WIDTH = 48
PAGER_WIDTH = 200


class SquadronList:
    def __init__(self, setup: Setup, side: int, key: str) -> None:
        self.setup, self.number, self.key = setup, side, key
        self.first = 0
        self._last_selected = setup.selected

    @property
    def side(self) -> Side:
        return self.setup.scenario.sides[self.number]

    @property
    def least_height(self) -> float:
        """That shows them all."""
        return len(self.side.squadrons) * (ROW_HEIGHT + ROW_GAP)

    def _scroll(self, rows: float) -> None:
        self.first -= round(rows)

    def _settle_on(self, shown: int) -> None:
        """Keep within the list, and bring a newly selected squadron into view."""
        side, place = self.setup.selected
        if self.setup.selected != self._last_selected and side == self.number:
            self.first = int(clamp(self.first, place - shown + 1, place))
        self._last_selected = self.setup.selected
        self.first = int(clamp(self.first, 0, len(self.side.squadrons) - shown))

    def draw(self, ui: Frame, box: Box) -> None:
        total = len(self.side.squadrons)
        paged = total > box.holds(ROW_HEIGHT, ROW_GAP)
        rows, pager = box.rows(FILL, Height.ROW if paged else 0, gap=ROW_GAP)
        shown = min(total, rows.holds(ROW_HEIGHT, ROW_GAP))
        self._settle_on(shown)
        ui.zone(f"{self.key} list", box, scroll=self._scroll)
        cells = rows.rows(*[Fill(most=ROOMY_ROW_HEIGHT)] * shown, gap=ROW_GAP)
        for place, row in zip(range(self.first, self.first + shown), cells, strict=True):
            self._draw_row(ui, row, (self.number, place))
        if paged:
            pager = pager.placed(PAGER_WIDTH)
            can = self.first > 0, self.first + shown < total
            stepper(ui, f"{self.key} page", pager, lambda way: self._scroll(-way * shown), can, arrows=True)
            ui.label(f"{self.first + 1}–{self.first + shown} of {total}", pager, Type.SMALL, MUTED, align="centre")

    def _draw_row(self, ui: Frame, row: Box, where: Place) -> None:
        setup, rules, colour = self.setup, self.setup.scenario.rules, ui.sides[self.number]
        squadron, key = self.side.squadrons[where[1]], f"{self.key} {where[1] + 1}"
        stats = SquadronStats(rules, self.side.fielded(rules, squadron.design))
        inner, editable = row.inset(Space.GAP, 0), setup.may_change(where)
        picture, words = inner.columns(PICTURE_WIDTH if row.width >= PICTURED_FROM else 0, FILL, gap=Space.GAP)
        lines = _lines(stats)
        words = words.placed(height=Height.ROW + len(lines) * DETAIL_LINE).moved(down=-1)
        title, *details = words.rows(Height.ROW, *[DETAIL_LINE] * len(lines), gap=0)
        name, count = title.columns(FILL, STEPPER_WIDTH if editable else COUNT_WIDTH, gap=Space.TIGHT)

        lit = ui.zone(key, row, partial(setup.select, where), partial(explain.fit, stats))
        if setup.selected == where:
            ui.box(row, mix(PANEL, colour, 0.12), mix(PANEL, colour, 0.4) if setup.mark else colour)
        else:
            ui.box(row, mix(PANEL, colour, 0.12) if lit else mix(PANEL, RAISED, 0.45))
        if picture.width:
            draw_likeness(ui, rules, self.number, stats.design, Vector2(picture.centre), PICTURE_ZOOM)
        after = ui.label(squadron.name or squadron.design.name, name, Type.CONTROL, TEXT, "strong") + Space.GAP
        if squadron.attached and after + ui.text_width("ATTACHED", Type.LABEL, "heading") < name.right:
            heading(ui, "attached", (after, name.centre_y), RIGHT)
        for line, cell in zip(lines, details, strict=True):
            ui.label(line, cell, Type.SMALL if ui.text_width(line, Type.SMALL) < cell.width else Type.LABEL, MUTED)
        if editable:
            stepper(ui, f"{key} count", count.trimmed(top=Space.HAIR), partial(setup.recount, where))
            ui.label(str(squadron.count), count.trimmed(top=Space.HAIR), Type.LARGE, TEXT, "heading", "centre")
        else:
            ui.label(f"× {squadron.count}", count, Type.LARGE, TEXT, "heading", "right")


def _lines(stats: SquadronStats) -> list[str]:
    """What is said of a squadron under its name."""
    design = stats.design
    if not design.size:
        return [counted(len(stats.crew), "person", "people")]
    defences = ", ".join(phrases.defences(design)).replace("point defence", "point def.")
    return [" · ".join([design.size, *phrases.weapons(design)]), defences or "no defences"]
