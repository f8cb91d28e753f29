"""A scenario as plain data that stands alone, with its ruleset and designs written in place, and back again."""

from dataclasses import asdict
from typing import Any, NoReturn

from game import limits
from game.content.document import Node
from game.content.faults import ContentError, Fault, Field
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.text import printable


def _given(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value not in (None, "", [], {})}


def ruleset_data(rules: Ruleset) -> dict[str, Any]:
    data: dict[str, Any] = asdict(rules) | {"default_crew": [_given(member._asdict()) for member in rules.default_crew]}
    del data["bands"]["far"]["up_to"]
    return _given(data)


def design_data(design: Design) -> dict[str, Any]:
    data = asdict(design) | {"crew": [_given(member._asdict()) for member in design.crew]}
    return _given(data | ({} if design.size else {"technology": None}))


def _squadron_data(squadron: SquadronSetup) -> dict[str, Any]:
    start = asdict(squadron.start) | {"out": {str(place + 1): turns for place, turns in squadron.start.out.items()}}
    return _given(
        {
            "ship" if squadron.design.size else "party": design_data(squadron.design),
            "name": squadron.name,
            "count": squadron.count,
            "at": list(squadron.at or ()),
            "start": _given(start),
            "focus": squadron.focus,
            "orders": [_given(order._asdict()) for order in squadron.orders],
        }
    )


def _side_data(side: Side) -> dict[str, Any]:
    technology = asdict(side.technology) if side.technology else None
    return _given(
        vars(side) | {"technology": technology, "squadrons": [_squadron_data(each) for each in side.squadrons]}
    )


def scenario_data(scenario: Scenario) -> dict[str, Any]:
    return _given(
        vars(scenario) | {"rules": ruleset_data(scenario.rules), "sides": [_side_data(side) for side in scenario.sides]}
    )


def scenario_from_data(data: Any, file: str, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    return build_scenario(data_node(data, file), "Battle", overrides)


def data_node(data: Any, file: str) -> Node:
    """The data may name no other file, so reading it opens none."""
    values = 0

    def refuse(field: Field, problem: str) -> NoReturn:
        raise ContentError([Fault(file, None, field, problem)])

    def node(value: Any, field: Field) -> Node:
        nonlocal values
        values += 1
        if len(field) > limits.DEPTH or values > limits.VALUES:
            refuse((), f"over the limit of {limits.DEPTH} levels or {limits.VALUES:,} values")
        if isinstance(value, dict):
            return Node(file, None, {printable(key): node(item, (*field, key)) for key, item in value.items()})
        if field[-1:] in (("ship",), ("party",), ("rules",), ("base",)):
            refuse(field, "must be written in place: a record refers to no other file")
        return Node(
            file,
            None,
            [node(item, (*field, place)) for place, item in enumerate(value)]
            if isinstance(value, list)
            else printable(str(value)),
        )

    return node(data, ())
