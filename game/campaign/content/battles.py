"""Battle templates, landings and rivals."""

from typing import Annotated

from game import limits
from game.campaign.content.fields import FaceSeed, Faction, Key, Percent, Prose, Sentence, ShortName, Title
from game.campaign.looks import GROUNDS, LIGHTS, MARKS
from game.captains.names import CAPTAINS, HUMAN
from game.content.designs import Crew, Skill
from game.content.fields import choice, items, whole
from game.content.map_schema import Arrival, ObjectiveSchema, Point, Turns, ZoneSchema
from game.content.modifier_schema import Flag
from game.content.scenario_schema import AnyOrder
from game.content.tactics_schema import FieldSize
from game.content.validation import Schema
from game.rules.looks import BACKDROPS, BANDS

FLAGSHIP = "Flagship"
"""Stands for the player's flagship in a template's objectives, as `RIVAL` stands for a rival's ship."""
RIVAL = "Rival"
ComputerCaptain = Annotated[str, choice([each for each in CAPTAINS if each != HUMAN])]
Orders = Annotated[list[AnyOrder], items(0, limits.HABIT, "orders")]
Objectives = Annotated[list[ObjectiveSchema], items(0, limits.OBJECTIVES - 1, "objectives")]
Count = Annotated[int, whole(1, limits.SHIPS_A_GROUP)]


class Group(Schema):
    """A squadron of a template. It takes a `share` of the budget or, with none, is `count` ships as designed."""

    name: ShortName
    ship: Key = ""
    """Left out for the group named `Rival`."""
    at: Point
    share: Annotated[int, whole(0, 100, "%")] = 0
    count: Count | None = None
    """With a share and no count, as many as the share buys. Their ratings are then scaled to spend it exactly."""
    hull: Annotated[int, whole(1, 100, "%")] = 100
    focus: Count = 1
    orders: Orders = []
    arrives: Arrival | None = None
    route: Annotated[list[Point], items(0, limits.ROUTE_POINTS, "points")] = []
    speed: Annotated[int, whole(0, limits.COORDINATE)] = 0
    anchored: Flag = False


class Template(Schema):
    title: Title
    text: Prose
    """The situation, as a briefing gives it."""
    advice: Sentence = ""
    victory: Sentence = ""
    defeat: Sentence = ""
    """What a debrief says came of it."""
    faction: Faction | None = None
    """In place of the sector's."""
    captain: ComputerCaptain | None = None
    """In place of the difficulty's."""
    weight: Percent = 100
    """Of the budget: less where the task is harder than the enemy."""
    turn_limit: Turns = 16
    backdrop: Annotated[str, choice(BACKDROPS)] = ""
    field: FieldSize | None = None
    centre: Point | None = None
    zones: Annotated[list[ZoneSchema], items(0, limits.ZONES, "zones")] = []
    at: Point = [0, 0]
    """The flagship's station. Its escorts form up on it."""
    objectives: Objectives = []
    enemy_objectives: Objectives = []
    friends: Annotated[list[Group], items(0, limits.GROUPS, "groups")] = []
    enemies: Annotated[list[Group], items(1, limits.GROUPS, "groups")]


class Landing(Schema):
    title: Title
    text: Prose
    victory: Sentence = ""
    defeat: Sentence = ""
    ground: Annotated[str, choice(GROUNDS)] = GROUNDS[0]
    light: Annotated[str, choice(LIGHTS)] = "gold"
    faction: Faction | None = None
    range: Annotated[str, choice(BANDS)] = "medium"
    officers: Annotated[int, whole(1, limits.POSTS)] = 3
    """The most that may go."""
    guards: Annotated[int, whole(0, limits.POSTS)] = 1
    """Hands who go with them."""
    enemy: ShortName
    leadership: Skill = 3
    crew: Crew


class Voice(Schema):
    """What a rival says."""

    greeting: Sentence
    returning: Sentence
    """On coming back. `{weapon}` is what beat them."""
    escaping: Sentence
    destroyed: Sentence
    gloating: Sentence
    """When the flagship flees or is lost."""


class Rival(Schema):
    """A sector's rival, or one phase of the boss. Their whole side plays its `orders` in an endless cycle."""

    name: ShortName
    face: FaceSeed
    marks: Annotated[list[Annotated[str, choice(MARKS)]], items(0, limits.SCARS, "marks")] = []
    faction: Faction
    ship: Key
    battle: Key
    habit: Title
    """Their orders, in words."""
    orders: Annotated[list[AnyOrder], items(1, limits.HABIT, "orders")]
    says: Voice
