"""The player's ships and people, as a campaign offers them."""

from typing import Annotated

from game import limits
from game.campaign.content.fields import FaceSeed, Key, Keys, PostName, Price, Prose, Sentence, ShortName, Title
from game.content.fields import flag, items, whole
from game.content.validation import Schema

Skill = Annotated[int, whole(0, limits.OFFICER_SKILL)]


class Skills(Schema):
    attack: Skill = 4
    maneuver: Skill = 4
    evade: Skill = 4
    save: Skill = 4


class Person(Skills):
    """An officer who is written out: one of a flagship's, or one whom an event brings aboard."""

    name: ShortName
    post: PostName
    face: FaceSeed
    text: Sentence = ""
    """Their history before the run."""
    traits: Annotated[list[Key], items(0, 1, "traits")] = []
    scars: Annotated[list[Key], items(0, 1, "scars")] = []


class Flagship(Schema):
    name: ShortName
    ship: Key
    style: Title
    """How it asks to be played, in a few words."""
    text: Prose = ""
    officers: Annotated[list[Person], items(2, limits.POSTS, "officers")]
    escorts: Annotated[list[Key], items(0, limits.BERTHS, "escorts")] = []
    modules: Annotated[list[Key], items(0, limits.SLOTS, "modules")] = []
    salvage: Price = 0
    deed: Key = ""
    """That unlocks it."""


class Escort(Schema):
    """A kind of escort. Its design gives the name of its class."""

    ship: Key
    role: ShortName
    text: Sentence = ""
    price: Price
    sectors: Keys = []
    """Whose docks sell it; all, if none is listed."""
    sold: Annotated[bool, flag()] = True
