"""Sectors, difficulties, deeds, and the numbers that a whole run shares."""

from typing import Annotated, Literal

from game import limits
from game.campaign.content.battles import ComputerCaptain
from game.campaign.content.fields import (
    FaceSeed,
    Faction,
    Key,
    Keys,
    Names,
    Percent,
    Price,
    Prose,
    Sentence,
    ShortName,
    Title,
)
from game.campaign.looks import LIGHTS
from game.content.fields import choice, items, whole
from game.content.validation import Schema

STOPS = ("light", "even", "heavy", "rival", "dock", "distress", "unknown", "landing")
"""What a route may list. The first three are battles, by their threat."""
TALLIES = ("sector", "won", "battles", "rivals", "landings", "promotions", "scars", "deaths", "escorts", "salvage")
"""What a deed may ask for."""
Stop = Annotated[str, choice(STOPS)]
Budget = Annotated[int, whole(1, limits.SEARCH_CREDITS)]
Face = Annotated[int, whole(0, limits.DIE_SIDES)]
Experience = Annotated[int, whole(0, limits.EXPERIENCE)]
SomeKeys = Annotated[list[Key], items(1, limits.CAMPAIGN_THINGS, "names")]


class Dock(Schema):
    name: ShortName
    keeper: ShortName
    face: FaceSeed
    faction: Faction = "concord"
    says: Sentence


class Routes(Schema):
    """What lies along each way across. The order is drawn by lot, but a rival or a dock is never first."""

    safe: Annotated[list[Stop], items(4, 5, "places")]
    rich: Annotated[list[Stop], items(4, 5, "places")]
    between: Annotated[list[Stop], items(1, 4, "places")]
    detours: Annotated[list[Stop], items(0, 2, "places")] = []
    """Each costs a jump more."""


class Sector(Schema):
    name: ShortName
    faction: Faction
    light: Annotated[str, choice(LIGHTS)] = "teal"
    text: Prose
    """Told on arriving."""
    advice: Sentence = ""
    budget: Budget
    """Credits' worth of enemy in an `even` battle at the start of the sector."""
    last_budget: Budget
    """The same at its end."""
    reward: Price
    """For an `even` battle."""
    routes: Routes
    places: Names
    battles: SomeKeys
    first_battles: Keys = []
    """For the first jump, if it should have simpler ones."""
    landings: Keys = []
    rivals: Keys = []
    pursuit: Key
    """The battle where the pursuit has arrived."""
    docks: Annotated[list[Dock], items(1, limits.CAMPAIGN_THINGS, "docks")]


class Difficulty(Schema):
    text: Sentence
    captain: ComputerCaptain = "veteran"
    budget: Percent = 100
    reward: Percent = 100
    lead: Annotated[int, whole(1, 6)] = 3
    """Jumps between the fleet and the pursuit on entering a sector."""


class Difficulties(Schema):
    cadet: Difficulty
    veteran: Difficulty
    admiral: Difficulty


DifficultyName = Literal["cadet", "veteran", "admiral"]
DIFFICULTIES: tuple[DifficultyName, ...] = ("cadet", "veteran", "admiral")


class Deed(Schema):
    name: Title
    text: Sentence
    needs: dict[Annotated[str, choice(TALLIES)], Annotated[int, whole(1, limits.SALVAGE)]] = {}
    """At least so many of each, in one run."""
    flag: Key = ""


class ByThreat(Schema):
    light: Percent
    even: Percent = 100
    heavy: Percent
    rival: Percent
    pursuit: Percent = 0
    landing: Percent = 0


class Numbers(Schema):
    budgets: ByThreat = ByThreat(light=75, heavy=120, rival=120, pursuit=135)
    rewards: ByThreat = ByThreat(light=60, heavy=150, rival=160, landing=90)
    """Both are shares of the sector's."""
    repair: Annotated[int, whole(1, limits.SALVAGE)] = 15
    """The price of 100 hull at a dock."""
    field_repair: Annotated[int, whole(1, limits.SALVAGE)] = 30
    """And anywhere else."""
    resale: Annotated[int, whole(0, 100, "%")] = 40
    recruit: Price = 50
    jump_in_hand: Price = 0
    """Paid on passing a gate, for each jump that the pursuit is behind."""
    scars_up_to: Face = 4
    """A wound is a scar on this or less of a d10."""
    dies_up_to: Face = 2
    """And, for an officer who has a scar already, death."""
    promotions: Annotated[list[Experience], items(3, 3, "amounts of experience")] = [60, 160, 300]
    rival_returns: Annotated[int, whole(1, 20)] = 4
    """Jumps after an escape."""
