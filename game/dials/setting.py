"""What each dial changes in a scenario's data."""

from dataclasses import replace
from typing import Any

from game import limits
from game.captains.speeches import LINES
from game.content.as_data import data_node
from game.content.designs import TechnologySchema, build_design
from game.content.fields import pick, whole_number
from game.content.rulesets import build_ruleset
from game.rules.actions import ACTIONS
from game.rules.design import cost, space, space_used
from game.rules.terms import DEFENCES, SKILLS, WEAPONS
from game.text import spaced

Value = int | str
Data = dict[str, Any]

SIDES = ("first", "second")
GROUPS: dict[str, str] = {
    **dict.fromkeys(map(str, WEAPONS), "weapons"),
    **dict.fromkeys(map(str, DEFENCES), "defences"),
    **{f"technology.{key}": "technology" for key in TechnologySchema.model_fields},
}
KINDS = {"weapon": "weapons", "defence": "defences"}
START = ("hull", "disposition", "bank")
SQUADRON = ("count", "focus")
DESIGN = ("size", "leadership", "defence_rating")
ORDER = ("action", "move", "led", "details")
DERIVED = ("rating", "weapon_share", "defence_share", "budget")
"""These follow from the rest, and are turned after them, in this order."""
SIDE_DIALS = (*SQUADRON, *DESIGN, *GROUPS, *KINDS, *SKILLS, *START, "captain", *ORDER, *DERIVED)


def parts_of(dial: str) -> tuple[int | None, int | None, str]:
    """Its side and its squadron's place, if it has them, and the rest of its name."""
    head, _, key = dial.partition(".")
    if head not in SIDES:
        return None, None, dial
    place, _, rest = key.partition(".")
    return (SIDES.index(head), int(place) - 1, rest) if place.isdecimal() else (SIDES.index(head), None, key)


def set_dial(data: Data, dial: str, value: Value) -> None:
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
                if key in ORDER:
                    _turn_order(squadron, key, value)
                elif key in DERIVED:
                    _turn_derived(squadron, key, whole_number(value, 0, 1_000_000), whose, data["rules"])
                else:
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
    if "party" in squadron and key in (*GROUPS, *KINDS, "size", "defence_rating", "hull"):
        raise ValueError(f"a landing party has no {spaced(key.partition('.')[0])}")
    if key in GROUPS:
        design.setdefault(GROUPS[key], {})[key.rpartition(".")[2]] = value
    elif key in KINDS:
        kind = pick(value, WEAPONS if key == "weapon" else DEFENCES)
        design[KINDS[key]] = {kind: sum(int(rating) for rating in design.get(KINDS[key], {}).values())}
    elif key in SKILLS:
        design["crew"] = [member | {key: value} for member in design.get("crew", rules["default_crew"])]
    else:
        (squadron if key in SQUADRON else design if key in DESIGN else squadron.setdefault("start", {}))[key] = value


def _turn_order(squadron: Data, key: str, value: Value) -> None:
    """The first of a `script` captain's orders. A move makes it a Maneuver, and details a Speech."""
    order = squadron.setdefault("orders", [{"action": "attack"}])[0]
    order["action"] = {"details": "speech", "move": order["action"] if value == "hold" else "maneuver"}.get(
        key, order["action"]
    )
    if key == "details":
        lines = [line for mood in LINES.values() for line in mood]
        order["words"] = " ".join(lines[: whole_number(value, 1, 18)])
    else:
        order["leadership" if key == "led" else key] = pick(value, ACTIONS) if key == "action" else value
    if order["action"] != "maneuver":
        order.pop("move", None)
    words = order.pop("words", None) or " ".join(LINES["level"])
    if order["action"] == "speech":
        order["words"] = words


def _turn_derived(squadron: Data, key: str, value: int, side: Data, ruleset: Data) -> None:
    if "party" in squadron:
        raise ValueError(f"a landing party has no {spaced(key)}")
    rules, ship = build_ruleset(data_node(ruleset, "rules"), ""), squadron["ship"]
    design = build_design(
        data_node(ship | {"technology": side.get("technology", ship["technology"])}, "ship"), rules, False
    )
    if key == "budget":
        squadron["count"] = min(limits.UNITS_A_SQUADRON, max(1, int(value / (cost(rules, design) or 1))))
        return
    group = "defences" if key == "defence_share" else "weapons"
    fitted = getattr(design, group)
    kind = max(fitted, key=fitted.__getitem__, default=(WEAPONS if group == "weapons" else DEFENCES)[0])
    if key == "rating":
        ship[group] = fitted | {kind: value}
    else:
        a_point = space_used(rules, replace(design, **{"weapons": {}, "defences": {}, group: {kind: 1}}))  # type: ignore[arg-type]
        ship[group] = {kind: int(space(rules, design) * value / 100 / (a_point or 1))}
