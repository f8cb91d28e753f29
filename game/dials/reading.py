"""Which dials a scenario has, where each stands and may go, and the scenario with some of them set."""

import math
from collections.abc import Mapping
from dataclasses import replace

from game import limits
from game.captains.speeches import MOST_LINES
from game.content.as_data import scenario_data, scenario_from_data
from game.content.faults import ContentError, advice, quoted
from game.content.scenarios import Overrides
from game.content.spelling import canonical
from game.dials.caps import fitted_to_caps, scale_to_technology
from game.dials.former_names import present_parts, present_value
from game.dials.places import is_place, is_station, place_reading, placed, written
from game.dials.rule_dials import SWITCHED, rule_readings
from game.dials.rule_names import rule_name, rule_topic
from game.dials.setting import (
    CAPS,
    DERIVED,
    PLACES,
    SIDES,
    START,
    Value,
    groups_of,
    parts_of,
    set_dial,
    side_dials,
)
from game.dials.spans import FROM_ONE, MOST, choices
from game.errors import UserError
from game.rules.actions import usual_action
from game.rules.design import Design, cost, space, space_used
from game.rules.opening import open_battle
from game.rules.orders import Order
from game.rules.ranges import distance_squared
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.speech import details
from game.rules.stats import SquadronStats
from game.rules.terms import SKILLS
from game.text import spaced


def dial_names(scenario: Scenario) -> list[str]:
    """All but `PLACES`, and those of single squadrons, which put a place from 1 after the side: `first.2.count`."""
    return [*_battle_dials(scenario), *rule_readings(scenario.rules)]


def _battle_dials(scenario: Scenario) -> list[str]:
    sides = [f"{side}.{key}" for side in SIDES for key in side_dials(scenario.rules)]
    return ["range", "distance", "turn_limit", *sides]


def dial_named(scenario: Scenario, typed: str) -> str:
    """The dial that `typed` spells."""
    parts, names = [canonical(part) for part in typed.split(".")], _battle_dials(scenario)
    names += [f"{side}.{key}" for side in SIDES for key in PLACES]
    place = parts.pop(1) if len(parts) > 2 and parts[0] in SIDES and parts[1].isdecimal() else ""
    if ".".join(parts) not in names:  # the ruleset's are slow to list
        names = dial_names(scenario)
    parts = parts if ".".join(parts) in names else present_parts(scenario.rules, parts)
    if ".".join(parts) not in names:
        group = parts[1] if parts[0] == "rules" and parts[2:] else ""
        if group in (*SWITCHED, "terrain", "modifiers") and not getattr(scenario.rules, group):
            raise UserError(f"{scenario.rules.name} has no {group} to turn; use rules that do, such as tactical")
        near = [name for name in names if name.startswith(f"{parts[0]}.")]
        weapon = next(iter(scenario.rules.weapons))
        usual = ["range", "first.count", f"second.{weapon}", "first.technology.weapons", "rules.sections"]
        near = near or [name for name in names if name.endswith(f".{parts[-1]}")] or usual
        raise UserError(f"there is no dial called {quoted(typed)}; {advice('.'.join(parts), near)}")
    if place and parts[1] in CAPS:
        raise UserError(f"{parts[1]} is a whole side's; turn {parts[0]}.{parts[1]}")
    if place and not 1 <= int(place[:9]) <= (most := len(scenario.sides[SIDES.index(parts[0])].squadrons)):
        raise UserError(f"{quoted(typed)} names squadron {place[:9]}, but that side's are numbered 1 to {most}")
    if place:
        parts.insert(1, str(int(place[:9])))
    return ".".join(parts)


def dial_label(scenario: Scenario, dial: str) -> str:
    side, place, key = parts_of(dial)
    words = (
        ("station" if is_station(dial) else "goal") if is_place(scenario.rules, dial) else spaced(key.replace(".", " "))
    )
    if side is None:
        return rule_name(scenario.rules, key.removeprefix("rules.")) if key.startswith("rules.") else words.capitalize()
    whose = scenario.sides[side]
    return (
        f"{whose.name if place is None else whose.squadrons[place].name or whose.squadrons[place].design.name}: {words}"
    )


def dial_topic(scenario: Scenario, dial: str) -> str:
    """The heading under which a list of dials shows it."""
    side, _, key = parts_of(dial)
    if side is not None:
        return scenario.sides[side].name
    return rule_topic(key.removeprefix("rules."))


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
        return shared[key] if key in shared else rule_readings(scenario.rules)[key]
    if is_place(scenario.rules, dial):
        return written(place_reading(scenario, dial))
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
        "details": len(details(order.words, limits.SKILL, scenario.rules.speech == "counted")),
        "rating": max(design.weapons.values(), default=0),
        "weapon_share": rounded(100 * _share(scenario.rules, replace(design, defences={}))),
        "defence_share": rounded(100 * _share(scenario.rules, replace(design, weapons={}))),
        "budget": math.ceil(cost(scenario.rules, design) * squadron.count),
        "credits": whose.credits or math.ceil(whose.credits_used(scenario.rules)),
        "logistics": whose.logistics or whose.logistics_used(scenario.rules),
        "squadron_cap": whose.squadron_cap or len(whose.bought),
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
        return list(dict.fromkeys([*choices(scenario.rules).get(last, ("no", "yes")), now]))
    least = min(-6, now) if ".range_dice." in key or last == "dice" else int(last in FROM_ONE)
    most = next((most for start, most in MOST.items() if key.startswith(start)), max(12, 3 * now))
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
    elif key in CAPS:
        least, most = (max(1, now // 4), 3 * now) if key != "squadron_cap" else (1, max(now, 12))
    elif last == "dice":
        most = max(6, now)
    elif key == "details":
        return list(range(1, min(MOST_LINES, scenario.rules.most_details) + 1))
    elif key == "distance":
        return sorted({*distances(scenario.rules), now})
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500, 1000, 100_000) if (most - least) / step <= 30)
    values = sorted({*range(math.ceil(least / step) * step, most + 1, step), now})
    while values[0] != now and not _allowed(scenario, dial, values[0]):
        del values[0]
    while values[-1] != now and not _allowed(scenario, dial, values[-1]):
        del values[-1]
    return list(values)


def _allowed(scenario: Scenario, dial: str, value: int) -> bool:
    try:
        changed = turned(scenario, {dial: value})
    except UserError:
        return False
    return parts_of(dial)[2] not in CAPS or reading(changed, dial) == value


def _lateness(dial: str) -> int:
    key = parts_of(dial)[2]
    return DERIVED.index(key) if key in DERIVED else -2 if key == "rules.die_sides" else -1


def turned(scenario: Scenario, settings: Mapping[str, Value], refit: bool = False) -> Scenario:
    """The scenario with its dials set, checked as a file is. What outgrows its hull or its cap is given room.

    With `refit`, each fleet spends what technology and prices save it, and keeps within its caps.
    """
    places = {dial: value for dial, value in settings.items() if is_place(scenario.rules, dial)}
    return placed(_refitted(scenario, {dial: settings[dial] for dial in settings if dial not in places}, refit), places)


def _refitted(scenario: Scenario, settings: Mapping[str, Value], refit: bool) -> Scenario:
    new_rules = any(dial.startswith("rules.") for dial in settings)  # if not, they need not be read and checked again
    data, stretch = scenario_data(scenario, new_rules), Overrides(None if new_rules else scenario.rules, stretch=True)
    told = ", ".join(f"{dial}={str(value)[:60]}" for dial, value in settings.items())
    dials = sorted(settings, key=_lateness)
    try:
        for dial in (each for each in dials if _lateness(each) < 0):
            set_dial(data, scenario.rules, dial, present_value(scenario.rules, dial, settings[dial]))
        if refit:
            scale_to_technology(data, scenario_data(scenario, with_rules=False))
        for dial in (each for each in dials if _lateness(each) >= 0):
            set_dial(data, scenario.rules, dial, present_value(scenario.rules, dial, settings[dial]))
        changed = scenario_from_data(data, told, stretch)
        if refit or any(parts_of(dial)[2] in CAPS for dial in dials):
            return scenario_from_data(scenario_data(fitted_to_caps(changed, scenario, settings, refit)), told, stretch)
        return changed
    except ContentError as error:
        raise UserError(f"{told}: {error.faults[0].field[-1]} {error.faults[0].problem}") from None
    except ValueError as error:
        raise UserError(f"{told}: {error}") from None
