"""The tiles from which terrain and objectives are put on the map: by a press, or by dragging one there."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.report.terrain import effects, kind_name
from game.rules.looks import terrain_look
from game.rules.objectives import OBJECTIVE_KINDS, ObjectiveKind
from game.skirmish import landmarks
from game.skirmish.landmarks import Landmark
from game.text import rules_called
from game.ui.art.zones import draw_zone
from game.ui.fleet_setup.aims import draw_badge
from game.ui.fleet_setup.station_map import StationMap
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, PLAYER, SPACE, TEXT, mix
from game.ui.kit.widgets import heading
from game.ui.stage.map.ground import GOAL_COLOURS

NAME_ROW, NAME_MARGIN = 18, 6
HOW = "Press it, or drag it on to the map."
MEANINGS: dict[ObjectiveKind, str] = {
    "destroy": "An enemy squadron must be destroyed or broken.",
    "protect": "Enough of a squadron must live, or the side loses.",
    "reach": "A squadron must end a turn at the gate.",
    "hold": "The side must keep the beacon to itself for some turns running.",
    "survive": "The side must last until a given turn ends.",
}


class Palette:
    def __init__(self, chart: StationMap) -> None:
        self.chart, self.setup, self.hand = chart, chart.setup, chart.hand

    def draw(self, ui: Frame, box: Box) -> None:
        state = self.setup.scenario.rules, self.setup.scenario.sides[self._side].name, self._side, ui.controls.holding
        ui.keep("palette", box, state, partial(self._draw, ui, box))

    @property
    def _side(self) -> int:
        return self.setup.selected[0]

    def _draw(self, ui: Frame, box: Box) -> None:
        scenario, side = self.setup.scenario, self._side
        terrain, objectives = box.columns(Fill(1.3), FILL, gap=Space.MARGIN)
        cells = _cells(ui, terrain, "Terrain", [kind_name(kind) for kind in scenario.rules.terrain])
        for (kind, rule), cell in zip(scenario.rules.terrain.items(), cells, strict=True):
            tip = Tip(kind_name(kind), note=". ".join([*effects(scenario.rules, kind), HOW]))
            at, radius = self._draw_tile(ui, cell, f"add {kind}", tip, None, partial(self._zone, kind))
            draw_zone(ui, terrain_look(scenario.rules, kind), at, radius, solid=rule.solid)
        if not cells:
            words = f"The {rules_called(scenario.rules.name)} have none."
            more = "" if scenario.on_surface else " Choose a map, and the rules change to suit it."
            ui.prose(words + more, terrain.trimmed(top=Height.ROW), colour=MUTED)
        title, names = f"Objectives for {scenario.sides[side].name}", [kind.title() for kind in OBJECTIVE_KINDS]
        for aim, cell in zip(OBJECTIVE_KINDS, _cells(ui, objectives, title, names, side), strict=True):
            tip = Tip(aim.title(), note=f"{MEANINGS[aim]} {HOW}")
            at, radius = self._draw_tile(ui, cell, f"add {aim} objective", tip, side, partial(self._objective, aim))
            draw_badge(ui, aim, at, radius * 0.9, GOAL_COLOURS[side])

    def _zone(self, kind: str) -> Landmark:
        return landmarks.new_zone(self.setup.scenario, kind)

    def _objective(self, kind: ObjectiveKind) -> Landmark:
        return landmarks.new_objective(self.setup.scenario, self._side, kind)

    def _drag(self, side: int | None, make: Callable[[], Landmark], pointer: Vector2, _: Vector2) -> None:
        if FRect(self.chart.box).collidepoint(pointer):
            self.hand.bring(side, make, self.chart.under(pointer))

    def _draw_tile(
        self, ui: Frame, cell: Box, key: str, tip: Tip, side: int | None, make: Callable[[], Landmark]
    ) -> tuple[tuple[float, float], float]:
        """Returns the middle and the radius of the room for its picture."""
        explain = None if ui.controls.holding else lambda: tip
        lit = ui.zone(key, cell, lambda: self.hand.add(side, make()), explain, drag=partial(self._drag, side, make))
        ui.box(cell, mix(SPACE, PLAYER, 0.14 * lit), PLAYER if lit else EDGE)
        named = ui.text_width(tip.title, Type.LABEL) <= cell.width - Space.HAIR
        picture, name = cell.inset(0, Space.HAIR).rows(FILL, NAME_ROW * named, gap=0)
        if named:
            ui.label(tip.title, name, Type.LABEL, TEXT if lit else MUTED, align="centre")
        return picture.centre, min(picture.width, picture.height) / 2 - Space.TIGHT


def _cells(ui: Frame, box: Box, title: str, names: list[str], side: int | None = None) -> list[Box]:
    """Under a heading. Each is wide enough for its name, if all can be."""
    head, row = box.rows(Height.LINE, FILL, gap=0)
    heading(ui, title, head.anchor("left"), MUTED if side is None else ui.sides[side], room=head.width)
    widths = [ui.text_width(name, Type.LABEL) + NAME_MARGIN for name in names]
    fits = sum(widths) + Space.TIGHT * len(widths) <= row.width
    return row.columns(*(Fill(least=width * fits, most=2 * row.height) for width in widths), gap=Space.TIGHT)
