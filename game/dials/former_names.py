"""A dial, or its value, that calls a hull, weapon, defence or band by a name that the ruleset has changed."""

from game.content.vocabulary import STOCK_WORDS, Table, updated
from game.rules.ruleset import Ruleset

_CHOSEN_FROM: dict[str, Table] = {
    "range": "bands",
    "size": "hulls",
    "weapon": "weapons",
    "defence": "defences",
    "stopped_by": "defences",
}


def present_parts(rules: Ruleset, parts: list[str]) -> list[str]:
    """Of a dial's name, without any squadron's place."""
    match parts:
        case ["rules", "weapons", weapon, "range_dice", band]:
            return [*parts[:2], updated(rules, "weapons", weapon), parts[3], updated(rules, "bands", band)]
        case ["rules", group, word, *rest]:
            return next(
                ([*parts[:2], updated(rules, table, word), *rest] for table in STOCK_WORDS if table == group), parts
            )
        case ["first" | "second" as side, word]:
            return [side, updated(rules, "defences", updated(rules, "weapons", word))]
    return parts


def present_value(rules: Ruleset, dial: str, value: int | str) -> int | str:
    table = _CHOSEN_FROM.get(dial.rpartition(".")[2])
    return updated(rules, table, str(value)) if table else value
