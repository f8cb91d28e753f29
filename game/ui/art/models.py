"""Which hull a ship is drawn with, and in whose colour."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.design import Design
from game.rules.looks import FACTIONS, design_faction, shape_look, side_factions
from game.rules.ruleset import Ruleset
from game.rules.scenario import Side
from game.ui.art.civil import CIVIL
from game.ui.art.concord import CONCORD
from game.ui.art.plates import HullPlan
from game.ui.art.reaver import REAVER
from game.ui.kit.theme import ENEMY, PLAYER, SIDES, Colour

Shape = str
"""A size of warship, or one of the civil looks."""
COLOURS: dict[str, Colour] = {"concord": PLAYER, "reavers": ENEMY, "choir": (226, 128, 255), "guild": (168, 240, 72)}
PLANS = {"concord": CONCORD | CIVIL, "reavers": REAVER | CIVIL, "choir": REAVER | CIVIL, "guild": CONCORD | CIVIL}


class Model(NamedTuple):
    faction: str
    shape: Shape
    colour: Colour
    """Its side's."""
    fit: tuple[object, ...] = ()

    @property
    def plain(self) -> "Model":
        """Without what sets one design apart from another."""
        return Model(self.faction, self.shape, self.colour)


def plan_of(model: Model) -> HullPlan:
    return PLANS[model.faction][model.shape]


def model_of(rules: Ruleset, design: Design, faction: str, colour: Colour) -> Model:
    """`faction` is its side's, which serves unless the design chooses its own."""
    return Model(design_faction(design, faction), shape_look(rules, design), colour)


def usual_model(side: int, shape: Shape) -> Model:
    """As a side that chooses no look has it."""
    return Model(FACTIONS[side], shape, SIDES[side])


def colours_of(sides: Sequence[Side]) -> tuple[Colour, Colour]:
    """Each side has its faction's colour, unless they are of one faction."""
    first, second = (COLOURS[faction] for faction in side_factions(sides))
    return first, second if second != first else PLAYER if first == ENEMY else ENEMY
