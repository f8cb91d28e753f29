"""A ruleset's tactical keys. Each is off unless it is set, and `no` turns off one that a base has set."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any, get_args

from pydantic import Field as Default

from game import limits
from game.content.faults import Flaw
from game.content.fields import OwnName, choice, items, named, or_off, whole
from game.content.modifier_schema import Flag, Modifiers, built, modifier_flaws, modifiers_data
from game.content.validation import Schema
from game.rules.looks import TERRAIN
from game.rules.ruleset import FlankRule, MoveDistance, Ruleset, ZoneKind
from game.rules.terms import AtLimit, SpeechRule

OFF = "no"
Length = Annotated[int, whole(0, limits.COORDINATE)]
FieldSize = Annotated[
    list[Annotated[int, whole(100, 2 * limits.COORDINATE)]], items(2, 2, "numbers, as [width, height]")
]


class MoveDistanceSchema(Schema):
    base: Length
    per_success: Length
    most: Annotated[int, whole(1, limits.COORDINATE)]


class FlankSchema(Schema):
    beyond: Annotated[int, whole(1, 179, "°")]
    dice: Annotated[int, whole(-limits.SKILL, limits.SKILL)]


class ZoneKindSchema(Schema):
    solid: Flag = False
    shakes: Annotated[int, whole(0, limits.SKILL), or_off(0)] = 0
    modifiers: Modifiers | None = None
    look: Annotated[str, choice(TERRAIN)] = ""


class TacticsSchema(Schema):
    crew_cost: Annotated[int, whole(0, 100_000), or_off(0)] = 0
    spill_fire: Flag = False
    modifiers: Modifiers | None = None
    field: Annotated[FieldSize | None, or_off()] = None
    move_distance: Annotated[MoveDistanceSchema | None, or_off()] = None
    flank: Annotated[FlankSchema | None, or_off()] = None
    terrain: Annotated[
        dict[OwnName, Annotated[ZoneKindSchema | None, or_off()]],
        named(0, limits.ZONE_KINDS, "kinds of terrain"),
        or_off({}),
    ] = Default(default_factory=dict)
    withdraw_turns: Annotated[int, whole(0, 10), or_off(0)] = 0
    at_limit: Annotated[AtLimit, choice(get_args(AtLimit)), or_off("draw")] = "draw"
    quiet_turns: Annotated[int, whole(0, limits.TURNS), or_off(0)] = 0
    speech: Annotated[SpeechRule, choice(get_args(SpeechRule)), or_off("details")] = "details"
    speech_dice: Annotated[int, whole(0, limits.SKILL)] = 3

    def tactics(self) -> dict[str, Any]:
        """Those of its keys whose values a `Ruleset` holds in another form."""
        kinds = {name: kind for name, kind in self.terrain.items() if kind}
        return {
            "modifiers": built(self.modifiers),
            "field": self.field and tuple(self.field),
            "move_distance": self.move_distance and MoveDistance(**dict(self.move_distance)),
            "flank": self.flank and FlankRule(**dict(self.flank)),
            "terrain": {
                name: ZoneKind(kind.solid, kind.shakes, built(kind.modifiers), kind.look)
                for name, kind in kinds.items()
            },
        }


def tactics_data(rules: Ruleset) -> dict[str, Any]:
    """The reverse of `TacticsSchema.tactics`."""

    def kind_data(kind: ZoneKind) -> dict[str, Any]:
        data = {"solid": kind.solid, "shakes": kind.shakes, "modifiers": modifiers_data(kind.modifiers)}
        return data | ({"look": kind.look} if kind.look else {})

    return {
        "modifiers": modifiers_data(rules.modifiers),
        "field": list(rules.field) if rules.field else OFF,
        "move_distance": asdict(rules.move_distance) if rules.move_distance else OFF,
        "flank": asdict(rules.flank) if rules.flank else OFF,
        "terrain": {name: kind_data(kind) for name, kind in rules.terrain.items()},
    }


def tactics_flaws(rules: Ruleset) -> Iterator[Flaw]:
    yield from modifier_flaws(rules, rules.modifiers)
    for name, kind in rules.terrain.items():
        yield from modifier_flaws(rules, kind.modifiers, ("terrain", name))
        for place, modifier in enumerate(kind.modifiers):
            if not {"through", "inside"} & dict(modifier.when).keys():
                problem = f"would hold all over the map; add 'through: {name}' or 'inside: {name}' to its 'when'"
                yield ("terrain", name, "modifiers", place), problem
    for place, member in enumerate(rules.default_crew):
        yield from modifier_flaws(rules, member.modifiers, ("default_crew", place))
    if (move := rules.move_distance) and not move.base + move.per_success:
        yield ("move_distance", "base"), "must be more than 0 where per_success is 0, or nothing could move"
