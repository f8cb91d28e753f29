"""What a ship or an officer can have: modules, refits, traits and scars."""

from typing import Annotated

from game import limits
from game.campaign.content.fields import Change, Dice, Icon, Key, PostName, Price, Sentence, SkillName, Title
from game.campaign.looks import MARKS
from game.content.fields import choice, items, whole
from game.content.modifier_schema import ConditionsSchema, Flag
from game.content.validation import Schema
from game.rules.actions import ACTION_RULES
from game.rules.looks import DEFENCES, WEAPONS
from game.rules.modifiers import ANY_ORDER, SAVE, Modifier

MAIN_WEAPON = "weapon"
"""As a rating: whichever weapon the ship has most of."""
Ratings = dict[
    Annotated[str, choice([MAIN_WEAPON, *WEAPONS, *DEFENCES])], Annotated[int, whole(-limits.FIT, limits.FIT)]
]


class NamelessModifier(Schema):
    """A modifier that takes the name of the thing that gives it."""

    dice: Dice
    roll: Annotated[str, choice([*ACTION_RULES, ANY_ORDER, SAVE])]
    when: ConditionsSchema | None = None

    def called(self, name: str) -> Modifier:
        when = tuple((condition, wanted) for condition, wanted in self.when or () if wanted is not None)
        return Modifier(name, self.dice, self.roll, when)


Modifiers = Annotated[list[NamelessModifier], items(0, limits.MODIFIERS_A_THING, "modifiers")]


class Effects(Schema):
    """What a thing does. An officer's `modifiers`, `gambles`, `recovery` and `experience` are theirs alone."""

    modifiers: Modifiers = []
    escort_modifiers: Modifiers = []
    ratings: Ratings = {}
    """Added to the flagship's."""
    leadership: Dice = 0
    bank: Annotated[int, whole(0, limits.SKILL)] = 0
    """Dice in the flagship's bank as each battle opens."""
    lead: Annotated[int, whole(-2, 2)] = 0
    """Jumps between the fleet and the pursuit."""
    sight: Annotated[int, whole(0, 6)] = 0
    """More jumps ahead at which a place's details are known."""
    salvage: Change = 0
    """On what a victory pays."""
    prices: Change = 0
    mending: Annotated[int, whole(0, 100, "%")] = 0
    """Of the flagship's hull, repaired after each battle."""
    gambles: Dice = 0
    recovery: Dice = 0
    """Added to a wound's die."""
    experience: Change = 0


class Thing(Effects):
    name: Title
    text: Sentence = ""
    icon: Icon = "star"


class Pairing(Effects):
    """What a module does besides, while another is fitted too."""

    module: Key


class Module(Thing):
    price: Price
    rare: Flag = False
    """It is won, and seldom sold."""
    together: Pairing | None = None
    deed: Key = ""
    """That unlocks it."""


class Refit(Thing):
    """It takes no slot, and is bought once."""

    price: Price


class Trait(Thing):
    suits: SkillName | None = None
    """One of a promotion's two offers suits the officer's best skill."""
    posts: Annotated[list[PostName], items(0, 6, "posts")] = []
    """Those that may be offered it; any, if none is listed."""


class Scar(Thing):
    icon: Icon = "medical"
    mark: Annotated[str, choice(MARKS)]
