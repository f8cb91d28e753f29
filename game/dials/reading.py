"""Which dials a scenario has, where each stands and may go, and the scenario with some of them set."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import get_args

from game import limits
from game.captains.names import SCRIPT, THINKERS
from game.captains.speeches import MOST_LINES
from game.content.as_data import ruleset_data, scenario_data, scenario_from_data
from game.content.faults import ContentError, advice, quoted
from game.content.scenarios import Overrides
from game.content.spelling import canonical
from game.dials.rule_names import rule_name
from game.dials.setting import DERIVED, SIDES, SQUADRON, START, Data, Value, groups_of, parts_of, set_dial, side_dials
from game.errors import UserError
from game.rules.actions import ACTION_RULES, usual_action
from game.rules.design import Design, cost, space, space_used
from game.rules.opening import open_battle
from game.rules.orders import Order
from game.rules.ranges import distance_squared
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.speech import details
from game.rules.stats import SquadronStats
from game.rules.terms import MOVES, SKILLS, AtLimit, NpcDeaths, SpeechRule
from game.text import spaced

_FROM_ONE = (
    *SQUADRON,
    *START[:2],
    "turn_limit",
    "sections",
    "size_factor",
    "hit_points",
    "hit_point_multiplier",
    "orders",
)
_MOST = {
    "weapon_share": 100,
    "defence_share": 100,
    "technology": 150,
    "count": 20,
    "rules.success_on": limits.DIE_SIDES,
    "rules.again_on": limits.DIE_SIDES,
    "rules.die_sides": limits.DIE_SIDES,
    "rules.weapons": 6,
}
_TOPICS = {"rules.hulls": "Hulls", "rules.weapons": "Weapons", "rules.bands": "Range bands"}


def _choices(rules: Ruleset) -> dict[str, Iterable[str]]:
    """For each dial that is a word, the words that it may be."""
    return {
        "range": rules.bands,
        "size": rules.hulls,
        "action": ACTION_RULES,
        "move": MOVES,
        "weapon": rules.weapons,
        "defence": rules.defences,
        "stopped_by": rules.defences,
        "captain": (*THINKERS, SCRIPT),
        "npc_deaths": get_args(NpcDeaths),
        "saves_below": ("none", "1/4", "1/3", "1/2", "2/3", "3/4", "1"),
        "off_type_defence": ("square_root", "none", "1/10", "1/4", "1/3", "1/2", "1"),
        "at_limit": get_args(AtLimit),
        "speech": get_args(SpeechRule),
    }


def _leaves(data: Data, above: str) -> Iterator[tuple[str, Value]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{above}.{key}")
        elif key not in ("name", "description", "look") and isinstance(value, int | str):
            yield f"{above}.{key}", ("no", "yes")[value] if isinstance(value, bool) else value


def rule_readings(rules: Ruleset) -> dict[str, Value]:
    """Where each of a ruleset's dials stands."""
    readings = dict(_leaves(ruleset_data(rules), "rules"))
    return {dial: value for dial, value in readings.items() if getattr(rules, dial.split(".")[1]) is not None}


def dial_names(scenario: Scenario) -> list[str]:
    """All but those of single squadrons, which put a place from 1 after the side: `first.2.count`."""
    sides = [f"{side}.{key}" for side in SIDES for key in side_dials(scenario.rules)]
    return ["range", "distance", "turn_limit", *sides, *rule_readings(scenario.rules)]


def dial_named(scenario: Scenario, typed: str) -> str:
    """The dial that `typed` spells."""
    parts, names = [canonical(part) for part in typed.split(".")], dial_names(scenario)
    place = parts.pop(1) if len(parts) > 2 and parts[0] in SIDES and parts[1].isdecimal() else ""
    if ".".join(parts) not in names:
        near = [name for name in names if name.startswith(f"{parts[0]}.")]
        weapon = next(iter(scenario.rules.weapons))
        usual = ["range", "first.count", f"second.{weapon}", "first.technology.weapons", "rules.sections"]
        near = near or [name for name in names if name.endswith(f".{parts[-1]}")] or usual
        raise UserError(f"there is no dial called {quoted(typed)}; {advice('.'.join(parts), near)}")
    if place and not 1 <= int(place[:9]) <= (most := len(scenario.sides[SIDES.index(parts[0])].squadrons)):
        raise UserError(f"{quoted(typed)} names squadron {place[:9]}, but that side's are numbered 1 to {most}")
    if place:
        parts.insert(1, str(int(place[:9])))
    return ".".join(parts)


def dial_label(scenario: Scenario, dial: str) -> str:
    side, place, key = parts_of(dial)
    words = spaced(key.replace(".", " "))
    if side is None:
        return rule_name(key.removeprefix("rules.")) if key.startswith("rules.") else words.capitalize()
    whose = scenario.sides[side]
    return (
        f"{whose.name if place is None else whose.squadrons[place].name or whose.squadrons[place].design.name}: {words}"
    )


def dial_topic(scenario: Scenario, dial: str) -> str:
    """The heading under which a list of dials shows it."""
    side, _, key = parts_of(dial)
    if side is not None:
        return scenario.sides[side].name
    return _TOPICS.get(".".join(key.split(".")[:2]), "General")


def _share(rules: Ruleset, design: Design) -> float:
    return float(space_used(rules, design) / (space(rules, design) or 1))


def _stats(scenario: Scenario, side: int | None, place: int | None) -> SquadronStats:
    whose = scenario.sides[side or 0]
    return SquadronStats(scenario.rules, whose.fielded(scenario.rules, whose.squadrons[place or 0].design))


def reading(scenario: Scenario, dial: str) -> Value:
    """Where a dial stands. For a side of several squadrons, that is where it stands for the first."""
    side, place, key = parts_of(dial)
    if side is None:
        board = open_battle(scenario).board
        apart = distance_squared(board.squadrons[0].station, board.squadrons[board.nearest_enemy(0)].station)
        shared: dict[str, Value] = {
            "distance": rounded(apart**0.5),
            "turn_limit": board.turn_limit,
            "range": board.band(0, board.nearest_enemy(0)),
        }
        return (shared | rule_readings(scenario.rules))[key]
    whose = scenario.sides[side]
    squadron = whose.squadrons[place or 0]
    stats = _stats(scenario, side, place)
    design, start, order = stats.design, squadron.start, (*squadron.orders, Order(usual_action("strikes")))[0]
    readings: dict[str, Value] = {
        **dict.fromkeys(groups_of(scenario.rules), 0),
        **{str(kind): rating for kind, rating in (*design.weapons.items(), *design.defences.items())},
        **{f"technology.{name}": percent for name, percent in vars(design.technology).items()},
        **{skill: max(getattr(member, skill) for member in stats.crew) for skill in SKILLS},
        "count": squadron.count,
        "focus": squadron.focus,
        "size": design.size or "",
        "leadership": stats.leadership,
        "defence_rating": stats.defence_rating,
        "weapon": stats.weapon or "",
        "defence": max(design.defences, key=design.defences.__getitem__, default=""),
        "hull": start.hull or stats.full_hull,
        "disposition": start.disposition or stats.full_disposition,
        "bank": start.bank,
        "captain": whose.captain,
        "action": order.action,
        "move": order.move,
        "led": order.leadership,
        "details": len(details(order.words, limits.SKILL)),
        "rating": max(design.weapons.values(), default=0),
        "weapon_share": rounded(100 * _share(scenario.rules, replace(design, defences={}))),
        "defence_share": rounded(100 * _share(scenario.rules, replace(design, weapons={}))),
        "budget": math.ceil(cost(scenario.rules, design) * squadron.count),
    }
    return readings[key]


def distances(rules: Ruleset) -> range:
    """From as near as two stations may be, to well inside the farthest band."""
    far = rules.bands[rules.farthest_band].nominal + rules.spacing
    return range(rules.spacing, min(far, limits.COORDINATE) + 1, max(1, (far - rules.spacing) // 30))


def stops(scenario: Scenario, dial: str) -> list[Value]:
    """The values worth offering on a slider, in order, with the present one among them."""
    key, now = parts_of(dial)[2], reading(scenario, dial)
    last = key.rpartition(".")[2]
    if isinstance(now, str):
        return list(dict.fromkeys([*_choices(scenario.rules).get(last, ("no", "yes")), now]))
    least = -6 if ".range_dice." in key else int(last in _FROM_ONE)
    most = next((most for start, most in _MOST.items() if key.startswith(start)), max(12, 3 * now))
    if last in START[:2]:
        side, place, _ = parts_of(dial)
        stats = _stats(scenario, side, place)
        most = max(1, stats.full_hull if last == "hull" else stats.full_disposition)
    elif key in (*scenario.rules.weapons, *scenario.rules.defences, "rating"):
        most = max(2 * now, 120)
    elif key == "led":
        most = int(reading(scenario, dial.removesuffix("led") + "leadership"))
    elif key == "budget":
        return [now * each // int(reading(scenario, dial.removesuffix(key) + "count")) for each in range(1, 21)]
    elif key == "details":
        return list(range(1, min(MOST_LINES, scenario.rules.most_details) + 1))
    elif key == "distance":
        return sorted({*distances(scenario.rules), now})
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500, 1000, 100_000) if (most - least) / step <= 30)
    values = sorted({*range(max(least, step) if least > 0 else least, most + 1, step), now})
    while values[0] != now and not _allowed(scenario, dial, values[0]):
        del values[0]
    while values[-1] != now and not _allowed(scenario, dial, values[-1]):
        del values[-1]
    return list(values)


def _allowed(scenario: Scenario, dial: str, value: int) -> bool:
    try:
        turned(scenario, {dial: value})
    except UserError:
        return False
    return True


def _lateness(dial: str) -> int:
    key = parts_of(dial)[2]
    return DERIVED.index(key) if key in DERIVED else -2 if key == "rules.die_sides" else -1


def turned(scenario: Scenario, settings: Mapping[str, Value]) -> Scenario:
    """The scenario with its dials set, checked as a file is. What outgrows its hull or its cap is given room."""
    data = scenario_data(scenario)
    told = ", ".join(f"{dial}={str(value)[:60]}" for dial, value in settings.items())
    try:
        for dial, value in sorted(settings.items(), key=lambda each: _lateness(each[0])):
            set_dial(data, scenario.rules, dial, value)
        return scenario_from_data(data, told, Overrides(stretch=True))
    except ContentError as error:
        raise UserError(f"{told}: {error.faults[0].field[-1]} {error.faults[0].problem}") from None
    except ValueError as error:
        raise UserError(f"{told}: {error}") from None
