"""What the skirmish and mission screens share: a fleet's panel beside the map, and the keys that work on the map."""

from abc import abstractmethod
from functools import partial
from typing import NamedTuple

from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.skirmish import editing
from game.ui import keys
from game.ui.art.backdrop import PLAIN, draw_backdrop, sky_of
from game.ui.art.likeness import show_sides
from game.ui.fleet_setup.aims import Aim, AimStrip, aims_of
from game.ui.fleet_setup.hand import Hand
from game.ui.fleet_setup.inspector import Inspector
from game.ui.fleet_setup.map_keys import LARGER, REMOVE, SMALLER
from game.ui.fleet_setup.setup import TERMS_TAB, Setup
from game.ui.fleet_setup.side_panel import SidePanel
from game.ui.fleet_setup.station_map import StationMap
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import ARROWS, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, TEXT, Colour, mix
from game.ui.kit.widgets import titled_panel

SIDE_COLUMN = Fill(1, least=320, most=420)
MAP_COLUMN = Fill(3.1)
TAB_KEYS = "own", "enemy", "terms"
TAB_LINE = 3


class Reading(NamedTuple):
    """What takes too long to work out in every frame."""

    scenario: Scenario
    problems: list[str]
    aims: list[list[Aim]]


def _read(scenario: Scenario) -> Reading:
    return Reading(scenario, editing.problems(scenario), [aims_of(scenario, side) for side in (0, 1)])


class FleetSetupScreen(Screen):
    """Beneath the panel and the map is whatever the kind of screen adds."""

    def __init__(self, window: GameWindow, setup: Setup) -> None:
        self.window, self.setup, self.hand = window, setup, Hand(setup)
        self.panels = [SidePanel(setup, side) for side in (0, 1)]
        self.map, self._reading = StationMap(setup, self.hand), _read(setup.scenario)

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.scenario.rules

    @abstractmethod
    def fight(self) -> None: ...

    def draw_terms(self, ui: Frame, box: Box) -> None:
        """The third tab, which a mission does not have."""

    def update(self, seconds: float) -> None:
        if not self.window.controls.holding:  # so that a whole drag is one step
            self.hand.let_go()
            self.setup.remember()

    def actions(self) -> Actions:
        setup, hand = self.setup, self.hand
        return {
            CONFIRM: self.fight,
            keys.UNDO: setup.undo,
            keys.NEXT_SQUADRON: partial(setup.pick_next, 1),
            keys.NEXT_SQUADRON.with_shift: partial(setup.pick_next, -1),
            LARGER: partial(hand.grow, 1),
            SMALLER: partial(hand.grow, -1),
            REMOVE: hand.remove,
            **{arrow.with_shift: partial(hand.nudge, way) for arrow, way in ARROWS.items()},
        }

    def draw_fleets(self, ui: Frame, box: Box, note: str = "") -> None:
        """What is wrong with the scenario is said over the map, or else the `note` is."""
        scenario = self.setup.scenario
        show_sides(ui, scenario.sides)
        draw_backdrop(ui, sky=PLAIN if scenario.on_surface else sky_of(scenario), dimmed=True)
        panel, right = box.columns(SIDE_COLUMN, MAP_COLUMN)
        self._draw_panel(ui, panel)
        if self._reading.scenario is not self.setup.scenario:
            self._reading = _read(self.setup.scenario)
        problems, strip = self._reading.problems, AimStrip(ui, right.width, self._reading.aims)
        words, colour = (f"{problems[0]}.", CASUALTY) if problems else (note, MUTED)
        aims, field, bar = right.rows(strip.height, FILL, Height.BUTTON, gap=Space.TIGHT)
        notice = _notice_box(ui, field, words)
        self.map.draw(ui, field, notice)
        if notice:
            _draw_notice(ui, notice, words, colour)
        strip.draw(ui, aims, self.setup)
        Inspector(self.setup, self.hand).draw(ui, bar)

    def _draw_panel(self, ui: Frame, box: Box) -> None:
        setup = self.setup
        tabs, inner = titled_panel(ui, box).trimmed(top=-Space.GAP).rows(Height.BUTTON, FILL, gap=Space.GAP)
        titles = [side.name for side in setup.scenario.sides] + ["Terms"] * setup.free
        ui.fill(tabs.placed(height=1, down="bottom"), EDGE)
        widths = [FILL, FILL, Fill(0.75)][: len(titles)]
        for tab, (title, cell) in enumerate(zip(titles, tabs.columns(*widths, gap=0), strict=True)):
            colour = (*ui.sides, TEXT)[tab]
            lit = ui.zone(f"tab {TAB_KEYS[tab]}", cell, partial(setup.open_tab, tab))
            ink = colour if lit or tab == setup.tab else mix(PANEL, colour, 0.62)
            ui.label(title.upper(), cell.inset(Space.TIGHT, 0), Type.LARGE, ink, "heading", "centre")
            if tab == setup.tab:
                ui.fill(cell.placed(height=TAB_LINE, down="bottom"), colour)
        if setup.tab == TERMS_TAB:
            self.draw_terms(ui, inner)
        else:
            self.panels[setup.tab].draw(ui, inner)


def _notice_box(ui: Frame, field: Box, words: str) -> Box | None:
    if not words:
        return None
    width = min(field.width - 2 * Space.WIDE, ui.text_width(words) + Space.TIGHT)
    height = min(field.height / 4, ui.prose_height(words, width))
    return field.inset(0, Space.GUTTER).placed(width, height, down="bottom").inset(-Space.GUTTER, -Space.TIGHT)


def _draw_notice(ui: Frame, box: Box, words: str, colour: Colour) -> None:
    ui.box(box, mix(PANEL, colour, 0.12), colour)
    ui.prose(words, box.inset(Space.GUTTER, Space.TIGHT))
