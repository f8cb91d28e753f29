"""A ruleset's dials, each named by its place in a file. A list's items are numbered from 1."""

from collections.abc import Iterator
from typing import Any

from game.content.as_data import ruleset_data
from game.content.fields import pick
from game.content.rulesets import stock_ruleset
from game.content.tactics_schema import OFF
from game.rules.ruleset import Ruleset

SWITCHED = ("field", "move_distance", "flank")
"""Groups of numbers that a dial of the same name turns off, or on with the numbers of `tactical`."""
_FIELD = ("width", "height")
_NO_DIALS = ("name", "description", "look", "was", "default_crew", "defences", "roll", "when")


def _leaves(data: Any, dial: str) -> Iterator[tuple[str, int | str]]:
    if isinstance(data, dict | list):
        keys = data if isinstance(data, dict) else _FIELD if dial == "rules.field" else range(1, len(data) + 1)
        users_words = dial.removeprefix("rules.") in ("hulls", "weapons", "bands", "terrain")
        for key, value in zip(keys, data.values() if isinstance(data, dict) else data, strict=True):
            if users_words or dial.endswith(".range_dice") or key not in _NO_DIALS:
                yield from _leaves(value, f"{dial}.{key}")
    elif isinstance(data, int | str):
        yield dial, (OFF, "yes")[data] if isinstance(data, bool) else data


def rule_readings(rules: Ruleset) -> dict[str, int | str]:
    """Where each of a ruleset's dials stands."""
    readings: dict[str, int | str] = {}
    for key, value in ruleset_data(rules).items():
        if key in SWITCHED:
            readings[f"rules.{key}"] = "yes"
        readings.update(_leaves({key: value}, "rules"))
    return readings


def set_rule(rules: dict[str, Any], key: str, value: int | str) -> None:
    """`rules` is a ruleset's data, and `key` a dial's name after `rules.`."""
    *above, last = key.split(".")
    if key in SWITCHED:
        usual = ruleset_data(stock_ruleset("tactical"))[key] if rules[key] == OFF else rules[key]
        rules[key] = OFF if pick(value, (OFF, "yes")) == OFF else usual
        return
    data: Any = rules
    for part in above:
        data = data[int(part) - 1 if isinstance(data, list) else part]
    if data != OFF:  # another dial may have turned its group off
        data[_FIELD.index(last) if above == ["field"] else last] = value
