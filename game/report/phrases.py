"""Phrases about designs, pools and outcomes that the report and the screens both use."""

from collections.abc import Sequence
from itertools import groupby

from game.rules.actions import ACTION_RULES
from game.rules.battle import Outcome
from game.rules.design import Design
from game.rules.gunnery import Shot
from game.rules.orders import Order
from game.rules.pool import Pool
from game.rules.scenario import Scenario
from game.rules.terms import Ending
from game.text import counted, listed, spaced

DRAWS: dict[Ending, str] = {
    "both_lost": "both sides fell in the same turn",
    "turn_limit": "the turn limit is reached",
    "unarmed": "no ship that remains has a weapon",
    "objectives": "the objectives were settled for both sides in the same turn",
    "quiet": "no hull has been damaged for too long",
}


def weapons(design: Design) -> list[str]:
    return [f"{spaced(kind)} {rating}" for kind, rating in design.weapons.items()]


def defences(design: Design) -> list[str]:
    return [f"{spaced(kind)} {rating}" for kind, rating in design.defences.items()]


def fit(design: Design) -> str:
    return " · ".join([design.size or "landing party", *weapons(design), *defences(design)])


def volley(shots: Sequence[Shot]) -> str:
    """Such as "2 beam shots of 0–7 and 3 beam shots of 0–6"."""
    groups = [(shot, len(list(same))) for shot, same in groupby(shots)]
    parts = [f"{counted(count, spaced(shot.weapon) + ' shot')} of 0–{shot.attack}" for shot, count in groups]
    return listed(parts) if parts else "no shots"


def working(pool: Pool) -> str:
    """Such as "7 + 2 leadership − 2 range"."""
    extras = zip(pool[1:], ("leadership", "banked", "bonus", "range", "modifiers"), strict=True)
    return str(pool.skill) + "".join(f" {'+' if dice > 0 else '−'} {abs(dice)} {name}" for dice, name in extras if dice)


def order_title(order: Order) -> str:
    return f"{order.action.title()}, {order.move}" if ACTION_RULES[order.action].moves else order.action.title()


def verdict(scenario: Scenario, outcome: Outcome | None) -> str:
    if outcome is None:
        return "Unfinished."
    if outcome.winner is None:
        return f"A draw: {DRAWS[outcome.ending]}."
    return f"Victory for {scenario.sides[outcome.winner].name}."


def cap_notes(scenario: Scenario) -> list[str]:
    """What a cap does to a side's crews, which the player is always told."""
    return [
        f"{side.name} is capped, so it plays with the default crew's dice, Leadership "
        f"{scenario.rules.default_leadership} and the computed defence rating, whatever its designs say."
        for side in scenario.sides
        if side.capped and scenario.rules.crews
    ]


def order_notes(scenario: Scenario) -> list[str]:
    return [
        f"{side.name}'s orders will not be played, as its captain is {side.captain}; add 'captain: script'."
        for side in scenario.sides
        if side.captain != "script" and any(each.orders for each in side.squadrons)
    ]


def units(count: int, on_surface: bool) -> str:
    return counted(count, "party", "parties") if on_surface else counted(count, "ship")
