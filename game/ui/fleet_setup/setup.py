"""A scenario on the table, what is picked out in it, and the changes that can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game import limits
from game.content.ships import DesignList
from game.errors import UserError
from game.rules.design import Design, cost
from game.rules.looks import side_factions
from game.rules.opening import bounds_of
from game.rules.scenario import Scenario
from game.rules.terms import Station, other_side
from game.rules.zones import Bounds
from game.skirmish import editing, landmarks
from game.skirmish.editing import Place
from game.skirmish.landmarks import Mark
from game.ui import destinations as to
from game.ui.common.ship_cards import Buyer, ShipCards
from game.ui.game_window import GameWindow
from game.ui.kit.easing import clamp

GRID = 50
NUDGES = range(2 * GRID, 80 * GRID, 2 * GRID)
"""The distances at which a nudge looks for a free spot."""
SHIFT_STEP, MOST_UNDONE = 10, 100
TERMS_TAB = 2
"""After the two sides'."""


def on_grid(at: complex) -> Station:
    return round(at.real / GRID) * GRID, round(at.imag / GRID) * GRID


class Setup:
    def __init__(self, window: GameWindow, scenario: Scenario, areas: Sequence[Bounds] = ()) -> None:
        """With `areas` to deploy in, it is a mission, and only the first side's own squadrons may change."""
        self.window, self.scenario, self.areas = window, scenario, areas
        self.area = areas[0] if areas else None
        self.selected: Place = 0, 0
        self.mark: Mark | None = None
        """The landmark that is picked out, in place of the selected squadron."""
        self.tab = 0
        self._past = [scenario]

    @property
    def free(self) -> bool:
        return self.area is None

    def may_change(self, where: Place) -> bool:
        return self.free or not (where[0] or editing.squadron_at(self.scenario, where).attached)

    def _must_be_changeable(self, where: Place) -> None:
        if not self.may_change(where):
            name = self.scenario.squadron_names[editing.places(self.scenario).index(where)]
            raise UserError(f"{name} comes with the mission, and cannot be changed or sold.")

    def change_to(self, scenario: Scenario) -> None:
        """With one in which what was picked out may be gone."""
        self.scenario, self.mark = scenario, None
        if self.selected not in editing.places(scenario):
            self.selected = self.selected[0], 0

    def remember(self) -> None:
        """Make the present a step that `undo` returns to."""
        if self.scenario is not self._past[-1] and self.scenario != self._past[-1]:
            self._past = [*self._past[-MOST_UNDONE:], self.scenario]

    def start_from(self, scenario: Scenario) -> None:
        self.scenario, self.selected, self.mark, self._past = scenario, (0, 0), None, [scenario]
        self.tab = TERMS_TAB if self.tab == TERMS_TAB else 0

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    def undo(self) -> None:
        self.remember()
        if self.can_undo:
            self._past.pop()
            self.change_to(self._past[-1])

    def select(self, where: Place) -> None:
        self.selected, self.mark, self.tab = where, None, where[0]

    def open_tab(self, tab: int) -> None:
        if tab not in (TERMS_TAB, self.selected[0]):
            self.select((tab, 0))
        self.tab = tab

    def pick(self, mark: Mark) -> None:
        self.mark = mark

    def pick_next(self, step: int) -> None:
        """Through the squadrons, and then the landmarks."""
        squadrons, marks = editing.places(self.scenario), landmarks.marks(self.scenario)
        now = len(squadrons) + marks.index(self.mark) if self.mark else squadrons.index(self.selected)
        then = (now + step) % (len(squadrons) + len(marks))
        if then < len(squadrons):
            self.select(squadrons[then])
        else:
            self.pick(marks[then - len(squadrons)])

    def _buyer(self, number: int, sold: Place | None = None) -> Buyer:
        """With a squadron that is `sold`, it has that squadron's price to spend too, on as many ships."""
        rules, side = self.scenario.rules, self.scenario.sides[number]
        if side.credits is None:
            return Buyer(number, side)
        kept = tuple(each for place, each in enumerate(side.squadrons) if (number, place) != sold)
        spare = side.credits - replace(side, squadrons=kept).credits_used(rules)
        return Buyer(number, side, spare, side.squadrons[sold[1]].count if sold else 1)

    def _pick_design(self, title: str, buyer: Buyer, take: Callable[[Design], object]) -> None:
        rules = self.scenario.rules
        known = DesignList(rules, self.scenario.on_surface)
        self.window.open(ShipCards(self.window, title, rules, known, lambda name: take(known.design(name)), buyer))

    def add(self, side: int) -> None:
        def take(design: Design) -> None:
            self.scenario = editing.added(self.scenario, side, design, self.areas)
            self.select((side, len(self.scenario.sides[side].squadrons) - 1))

        if refusal := editing.refusal_to_add(self.scenario.sides[side]):
            raise UserError(refusal)
        self._pick_design("Add a squadron", self._buyer(side), take)

    def _redesign(self, where: Place, design: Design) -> None:
        self.scenario = editing.redesigned(self.scenario, where, design)

    def swap(self, where: Place) -> None:
        """It keeps as many ships as its side can then pay for."""

        def take(design: Design) -> None:
            self._redesign(where, design)
            rules, side = self.scenario.rules, self.scenario.sides[where[0]]
            if side.credits is not None and not side.squadrons[where[1]].attached:
                count = max(1, buyer.affords(cost(rules, side.fielded(rules, design))))
                self.scenario = editing.with_squadron(self.scenario, where, count=count)

        self._must_be_changeable(where)
        buyer = self._buyer(where[0], where)
        self._pick_design("Swap its design for", buyer, take)

    def refit(self, where: Place) -> None:
        self._must_be_changeable(where)
        rules = self.scenario.rules
        side, enemy = self.scenario.sides[where[0]], self.scenario.sides[other_side(where[0])]
        design = side.squadrons[where[1]].design
        facing = [enemy.fielded(rules, one.design) for one in enemy.squadrons]
        side = replace(side, look=side_factions(self.scenario.sides)[where[0]])
        self.window.go(to.Shipyard(design, rules, side, partial(self._redesign, where), facing, where[1]))

    def remove(self, where: Place) -> None:
        self._must_be_changeable(where)
        if not self.free and editing.is_named(self.scenario, where):
            raise UserError("The mission turns on this squadron. Swap or refit it instead.")
        if not self.free and len(self.scenario.sides[0].bought) == 1:
            raise UserError("You need a squadron of your own. Change this one, or add another first.")
        self.scenario = editing.removed(self.scenario, where)
        self.select((where[0], max(0, where[1] - 1)))

    def recount(self, where: Place, by: int) -> None:
        """With Shift, by ten."""
        self._must_be_changeable(where)
        if pygame.key.get_mods() & pygame.KMOD_SHIFT:
            by *= SHIFT_STEP
        count = editing.squadron_at(self.scenario, where).count + by
        self.scenario = editing.with_squadron(self.scenario, where, count=int(clamp(count, 1, limits.UNITS_A_SQUADRON)))
        self.select(where)

    def place(self, where: Place, at: complex) -> bool:
        """Says whether the squadron went there, or as near to there as its bounds allow."""
        self.select(where)
        station = (self.area or bounds_of(self.scenario) or landmarks.ANYWHERE).nearest(on_grid(at))
        if not self.may_change(where) or station == editing.stations(self.scenario)[where]:
            return False
        if allowed := editing.is_free(self.scenario, station, where):
            self.scenario = editing.moved(self.scenario, where, station)
        return allowed

    def ready(self) -> Scenario:
        if problems := editing.problems(self.scenario):
            raise UserError("\n".join(f"{each}." for each in problems))
        return self.scenario
