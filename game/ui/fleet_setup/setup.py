"""A scenario on the table, and the squadron that is picked out in it."""

from collections.abc import Callable
from functools import partial

import pygame

from game import limits
from game.content.ships import DesignList
from game.errors import UserError
from game.rules.design import Design
from game.rules.scenario import Scenario, Start
from game.rules.terms import other_side
from game.skirmish import editing
from game.skirmish.editing import Place
from game.ui import destinations as to
from game.ui.common.ship_cards import Buyer, ShipCards
from game.ui.game_window import GameWindow
from game.ui.kit.easing import clamp

GRID = 50
NUDGES = range(2 * GRID, 80 * GRID, 2 * GRID)
"""The distances at which a nudge looks for a free spot."""
SHIFT_STEP = 10


class Setup:
    def __init__(self, window: GameWindow, scenario: Scenario, front: int | None = None) -> None:
        """With a `front`, only the first side may be moved, and no farther east than that."""
        self.window, self.scenario, self.front = window, scenario, front
        self.selected: Place = 0, 0

    def _pick_design(self, title: str, number: int, take: Callable[[Design], object]) -> None:
        rules, side = self.scenario.rules, self.scenario.sides[number]
        known = DesignList(rules, self.scenario.on_surface)
        buyer = Buyer(number, side, None if side.credits is None else side.credits - side.credits_used(rules))
        self.window.open(ShipCards(self.window, title, rules, known, lambda name: take(known.design(name)), buyer))

    def select(self, where: Place) -> None:
        self.selected = where

    def add(self, side: int) -> None:
        def take(design: Design) -> None:
            self.scenario = editing.added(self.scenario, side, design)
            self.selected = side, len(self.scenario.sides[side].squadrons) - 1

        self._pick_design("Add a squadron", side, take)

    def _redesign(self, where: Place, design: Design) -> None:
        self.scenario = editing.with_squadron(self.scenario, where, design=design, name="", start=Start())

    def swap(self, where: Place) -> None:
        self._pick_design("Swap its design for", where[0], partial(self._redesign, where))

    def refit(self, where: Place) -> None:
        rules = self.scenario.rules
        side, enemy = self.scenario.sides[where[0]], self.scenario.sides[other_side(where[0])]
        design = side.squadrons[where[1]].design
        facing = [enemy.fielded(rules, one.design) for one in enemy.squadrons]
        self.window.go(to.Shipyard(design, rules, side, partial(self._redesign, where), facing, where[1]))

    def remove(self, where: Place) -> None:
        self.scenario = editing.removed(self.scenario, where)
        self.selected = where[0], max(0, where[1] - 1)

    def recount(self, where: Place, by: int) -> None:
        """With Shift, by ten."""
        if pygame.key.get_mods() & pygame.KMOD_SHIFT:
            by *= SHIFT_STEP
        count = self.scenario.sides[where[0]].squadrons[where[1]].count + by
        self.scenario = editing.with_squadron(self.scenario, where, count=int(clamp(count, 1, limits.UNITS_A_SQUADRON)))
        self.selected = where

    def place(self, where: Place, at: complex) -> bool:
        """Says whether the squadron could go there."""
        x, y = (round(each / GRID) * GRID for each in (at.real, at.imag))
        station = x if self.front is None else min(x, self.front), y
        self.selected = where
        if allowed := (self.front is None or not where[0]) and editing.is_free(self.scenario, station, where):
            self.scenario = editing.moved(self.scenario, where, station)
        return allowed

    def nudge(self, way: tuple[int, int]) -> None:
        """To the next free spot that way on the screen."""
        here = complex(*editing.stations(self.scenario)[self.selected])
        for distance in NUDGES:
            if self.place(self.selected, here + complex(way[0], -way[1]) * distance):
                return

    def ready(self) -> Scenario:
        if problems := editing.problems(self.scenario):
            raise UserError("\n".join(f"{each}." for each in problems))
        return self.scenario
