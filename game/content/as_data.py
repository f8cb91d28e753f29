"""A scenario as plain data that stands alone, with its ruleset and designs written in place, and back again."""

import unicodedata
from typing import Any, NoReturn

from game import limits
from game.content.document import Node
from game.content.faults import ContentError, Fault, Field
from game.content.map_schema import objective_data
from game.content.modifier_schema import modifiers_data
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.content.table_schema import tables_data
from game.content.tactics_schema import tactics_data
from game.rules.crew import Member
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.text import printable


def _given(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value not in (None, "", [], {})}


def member_data(member: Member) -> dict[str, Any]:
    return _given(member._asdict() | {"modifiers": modifiers_data(member.modifiers)})


def ruleset_data(rules: Ruleset) -> dict[str, Any]:
    data: dict[str, Any] = vars(rules) | {"default_crew": [member_data(member) for member in rules.default_crew]}
    shares = {key: str(data[key] or "none") for key in ("saves_below", "off_type_defence")}
    del data["named_defences"]
    return _given(data) | shares | tables_data(rules) | tactics_data(rules)


def design_data(design: Design) -> dict[str, Any]:
    data = vars(design) | {
        "weapons": dict(design.weapons),
        "defences": dict(design.defences),
        "technology": dict(vars(design.technology)),
        "crew": [member_data(member) for member in design.crew],
        "modifiers": modifiers_data(design.modifiers),
    }
    return _given(data | ({} if design.size else {"technology": None}))


def _squadron_data(squadron: SquadronSetup) -> dict[str, Any]:
    start = vars(squadron.start) | {"out": {str(place + 1): turns for place, turns in squadron.start.out.items()}}
    return _given(
        {
            "ship" if squadron.design.size else "party": design_data(squadron.design),
            "name": squadron.name,
            "count": squadron.count,
            "at": list(squadron.at or ()),
            "start": _given(start),
            "focus": squadron.focus,
            "orders": [_given(order._asdict() | {"to": list(order.to or ())}) for order in squadron.orders],
            "arrives": {"after": squadron.arrives} if isinstance(squadron.arrives, str) else squadron.arrives,
            "route": [list(point) for point in squadron.route],
            "speed": squadron.speed or None,
            "anchored": squadron.anchored or None,
            "attached": squadron.attached or None,
        }
    )


def _side_data(side: Side) -> dict[str, Any]:
    technology = dict(vars(side.technology)) if side.technology else None
    objectives, squadrons = list(map(objective_data, side.objectives)), list(map(_squadron_data, side.squadrons))
    return _given(vars(side) | {"technology": technology, "objectives": objectives, "squadrons": squadrons})


def scenario_data(scenario: Scenario, with_rules: bool = True) -> dict[str, Any]:
    ground = {
        "zones": [zone._asdict() | {"at": list(zone.at)} for zone in scenario.zones],
        "field": list(scenario.field or ()),
        "centre": list(scenario.centre or ()),
    }
    sides = [_side_data(side) for side in scenario.sides]
    rules = ruleset_data(scenario.rules) if with_rules else None
    return _given(vars(scenario) | {"rules": rules, "sides": sides} | ground)


def scenario_from_data(data: Any, file: str, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    return build_scenario(data_node(data, file), "Battle", overrides)


def data_node(data: Any, file: str) -> Node:
    """The data may name no other file, so reading it opens none."""
    return _Converter(file).node(data, ())


def _may_name_a_file(field: Field) -> bool:
    """The same keys elsewhere, as in `move_distance` or as a ruleset's own words, are not references."""
    in_a_squadron = len(field) == 5 and field[2] == "squadrons" and field[4] in ("ship", "party")
    return in_a_squadron or field in (("rules",), ("base",), ("rules", "base"))


class _Converter:
    def __init__(self, file: str) -> None:
        self.file = file
        self.values = self.characters = 0
        self.texts: dict[str, str] = {}
        """The printable form of each text that has been met."""

    def node(self, value: Any, field: Field) -> Node:
        self.values += 1
        if len(field) > limits.DEPTH or self.values > limits.EMBEDDED_VALUES:
            self._refuse((), f"over the limit of {limits.DEPTH} levels or {limits.EMBEDDED_VALUES:,} values")
        if isinstance(value, dict):
            children = {self._text(key): self.node(item, (*field, key)) for key, item in value.items()}
            return Node(self.file, None, children)
        key = field[-1] if field else ""
        if _may_name_a_file(field):
            self._refuse(field, "must be written in place: a record refers to no other file")
        if isinstance(value, list):
            return Node(self.file, None, [self.node(item, (*field, place)) for place, item in enumerate(value)])
        text = self._text(str(value))
        if key in ("name", "title", "post"):  # one that came from a file's name may be too long to be written in a file
            text = unicodedata.normalize("NFC", text)[: limits.NAME]
        return Node(self.file, None, text)

    def _text(self, text: str) -> str:
        if text not in self.texts:
            self.characters += len(text)
            if self.characters > limits.EMBEDDED_TEXT:
                self._refuse((), f"over the limit of {limits.EMBEDDED_TEXT:,} characters in a scenario")
            self.texts[text] = printable(text)
        return self.texts[text]

    def _refuse(self, field: Field, problem: str) -> NoReturn:
        raise ContentError([Fault(self.file, None, field, problem)])
