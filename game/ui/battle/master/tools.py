"""The game master's tools: a sheet under the battle, in which any unit is changed and anything is undone."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.host.undos import TakingBack, undos
from game.ui import keys
from game.ui.battle.master.crew_column import draw_crew
from game.ui.battle.master.modifier_column import ModifierColumn
from game.ui.battle.master.paging import Paging
from game.ui.battle.master.unit_column import draw_unit
from game.ui.battle.master.workbench import Workbench
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import BACK, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, LEADERSHIP, MUTED, PANEL, TEXT, mix
from game.ui.kit.widgets import button, heading, link, link_width, says

DICE_BUTTON, UNDO_ROW, WIDEST = 96, 66, 1500
WHEN = "Changes are recorded, and take effect as the turn begins."
NOTHING_TO_UNDO = "Nothing yet. A change, a typed roll, a ruling or a whole turn can be taken back here."


class DiceChoice(NamedTuple):
    options: Mapping[str, tuple[str, str]]
    """Each one's title, and what it means."""
    now: Callable[[], str]
    choose: Callable[[str], object]


class MasterTools:
    def __init__(self, bench: Workbench, dice: DiceChoice | None, close: Callback) -> None:
        self.bench, self.dice, self.close = bench, dice, close
        self._crew, self._undos, self._modifiers = Paging("Who is out"), Paging("Undo"), ModifierColumn(bench)

    def _offered(self) -> list[TakingBack]:
        return undos(self.bench.roster, self.bench.undoable)

    def _take_back(self, undo: TakingBack) -> None:
        """A roll or a ruling is asked again, which needs the room."""
        if self.bench.submit(undo.intent) and undo.what == "answer":
            self.close()

    def _undo_change(self) -> None:
        for undo in self._offered():
            if undo.what == "change":
                self._take_back(undo)

    def actions(self) -> Actions:
        return {
            BACK: self.close,
            keys.MASTER: self.close,
            keys.NEXT_SHIP: partial(self.bench.step, 1),
            keys.NEXT_SHIP.with_shift: partial(self.bench.step, -1),
            keys.UNDO: self._undo_change,
        }

    def draw(self, ui: Frame, box: Box) -> None:
        bench = self.bench
        bench.look()
        ui.set_aside(box)
        ui.panel(box, PANEL, mix(PANEL, LEADERSHIP, 0.7))
        inside = box.inset(Space.MARGIN, Space.GUTTER)
        head, rule, body, foot = inside.rows(Height.SMALL_BUTTON, 1, FILL, Height.LINE, gap=Space.GAP)
        ui.fill(rule, EDGE)
        crews, unit = bench.board.rules.crews, bench.unit
        widths = (Fill(1.05), Fill(1.1), Fill(0.9), FILL) if crews else (FILL, FILL)
        columns = body.placed(WIDEST).columns(*widths, gap=Space.WIDE)
        for column in columns[1:]:
            ui.fill(column.moved(-Space.GUTTER)._replace(width=1), EDGE)
        if unit:
            draw_unit(ui, columns[0], bench, unit)
        if unit and crews:
            draw_crew(ui, columns[1], bench, unit, self._crew)
            self._modifiers.draw(ui, columns[2], unit)
        self._draw_undos(ui, columns[-1])
        self._draw_head(ui, head)
        ink = CASUALTY if bench.refusal else GOLD if bench.locked else MUTED
        ui.label(bench.refusal or bench.locked or WHEN, foot, Type.BODY, ink)

    def _draw_head(self, ui: Frame, row: Box) -> None:
        options = self.dice.options if self.dice else {}
        title, dice, way_out = row.columns(
            FILL, len(options) * DICE_BUTTON, link_width(ui, "Close", BACK), gap=Space.WIDE
        )
        ui.label("GAME MASTER", title, Type.SUBTITLE, LEADERSHIP, "heading")
        if self.dice:
            heading(ui, "Dice", (dice.x - Space.GUTTER, dice.centre_y), align="right")
            for name, cell in zip(options, dice.equal_columns(len(options), Space.TIGHT), strict=True):
                words, meaning = options[name]
                choose, tip = partial(self.dice.choose, name), says(words, f"{meaning} It holds from the next turn.")
                button(ui, f"dice {name}", cell, words, choose, chosen=name == self.dice.now(), colour=GOLD, tip=tip)
        link(ui, "Close", BACK, way_out.anchor("right"), self.close)

    def _draw_undos(self, ui: Frame, box: Box) -> None:
        offered = self._offered()
        for place, row in self._undos.rows(ui, box, len(offered), UNDO_ROW):
            undo = offered[place]
            button(ui, undo.title.lower(), row, "", partial(self._take_back, undo), tip=says(undo.title, undo.words))
            title, words = row.inset(Space.GUTTER, Space.TIGHT).rows(Height.LINE, FILL, gap=0)
            ui.label(undo.title, title, Type.CONTROL, TEXT, "strong")
            ui.prose(undo.words, words, Type.LABEL, MUTED)
        if not offered:
            ui.prose(NOTHING_TO_UNDO, box.trimmed(top=Height.ROW + Space.GAP), Type.BODY, MUTED)
