"""A scenario's zones and objectives, as a file gives them."""

from typing import Annotated, Any

from pydantic import BeforeValidator, create_model, model_validator

from game import limits
from game.content.faults import quoted
from game.content.fields import items, text, whole, whole_number
from game.content.modifier_schema import Word
from game.content.validation import Schema
from game.rules.objectives import OBJECTIVE_KINDS, USUAL_RADIUS, Objective, ObjectiveKind
from game.rules.zones import Zone
from game.text import listed

Point = Annotated[list[Annotated[int, whole(-limits.COORDINATE, limits.COORDINATE)]], items(2, 2, "numbers, as [x, y]")]
Radius = Annotated[int, whole(limits.LEAST_RADIUS, limits.RADIUS)]
Turns = Annotated[int, whole(1, limits.TURNS)]
SquadronName = Annotated[str, text(limits.NAME + 4, least=1)]
"""With room for the letter that tells it from others of its name."""
_GOES_WITH: dict[ObjectiveKind, tuple[str, ...]] = {
    "destroy": (),
    "protect": ("at_least",),
    "reach": ("with", "radius"),
    "hold": ("turns", "radius"),
    "survive": (),
}


class ZoneSchema(Schema):
    kind: Word
    at: Point
    radius: Radius

    def build(self) -> Zone:
        return Zone(self.kind, (self.at[0], self.at[1]), self.radius)


class _ObjectiveKeys(Schema):
    destroy: SquadronName | None = None
    protect: SquadronName | None = None
    reach: Point | None = None
    hold: Point | None = None
    survive: Turns | None = None
    at_least: Annotated[int, whole(1, limits.UNITS_A_SQUADRON)] | None = None
    radius: Radius | None = None
    turns: Turns | None = None


_KEYWORD: dict[str, Any] = {"with": (SquadronName | None, None)}


class ObjectiveSchema(create_model("Keys", __base__=_ObjectiveKeys, **_KEYWORD)):  # type: ignore[misc]
    @model_validator(mode="after")
    def _is_of_one_kind(self) -> "ObjectiveSchema":
        kinds = [kind for kind in OBJECTIVE_KINDS if kind in self.model_fields_set]
        if len(kinds) != 1:
            raise ValueError(f"needs exactly one of {listed(OBJECTIVE_KINDS, 'or')}; list each objective on its own")
        if stray := sorted(self.model_fields_set - {kinds[0], *_GOES_WITH[kinds[0]]}):
            takes = listed(_GOES_WITH[kinds[0]]) if _GOES_WITH[kinds[0]] else "no other key"
            raise ValueError(f"'{kinds[0]}' takes {takes}; remove {listed(stray)}")
        if self.hold and not self.turns:
            raise ValueError("'hold' needs a number of turns; add 'turns: 4'")
        return self

    def build(self) -> Objective:
        kind = next(kind for kind in OBJECTIVE_KINDS if kind in self.model_fields_set)
        name, at = self.destroy or self.protect or getattr(self, "with") or "", self.reach or self.hold
        radius, turns = self.radius or USUAL_RADIUS.get(kind, 0), self.turns or self.survive or 0
        return Objective(kind, name, at and (at[0], at[1]), radius, turns, self.at_least or int(kind == "protect"))


def objective_data(objective: Objective) -> dict[str, Any]:
    kind, name, at, radius, turns, at_least = objective
    given = {"with": name, "radius": radius, "turns": turns, "at_least": at_least}
    return {kind: list(at) if at else name or turns} | {key: given[key] for key in _GOES_WITH[kind] if given[key]}


_ARRIVAL = "must be a turn, as 'arrives: 4', or a squadron's going, as 'arrives: {after: Maw}'"


class ArrivalSchema(Schema):
    turn: Turns | None = None
    after: SquadronName | None = None

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> "ArrivalSchema":
        if (self.turn is None) == (self.after is None):
            raise ValueError(_ARRIVAL)
        return self


def _turn_or_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    if not isinstance(value, str) or not value.strip().lstrip("+-").isdecimal():
        raise ValueError(f"{_ARRIVAL}; not {quoted(value)}")
    return {"turn": whole_number(value, 1, limits.TURNS)}


Arrival = Annotated[ArrivalSchema, BeforeValidator(_turn_or_keys)]
