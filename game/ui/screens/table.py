"""What the skirmish and mission screens share."""

from abc import abstractmethod
from collections.abc import Sequence

import pygame

from game.rules.ruleset import Ruleset
from game.skirmish import muster
from game.ui.art.backdrop import draw_backdrop
from game.ui.controls import ARROWS, ENTER, Frame
from game.ui.screens.screen import Screen
from game.ui.theme import CASUALTY, MUTED
from game.ui.window import Window
from game.ui.yard.deployment import draw_deployment
from game.ui.yard.setup import Setup
from game.ui.yard.side_panel import SidePanel

SIDE, TERMS = 376, 150


class TableScreen(Screen):
    """Two sides with their map between them. Beneath is whatever the kind of screen adds."""

    def __init__(self, window: Window, setup: Setup) -> None:
        self.window, self.setup, self.panels = window, setup, [SidePanel(setup, side) for side in (0, 1)]

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.scenario.rules

    @abstractmethod
    def fight(self) -> None: ...

    def key(self, event: pygame.Event) -> bool:
        if event.key in ENTER:
            self.fight()
        elif event.key in ARROWS and event.mod & pygame.KMOD_SHIFT:
            self.setup.nudge(ARROWS[event.key])
        else:
            return False
        return True

    def draw_table(self, ui: Frame, free: bool, notes: Sequence[str]) -> None:
        """Unless it is `free`, only the first side's fleet can be changed."""
        draw_backdrop(ui)
        height, width = ui.height - TERMS - 102, ui.width - 2 * SIDE - 56
        for side, x in enumerate((16, ui.width - SIDE - 16)):
            self.panels[side].draw(ui, (x, 80, SIDE, height), free, free or not side)
        draw_deployment(ui, (SIDE + 28, 80, width, height - 54), self.setup)
        problems = muster.problems(self.setup.scenario)
        ui.paragraph(
            f"{problems[0]}." if problems else " ".join(notes),
            (SIDE + 36, height + 44),
            width - 16,
            15,
            CASUALTY if problems else MUTED,
            most=2,
        )
