"""What the skirmish and mission screens share."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.rules.ruleset import Ruleset
from game.skirmish import editing
from game.ui.art.backdrop import draw_backdrop
from game.ui.fleet_setup.setup import Setup
from game.ui.fleet_setup.side_panel import SidePanel
from game.ui.fleet_setup.station_map import draw_station_map
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import ARROWS, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import CASUALTY, MUTED

SIDE_COLUMN = Fill(1, least=296, most=420)
MAP_COLUMN = Fill(2.1)
LONGEST_NOTE = 1300
"""The length of line that is kept under the map. It is fixed, so that the map never jumps when the note changes."""


class FleetSetupScreen(Screen):
    """Two sides with their map between them. Beneath is whatever the kind of screen adds."""

    def __init__(self, window: GameWindow, setup: Setup) -> None:
        self.window, self.setup = window, setup
        self.panels = [SidePanel(setup, side) for side in (0, 1)]

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.scenario.rules

    @abstractmethod
    def fight(self) -> None: ...

    def actions(self) -> Actions:
        return {CONFIRM: self.fight} | {
            arrow.with_shift: partial(self.setup.nudge, way) for arrow, way in ARROWS.items()
        }

    def draw_fleets(self, ui: Frame, box: Box, free: bool, notes: Sequence[str]) -> None:
        """Unless it is `free`, only the first side's fleet can be changed."""
        draw_backdrop(ui)
        own, middle, enemy = box.columns(SIDE_COLUMN, MAP_COLUMN, SIDE_COLUMN)
        self.panels[0].draw(ui, own, terms=free, fleet=True)
        self.panels[1].draw(ui, enemy, terms=free, fleet=free)
        note_height = math.ceil(LONGEST_NOTE / middle.width) * Type.BODY * Type.LINE_SPACING
        stations, note = middle.rows(FILL, note_height, gap=Space.GAP)
        draw_station_map(ui, stations, self.setup)
        if problems := editing.problems(self.setup.scenario):
            ui.prose(f"{problems[0]}.", note.inset(Space.GAP, 0), colour=CASUALTY)
        else:
            ui.prose(" ".join(notes), note.inset(Space.GAP, 0), colour=MUTED)


def footer_columns(footer: Box) -> tuple[Box, Box]:
    """The room for a screen's own panel, and for the buttons that start the battle, under the second side."""
    *_, buttons = footer.columns(SIDE_COLUMN, MAP_COLUMN, SIDE_COLUMN)
    return footer.between(footer.x, buttons.x - Space.GUTTER), buttons
