"""Dials: names such as `first.beam` for the values in a scenario that a sweep, a lesson or the sandbox can turn."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from game.captains import SCRIPT, THINKERS
from game.content.designs import SKILLS, TechnologySchema
from game.content.embedding import scenario_data, scenario_from_data
from game.content.faults import ContentError, advice, quoted
from game.content.fields import pick
from game.content.scenarios import Overrides
from game.content.spelling import canonical
from game.errors import UserError
from game.rules.force import Force
from game.rules.opening import open_battle
from game.rules.ranges import distance_squared
from game.rules.rounding import rounded
from game.rules.scenario import Scenario
from game.rules.terms import BANDS, DEFENCES, SIZES, WEAPONS, NpcDeaths
from game.text import spaced

Value = int | str
Data = dict[str, Any]

SIDES = ("first", "second")
_GROUPS: dict[str, str] = {
    **dict.fromkeys(map(str, WEAPONS), "weapons"),
    **dict.fromkeys(map(str, DEFENCES), "defences"),
    **{f"technology.{key}": "technology" for key in TechnologySchema.model_fields},
}
_KINDS = {"weapon": "weapons", "defence": "defences"}
_START = ("hull", "disposition", "bank")
_SQUADRON = ("count", "focus")
_DESIGN = ("size", "leadership", "defence_rating")
SIDE_DIALS = (*_SQUADRON, *_DESIGN, *_GROUPS, *_KINDS, *SKILLS, *_START, "captain")


_CHOICES: dict[str, tuple[str, ...]] = {
    "range": BANDS,
    "size": SIZES,
    "weapon": WEAPONS,
    "defence": DEFENCES,
    "stopped_by": DEFENCES,
    "captain": (*THINKERS, SCRIPT),
    "npc_deaths": get_args(NpcDeaths),
}
_FROM_ONE = (
    *_SQUADRON,
    *_START[:2],
    "turn_limit",
    "sections",
    "size_factor",
    "hit_points",
    "hit_point_multiplier",
    "orders",
)
_MOST = {"technology": 150, "count": 20, "rules.success_on": 10, "rules.again_on": 10, "rules.weapons": 6}


def _rule_dials(data: Data, above: str) -> Iterator[str]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _rule_dials(value, f"{above}.{key}")
        elif not isinstance(value, list) and key not in ("name", "description"):
            yield f"{above}.{key}"


def dial_names(scenario: Scenario) -> list[str]:
    """All but those of single squadrons, which put a place from 1 after the side: `first.2.count`."""
    sides = [f"{side}.{key}" for side in SIDES for key in SIDE_DIALS]
    return ["range", "distance", "turn_limit", *sides, *_rule_dials(scenario_data(scenario)["rules"], "rules")]


def dial_named(scenario: Scenario, typed: str) -> str:
    """The dial that `typed` spells."""
    parts, names = [canonical(part) for part in typed.split(".")], dial_names(scenario)
    place = parts.pop(1) if len(parts) > 2 and parts[0] in SIDES and parts[1].isdecimal() else ""
    if ".".join(parts) not in names:
        near = [name for name in names if name.startswith(f"{parts[0]}.")]
        usual = ["range", "first.count", "second.beam", "first.technology.weapons", "rules.sections"]
        near = near or [name for name in names if name.endswith(f".{parts[-1]}")] or usual
        raise UserError(f"there is no dial called {quoted(typed)}; {advice('.'.join(parts), near)}")
    if place and not 1 <= int(place[:9]) <= (most := len(scenario.sides[SIDES.index(parts[0])].squadrons)):
        raise UserError(f"{quoted(typed)} names squadron {place[:9]}, but that side's are numbered 1 to {most}")
    return ".".join([parts[0], *[str(int(place[:9] or 0))] * bool(place), *parts[1:]])


def parts_of(dial: str) -> tuple[int | None, int | None, str]:
    """Its side and its squadron's place, if it has them, and the rest of its name."""
    head, _, key = dial.partition(".")
    if head not in SIDES:
        return None, None, dial
    place, _, rest = key.partition(".")
    return (SIDES.index(head), int(place) - 1, rest) if place.isdecimal() else (SIDES.index(head), None, key)


def dial_label(scenario: Scenario, dial: str) -> str:
    side, place, key = parts_of(dial)
    words = spaced(key.removeprefix("rules.").replace(".", " "))
    if side is None:
        return words.capitalize()
    whose = scenario.sides[side]
    return (
        f"{whose.name if place is None else whose.squadrons[place].name or whose.squadrons[place].design.name}: {words}"
    )


def reading(scenario: Scenario, dial: str) -> Value:
    """Where a dial stands. For a side of several squadrons, that is where it stands for the first."""
    (side, place, key), value = parts_of(dial), scenario_data(scenario)
    if side is None:
        board = open_battle(scenario).board
        apart = distance_squared(board.squadrons[0].station, board.squadrons[board.nearest_enemy(0)].station)
        value |= {"distance": rounded(apart**0.5), "turn_limit": board.turn_limit}
        value["range"] = board.band(0, board.nearest_enemy(0))
        for part in key.split("."):
            value = value[part]
        return ("no", "yes")[value] if isinstance(value, bool) else value  # type: ignore[return-value]
    whose = scenario.sides[side]
    squadron = whose.squadrons[place or 0]
    force = Force(scenario.rules, whose.fielded(scenario.rules, squadron.design))
    design, start = force.design, squadron.start
    readings: dict[str, Value] = {
        **dict.fromkeys(_GROUPS, 0),
        **{str(kind): rating for kind, rating in (*design.weapons.items(), *design.defences.items())},
        **{f"technology.{name}": percent for name, percent in vars(design.technology).items()},
        **{skill: max(getattr(member, skill) for member in force.crew) for skill in SKILLS},
        "count": squadron.count,
        "focus": squadron.focus,
        "size": design.size or "",
        "leadership": force.leadership,
        "defence_rating": force.defence_rating,
        "weapon": force.weapon or "",
        "defence": max(design.defences, key=design.defences.__getitem__, default=""),
        "hull": start.hull or force.full_hull,
        "disposition": start.disposition or force.full_disposition,
        "bank": start.bank,
        "captain": whose.captain,
    }
    return readings[key]


def stops(scenario: Scenario, dial: str) -> list[Value]:
    """The values worth offering on a slider, in order, with the present one among them."""
    key, now = parts_of(dial)[2], reading(scenario, dial)
    last = key.rpartition(".")[2]
    if isinstance(now, str):
        return list(("no", "yes") if now in ("no", "yes") else _CHOICES[last])
    least = -6 if ".range_dice." in key else int(last in _FROM_ONE)
    most = next((most for start, most in _MOST.items() if key.startswith(start)), max(12, 3 * now))
    if last in _START[:2]:
        side, place, _ = parts_of(dial)
        whose = scenario.sides[side or 0]
        force = Force(scenario.rules, whose.fielded(scenario.rules, whose.squadrons[place or 0].design))
        most = max(1, force.full_hull if last == "hull" else force.full_disposition)
    elif key in (*WEAPONS, *DEFENCES):
        most = max(2 * now, 120)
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


def turned(scenario: Scenario, settings: Mapping[str, Value]) -> Scenario:
    """The scenario with its dials set, checked as a file is. What outgrows its hull or its cap is given room."""
    data = scenario_data(scenario)
    told = ", ".join(f"{dial}={str(value)[:60]}" for dial, value in settings.items())
    try:
        for dial, value in settings.items():
            _turn(data, dial, value)
        return scenario_from_data(data, told, Overrides(stretch=True))
    except ContentError as error:
        raise UserError(f"{told}: {error.faults[0].field[-1]} {error.faults[0].problem}") from None
    except ValueError as error:
        raise UserError(f"{told}: {error}") from None


def _turn(data: Data, dial: str, value: Value) -> None:
    side, place, key = parts_of(dial)
    squadrons = [squadron for each in data["sides"] for squadron in each["squadrons"]]
    if side is not None:
        whose = data["sides"][side]
        if key == "captain":
            whose[key] = value
        elif key.startswith("technology.") and "technology" in whose:
            whose["technology"][key.partition(".")[2]] = value
        else:
            for squadron in whose["squadrons"] if place is None else [whose["squadrons"][place]]:
                _turn_squadron(squadron, key, value, data["rules"])
    elif key == "distance":
        if len(squadrons) > 2:
            raise ValueError("distance needs one squadron a side; turn range instead")
        squadrons[0]["at"], squadrons[1]["at"] = [0, 0], [value, 0]
    else:
        for squadron in squadrons if key == "range" else ():
            squadron.pop("at", None)
        *above, last = key.split(".")
        for part in above:
            data = data[part]
        data[last] = value


def _turn_squadron(squadron: Data, key: str, value: Value, rules: Data) -> None:
    design = squadron.get("ship") or squadron["party"]
    if "party" in squadron and key in (*_GROUPS, *_KINDS, "size", "defence_rating", "hull"):
        raise ValueError(f"a landing party has no {spaced(key.partition('.')[0])}")
    if key in _GROUPS:
        design.setdefault(_GROUPS[key], {})[key.rpartition(".")[2]] = value
    elif key in _KINDS:
        kind = pick(value, WEAPONS if key == "weapon" else DEFENCES)
        design[_KINDS[key]] = {kind: sum(int(rating) for rating in design.get(_KINDS[key], {}).values())}
    elif key in SKILLS:
        design["crew"] = [member | {key: value} for member in design.get("crew", rules["default_crew"])]
    else:
        (squadron if key in _SQUADRON else design if key in _DESIGN else squadron.setdefault("start", {}))[key] = value
