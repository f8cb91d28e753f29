"""What the skirmish and mission screens share."""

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
from game.ui.kit.screen import Screen
from game.ui.kit.theme import CASUALTY, MUTED

SIDE, TERMS = 376, 150


class FleetSetupScreen(Screen):
    """Two sides with their map between them. Beneath is whatever the kind of screen adds."""

    def __init__(self, window: GameWindow, setup: Setup) -> None:
        self.window, self.setup, self.panels = window, setup, [SidePanel(setup, side) for side in (0, 1)]

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.scenario.rules

    @abstractmethod
    def fight(self) -> None: ...

    def actions(self) -> Actions:
        return {CONFIRM: self.fight} | {
            arrow.with_shift: partial(self.setup.nudge, way) for arrow, way in ARROWS.items()
        }

    def draw_fleets(self, ui: Frame, free: bool, notes: Sequence[str]) -> None:
        """Unless it is `free`, only the first side's fleet can be changed."""
        draw_backdrop(ui)
        height, width = ui.height - TERMS - 102, ui.width - 2 * SIDE - 56
        for side, x in enumerate((16, ui.width - SIDE - 16)):
            self.panels[side].draw(ui, (x, 80, SIDE, height), free, free or not side)
        draw_station_map(ui, (SIDE + 28, 80, width, height - 54), self.setup)
        problems = editing.problems(self.setup.scenario)
        ui.paragraph(
            f"{problems[0]}." if problems else " ".join(notes),
            (SIDE + 36, height + 44),
            width - 16,
            15,
            CASUALTY if problems else MUTED,
            most=2,
        )
