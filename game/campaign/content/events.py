"""Events: a few sentences, and a choice."""

from typing import Annotated

from game import limits
from game.campaign.content.fields import (
    POSTS,
    Change,
    Dice,
    Faction,
    Key,
    Keys,
    Price,
    Prose,
    Sentence,
    SkillName,
    ThreatName,
    Title,
)
from game.campaign.looks import LIGHTS, SUBJECTS
from game.content.fields import choice, items, whole
from game.content.modifier_schema import Flag
from game.content.validation import Schema
from game.rules.looks import SIZES

ROLES = (*POSTS, "scarred", "oldest", "newest", "anyone")
"""Whom an event may name. Each is a different officer, and another stands in for an empty post."""
HOLDER = "holder"
"""The officer with the trait or scar that the event, or else the choice, needs."""
ANY, RARE = "any", "rare"
"""In place of a key: one drawn by lot."""
Role = Annotated[str, choice([*ROLES, HOLDER])]


class Needs(Schema):
    """All of these must hold."""

    flag: Key = ""
    no_flag: Key = ""
    trait: Key = ""
    scar: Key = ""
    module: Key = ""
    flagship: Key = ""
    salvage: Price = 0
    hull_below: Annotated[int, whole(0, 100, "%")] = 0


class Outcome(Schema):
    text: Prose
    hint: Title | None = None
    """What the choice's card says beside its plain gains and costs, such as "They will remember"."""
    salvage: Annotated[int, whole(-limits.SALVAGE, limits.SALVAGE)] = 0
    hull: Change = 0
    """Of the flagship's whole hull. It never takes the last point."""
    escort_hull: Change = 0
    """Likewise, of each escort's."""
    pursuit: Annotated[int, whole(-2, 2)] = 0
    """Jumps that it gains."""
    chart: Flag = False
    """Every place in this sector becomes known."""
    module: Key = ""
    lose_module: Key = ""
    escort: Key = ""
    lose_escort: Flag = False
    """The one that the event calls `{escort}`."""
    recruit: Key = ""
    """One of the campaign's `people`, or `any`."""
    who: Role | None = None
    """Whom the next seven befall: unless it is given, whoever rolled."""
    experience: Annotated[int, whole(0, limits.EXPERIENCE)] = 0
    die: SkillName | None = None
    trait: Key = ""
    scar: Key = ""
    wound: Flag = False
    """They roll as if knocked out in a battle."""
    heal: Flag = False
    """Their latest scar goes."""
    leaves: Flag = False
    crew_experience: Annotated[int, whole(0, limits.EXPERIENCE)] = 0
    flag: Key = ""
    battle: Key = ""
    landing: Key = ""
    threat: ThreatName = "even"
    """Of that battle."""
    epilogue: Sentence = ""
    """A line for the ending, however the run ends."""
    homecoming: Sentence = ""
    """A line that the ending tells only if the run is won."""


class Gamble(Schema):
    by: Role
    roll: SkillName
    need: Annotated[int, whole(1, limits.CHANGE_OF_DICE)]
    """Successes."""
    bonus: Dice = 0


class Option(Schema):
    """It has an `outcome`, or else a `gamble` with its `success` and `failure`."""

    label: Title
    needs: Needs = Needs()
    outcome: Outcome | None = None
    gamble: Gamble | None = None
    success: Outcome | None = None
    failure: Outcome | None = None

    @property
    def cost(self) -> int:
        """The salvage that it is sure to take without a gamble. It is closed to a run that has less."""
        return -self.outcome.salvage if self.outcome else 0

    @property
    def outcomes(self) -> dict[str, Outcome]:
        """By key."""
        given = {"outcome": self.outcome, "success": self.success, "failure": self.failure}
        return {key: each for key, each in given.items() if each}


class Picture(Schema):
    subject: Annotated[str, choice(SUBJECTS)]
    light: Annotated[str, choice(LIGHTS)] = "teal"
    faction: Faction | None = None
    size: Annotated[str, choice(SIZES)] = "medium"
    count: Annotated[int, whole(1, limits.SHIPS_A_GROUP)] | None = None
    """How many ships a `fleet` has, where the words say."""
    adrift: Flag = False


class Event(Schema):
    title: Title
    at: Annotated[str, choice(("distress", "unknown", ANY))] = ANY
    sectors: Keys = []
    """Any, if none is listed."""
    needs: Needs = Needs()
    picture: Picture
    text: Prose
    choices: Annotated[list[Option], items(2, 4, "choices")]
