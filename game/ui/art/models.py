"""Which hull a ship is drawn with, and in whose colour."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.rules.design import Design
from game.rules.looks import FACTIONS, design_faction, shape_look, side_liveries
from game.rules.ruleset import Ruleset
from game.rules.scenario import Side
from game.ui.art.civil import CIVIL
from game.ui.art.fit import Fit, fit_of
from game.ui.art.masters import Master
from game.ui.art.paints import COLOURS as COLOURS
from game.ui.art.plates import HullPlan
from game.ui.kit.theme import SIDES, Colour

Shape = str
"""A size of warship, or one of the civil looks."""


class Model(NamedTuple):
    faction: str
    shape: Shape
    colour: Colour
    """Its side's."""
    fit: Fit = Fit()

    @property
    def plain(self) -> "Model":
        """Without what sets one design apart from another."""
        return Model(self.faction, self.shape, self.colour)

    @property
    def master(self) -> Master:
        return Master("civil" if self.shape in CIVIL else self.faction, self.shape)


def plan_of(model: Model) -> HullPlan:
    """As wide as the model is drawn."""
    return _widened(model.master, model.fit.beam)


@cache
def _widened(master: Master, beam: float) -> HullPlan:
    return master.plan.widened(beam)


def model_of(rules: Ruleset, design: Design, faction: str, colour: Colour) -> Model:
    """`faction` is its side's, which serves unless the design chooses its own."""
    shape, fit = shape_look(rules, design), fit_of(rules, design)
    return Model(design_faction(design, faction), shape, colour, fit._replace(beam=1.0) if shape in CIVIL else fit)


def usual_model(side: int, shape: Shape) -> Model:
    """As a side that chooses no look has it."""
    return Model(FACTIONS[side], shape, SIDES[side])


def colours_of(sides: Sequence[Side]) -> tuple[Colour, Colour]:
    first, second = side_liveries(sides)
    return COLOURS[first], COLOURS[second]
