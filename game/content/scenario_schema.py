"""The keys of a scenario file. Designs and rulesets, named or written in place, are checked by their own schemas."""

from typing import Annotated, Any

from pydantic import model_validator

from game import limits
from game.captains.names import CAPTAINS, DEFAULT_CAPTAIN
from game.content.designs import Description, Name, Skill, TechnologySchema, Version
from game.content.fields import VERSION, choice, items, or_just, text, whole
from game.content.map_schema import Arrival, ObjectiveSchema, Point, Turns, ZoneSchema
from game.content.modifier_schema import Flag
from game.content.tactics_schema import FieldSize
from game.content.validation import Schema
from game.content.word_fields import one_of
from game.rules.actions import ACTION_RULES, Action, actions_with
from game.rules.looks import BACKDROPS, FACTIONS
from game.rules.orders import WHOLE_BANK, Order
from game.rules.terms import ALL_MOVES, Band, Move
from game.text import listed

Bank = Annotated[int, whole(0, WHOLE_BANK)]
Count = Annotated[int, whole(1, limits.UNITS_A_SQUADRON)]
Cap = Annotated[int, whole(0, limits.CAP)]


class OrderSchema(Schema):
    action: Annotated[Action, choice(ACTION_RULES)]
    leadership: Skill = 0
    bank: Bank = 0
    move: Annotated[Move, choice(ALL_MOVES)] = "hold"
    words: Annotated[str, text(limits.SPEECH, keep_lines=True)] = ""
    to: Point | None = None

    @model_validator(mode="after")
    def _only_what_the_action_uses(self) -> "OrderSchema":
        rule = ACTION_RULES[self.action]
        if self.to and self.move != "hold":
            raise ValueError("has both a move and a point to go to; remove one")
        if (self.to or self.move != "hold") and not rule.moves:
            moving = listed(actions_with("moves"), "or")
            raise ValueError(f"only a {moving} has a move; remove it, or make the action {moving}")
        if self.words and not rule.spoken:
            spoken = listed(actions_with("spoken"), "or")
            raise ValueError(f"only a {spoken} has words; remove them, or make the action {spoken}")
        return self

    def build(self) -> Order:
        return Order(**self.model_dump())._replace(to=(self.to[0], self.to[1]) if self.to else None)


AnyOrder = Annotated[OrderSchema, or_just("action")]


class StartSchema(Schema):
    hull: Annotated[int, whole(1, 10_000_000)] | None = None
    disposition: Annotated[int, whole(1, limits.RATING + limits.SKILL)] | None = None
    bank: Bank = 0
    out: dict[str, Annotated[int, whole(0, limits.TURNS)]] | None = None


class SquadronSchema(Schema):
    ship: Any = None
    party: Any = None
    name: Name = ""
    count: Count = 1
    at: Point | None = None
    start: StartSchema | None = None
    focus: Count = 1
    orders: Annotated[list[AnyOrder], items(0, limits.ORDERS, "orders")] | None = None
    arrives: Arrival | None = None
    route: Annotated[list[Point], items(1, limits.ROUTE_POINTS, "points")] | None = None
    speed: Annotated[int, whole(1, limits.COORDINATE)] = 0
    anchored: Flag = False
    attached: Flag = False


class SideSchema(Schema):
    name: Name = ""
    captain: Annotated[str, choice(CAPTAINS)] = DEFAULT_CAPTAIN
    look: Annotated[str, choice(FACTIONS)] = ""
    technology: TechnologySchema | None = None
    credits: Cap | None = None
    logistics: Cap | None = None
    squadron_cap: Annotated[int, whole(1, limits.SQUADRONS_A_SIDE)] | None = None
    objectives: Annotated[list[ObjectiveSchema], items(0, limits.OBJECTIVES, "objectives")] | None = None
    squadrons: Annotated[list[SquadronSchema], items(1, limits.SQUADRONS_A_SIDE, "squadrons a side")]


class ScenarioSchema(Schema):
    title: Name = ""
    description: Description = ""
    rules: Any = None
    range: Annotated[Band, one_of("bands")] = ""
    turn_limit: Turns | None = None
    seed: Annotated[int, whole(0, limits.SEED)] | None = None
    field: FieldSize | None = None
    centre: Point | None = None
    backdrop: Annotated[str, choice(BACKDROPS)] = ""
    zones: Annotated[list[ZoneSchema], items(0, limits.ZONES, "zones")] | None = None
    sides: Annotated[list[SideSchema], items(2, 2, "sides")]
    version: Version = VERSION
