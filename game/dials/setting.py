"""What each dial changes in a scenario's data."""

from dataclasses import replace
from typing import Any

from game import limits
from game.captains.speeches import LINES, MOST_LINES
from game.content.as_data import data_node, member_data
from game.content.designs import TechnologySchema, build_design
from game.content.die_faces import FACE_KEYS, faces_for
from game.content.fields import pick, whole_number
from game.content.rulesets import build_ruleset
from game.dials.rule_dials import set_rule
from game.rules.actions import ACTION_RULES, usual_action
from game.rules.design import cost, space, space_used
from game.rules.ruleset import Ruleset
from game.rules.terms import SKILLS
from game.text import spaced

Value = int | str
Data = dict[str, Any]

SIDES = ("first", "second")
KINDS = {"weapon": "weapons", "defence": "defences"}
START = ("hull", "disposition", "bank")
SQUADRON = ("count", "focus")
DESIGN = ("size", "leadership", "defence_rating")
ORDER = ("action", "move", "led", "details")
DERIVED = ("rating", "weapon_share", "defence_share", "budget")
"""These follow from the rest, and are set after them, in this order."""
CAPS = ("credits", "logistics", "squadron_cap")
"""These are a whole side's, and its fleet is fitted to them last of all."""
PLACES = ("at", "to")
"""A squadron's station, and its Maneuver's point. `places.py` sets them, after all the rest."""


def groups_of(rules: Ruleset) -> dict[str, str]:
    """The dials that are one of a group of a design's numbers, and the group of each.

    A weapon or a defence that has the name of another dial has none of its own.
    """
    taken = (*SQUADRON, *DESIGN, *KINDS, *SKILLS, *START, "captain", *ORDER, *DERIVED, *CAPS)
    return {
        **{word: "weapons" for word in rules.weapons if word not in taken},
        **{word: "defences" for word in rules.defences if word not in taken},
        **{f"technology.{key}": "technology" for key in TechnologySchema.model_fields},
    }


def side_dials(rules: Ruleset) -> tuple[str, ...]:
    return (*SQUADRON, *DESIGN, *groups_of(rules), *KINDS, *SKILLS, *START, "captain", *ORDER, *DERIVED, *CAPS)


def parts_of(dial: str) -> tuple[int | None, int | None, str]:
    """Its side and its squadron's place, if it has them, and the rest of its name."""
    head, _, key = dial.partition(".")
    if head not in SIDES:
        return None, None, dial
    place, _, rest = key.partition(".")
    return (SIDES.index(head), int(place) - 1, rest) if place.isdecimal() else (SIDES.index(head), None, key)


def set_dial(data: Data, rules: Ruleset, dial: str, value: Value) -> None:
    """`rules` gives the words. It gives the numbers too, unless `data` has rules for dials to change."""
    side, place, key = parts_of(dial)
    squadrons = [squadron for each in data["sides"] for squadron in each["squadrons"]]
    if side is not None:
        whose = data["sides"][side]
        if key in CAPS:
            return
        if key == "captain":
            whose[key] = value
        elif key.startswith("technology.") and "technology" in whose:
            whose["technology"][key.partition(".")[2]] = value
        else:
            for squadron in whose["squadrons"] if place is None else [whose["squadrons"][place]]:
                if key in ORDER:
                    _set_order(squadron, key, value)
                elif key in DERIVED:
                    _set_derived(squadron, key, whole_number(value, 0, 1_000_000), whose, rules, data.get("rules"))
                else:
                    crew = data["rules"]["default_crew"] if "rules" in data else [*map(member_data, rules.default_crew)]
                    _set_squadron(squadron, key, value, rules, crew)
    elif key == "distance":
        if len(squadrons) > 2:
            raise ValueError("distance needs one squadron a side; turn range instead")
        squadrons[0]["at"], squadrons[1]["at"] = [0, 0], [value, 0]
    else:
        for squadron in squadrons if key == "range" else ():
            squadron.pop("at", None)
        if key == "rules.die_sides":
            sides = whole_number(value, 2, limits.DIE_SIDES)
            data["rules"] |= faces_for({each: getattr(rules, each) for each in FACE_KEYS}, rules.die_sides, sides)
        if key.startswith("rules."):
            set_rule(data["rules"], key.removeprefix("rules."), value)
        else:
            data[key] = value


def _set_squadron(squadron: Data, key: str, value: Value, rules: Ruleset, default_crew: list[Data]) -> None:
    design = squadron.get("ship") or squadron["party"]
    groups = groups_of(rules)
    if "party" in squadron and key in (*groups, *KINDS, "size", "defence_rating", "hull"):
        raise ValueError(f"a landing party has no {spaced(key.partition('.')[0])}")
    if key in groups:
        design.setdefault(groups[key], {})[key.rpartition(".")[2]] = value
    elif key in KINDS:
        kind = pick(value, getattr(rules, KINDS[key]))
        design[KINDS[key]] = {kind: sum(int(rating) for rating in design.get(KINDS[key], {}).values())}
    elif key in SKILLS:
        design["crew"] = [member | {key: value} for member in design.get("crew", default_crew)]
    elif key in SQUADRON:
        squadron[key] = value
    elif key in DESIGN:
        design[key] = value
    else:
        squadron.setdefault("start", {})[key] = value


def _set_order(squadron: Data, key: str, value: Value) -> None:
    """The first of a `script` captain's orders. A move makes it a Maneuver, and details a Speech."""
    order = squadron.setdefault("orders", [{"action": usual_action("strikes")}])[0]
    if key == "action":
        order["action"] = pick(value, ACTION_RULES)
    elif key == "led":
        order["leadership"] = value
    elif key == "move":
        order["move"] = value
        order.pop("to", None)
        if value != "hold" and not ACTION_RULES[order["action"]].moves:
            order["action"] = usual_action("moves")
    else:
        lines = [line for mood in LINES.values() for line in mood]
        order["words"] = " ".join(lines[: whole_number(value, 1, MOST_LINES)])
        if not ACTION_RULES[order["action"]].spoken:
            order["action"] = usual_action("spoken")
    rule = ACTION_RULES[order["action"]]
    if not rule.moves:
        order.pop("move", None)
        order.pop("to", None)
    if not rule.spoken:
        order.pop("words", None)
    elif not order.get("words"):
        order["words"] = " ".join(LINES["level"])


def _set_derived(squadron: Data, key: str, value: int, side: Data, rules: Ruleset, changed: Data | None) -> None:
    if "party" in squadron:
        raise ValueError(f"a landing party has no {spaced(key)}")
    rules, ship = build_ruleset(data_node(changed, "rules"), "") if changed else rules, squadron["ship"]
    design = build_design(
        data_node(ship | {"technology": side.get("technology", ship["technology"])}, "ship"), rules, False
    )
    if key == "budget":
        squadron["count"] = min(limits.UNITS_A_SQUADRON, max(1, int(value / (cost(rules, design) or 1))))
        return
    group = "defences" if key == "defence_share" else "weapons"
    fitted = getattr(design, group)
    kind = max(fitted, key=fitted.__getitem__, default=next(iter(getattr(rules, group))))
    if key == "rating":
        ship[group] = fitted | {kind: value}
    else:
        a_point = space_used(rules, replace(design, **{"weapons": {}, "defences": {}, group: {kind: 1}}))  # type: ignore[arg-type]
        ship[group] = {kind: int(space(rules, design) * value / 100 / (a_point or 1))}
