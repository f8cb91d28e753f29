"""The dials that are a side's caps, and a refit, which spends what other dials save."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from game import limits
from game.content.fields import whole_number
from game.dials.fleets import loose_places, regrouped, resized, spending
from game.dials.setting import CAPS, Data, Value, parts_of
from game.rules.scenario import Scenario, Side

_COUNTS = ("count", "budget")


def scale_to_technology(data: Data, before: Data) -> None:
    """Each ship's weapons and defences keep the share of its hull that they had `before` its technology changed."""

    def gain(side: Data, ship: Data, group: str) -> Fraction:
        technology = side.get("technology") or ship["technology"]
        smaller, roomier = (whole_number(technology[key], 0, limits.TECHNOLOGY) for key in (group, "miniaturisation"))
        return Fraction((100 + smaller) * (100 + roomier))

    for side, old_side in zip(data["sides"], before["sides"], strict=True):
        for squadron, old in zip(side["squadrons"], old_side["squadrons"], strict=True):
            for group in ("weapons", "defences") if "ship" in squadron else ():
                factor = gain(side, squadron["ship"], group) / gain(old_side, old["ship"], group)
                fitted = squadron["ship"].get(group, {})
                for kind, rating in fitted.items():
                    fitted[kind] = min(limits.RATING, int(whole_number(rating, 0, limits.RATING) * factor))


def fitted_to_caps(scenario: Scenario, before: Scenario, settings: Mapping[str, Value], refit: bool) -> Scenario:
    """`scenario` is `before` with every other dial turned."""
    for number in (0, 1):
        own = {parts_of(dial)[2]: value for dial, value in settings.items() if parts_of(dial)[0] == number}
        caps = {key: _cap(scenario, key, own[key]) for key in CAPS if key in own}
        if not scenario.on_surface:
            keeps_counts = any(key in own for key in _COUNTS)
            scenario = _with(scenario, number, _fleet(scenario, before, number, caps, refit, keeps_counts))
        if "squadron_cap" in caps:
            scenario = _with(scenario, number, regrouped(scenario, number, caps["squadron_cap"]))
    return scenario


def _cap(scenario: Scenario, key: str, value: Value) -> int:
    if scenario.on_surface and key != "squadron_cap":
        raise ValueError(f"a landing party takes no {key}")
    return whole_number(value, 1, limits.SQUADRONS_A_SIDE if key == "squadron_cap" else limits.CAP)


def _with(scenario: Scenario, number: int, side: Side) -> Scenario:
    return replace(scenario, sides=(scenario.sides[0], side) if number else (side, scenario.sides[1]))


def _fleet(
    scenario: Scenario, before: Scenario, number: int, caps: Mapping[str, int], refit: bool, keeps_counts: bool
) -> Side:
    rules, side, loose = scenario.rules, scenario.sides[number], loose_places(scenario, number)
    credits, room = caps.get("credits"), caps.get("logistics")
    if credits or room:
        side = replace(side, credits=credits or side.credits, logistics=room or side.logistics)
        side = side if keeps_counts else resized(rules, side, loose, credits, room)
    if not refit:
        return side
    cap, room_cap = credits or before.sides[number].credits, room or before.sides[number].logistics
    price = side.credits_used(before.rules)
    budget = Fraction(cap) if cap is not None and (credits or room or cap < price) else price
    side = replace(side, credits=cap, logistics=room_cap)
    if not keeps_counts and (
        budget != side.credits_used(rules) or side.logistics_used(rules) > (room_cap or limits.CAP)
    ):
        side = resized(rules, side, loose, budget, room_cap, nearest=True)
    return spending(rules, side, budget)
