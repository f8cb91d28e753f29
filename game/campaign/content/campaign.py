"""A whole campaign: the sections of all its files together."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator

from game import limits
from game.campaign.content.battles import Landing, Rival, Template
from game.campaign.content.events import Event
from game.campaign.content.fields import Key, Names, Percent, PostName, Prose, Sentence, ShortName, Title
from game.campaign.content.fleet import Escort, Flagship, Person, Skills
from game.campaign.content.sectors import Deed, Difficulties, Numbers, Sector
from game.campaign.content.speech import Lines
from game.campaign.content.things import Module, Refit, Scar, Trait
from game.content.designs import ShipSchema, Version
from game.content.fields import VERSION, OwnName, items, named
from game.content.validation import Schema
from game.rules.design import Design
from game.rules.ruleset import Ruleset

RULES, LANDING_RULES = "tactical", "crew"


def _some(noun: str, least: int = 0) -> BeforeValidator:
    return named(least, limits.CAMPAIGN_THINGS, noun)


class Phase(Schema):
    rival: Key
    budget: Percent = 100
    """Of the last sector's `last_budget`."""


class Endings(Schema):
    won: Prose
    destroyed: Prose
    taken: Prose


class NameLists(Schema):
    officers: Names
    escorts: Names
    hands: Names
    """For a landing's guards."""
    pursuit: ShortName
    """Who is following."""
    ranks: Annotated[list[ShortName], items(4, 4, "ranks")]


class Sections(Schema):
    """The keys of a campaign's files. Each file gives some of them."""

    title: Title
    description: Sentence = ""
    opening: Prose
    endings: Endings
    names: NameLists
    numbers: Numbers = Numbers()
    difficulties: Difficulties
    posts: dict[PostName, Skills] = {}
    """A recruit's dice, before the lot."""
    boss: Annotated[list[Phase], items(1, limits.PHASES, "phases")]
    lines: Lines = Lines()
    sectors: Annotated[dict[OwnName, Sector], named(1, limits.SECTORS, "sectors")]
    flagships: Annotated[dict[OwnName, Flagship], named(1, limits.FLAGSHIPS, "flagships")]
    ships: Annotated[dict[OwnName, ShipSchema], _some("ships", 1)]
    escorts: Annotated[dict[OwnName, Escort], _some("escorts")] = {}
    people: Annotated[dict[OwnName, Person], _some("people")] = {}
    modules: Annotated[dict[OwnName, Module], _some("modules")] = {}
    refits: Annotated[dict[OwnName, Refit], _some("refits")] = {}
    traits: Annotated[dict[OwnName, Trait], _some("traits")] = {}
    scars: Annotated[dict[OwnName, Scar], _some("scars", 1)]
    battles: Annotated[dict[OwnName, Template], _some("battles", 1)]
    landings: Annotated[dict[OwnName, Landing], _some("landings")] = {}
    rivals: Annotated[dict[OwnName, Rival], _some("rivals", 1)]
    events: Annotated[dict[OwnName, Event], _some("events")] = {}
    deeds: Annotated[dict[OwnName, Deed], _some("deeds")] = {}
    version: Version = VERSION


@dataclass(frozen=True, eq=False)
class Campaign:
    name: str
    """Its folder's."""
    book: Sections
    designs: Mapping[str, Design]
    """The book's `ships`, built."""
    rules: Ruleset
    landing_rules: Ruleset
    source: Any
    """All that its files say, as plain data, so that a save can hold it."""

    def sector(self, number: int) -> Sector:
        """From 0."""
        return list(self.book.sectors.values())[number]
