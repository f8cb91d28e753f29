"""Fitting a side's fleet to its caps: how many ships it has, how they are grouped, and what a refit spends."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from game import limits
from game.rules.design import Design, cost, logistics, space, space_used
from game.rules.free_spots import entry_spot
from game.rules.gunnery import split
from game.rules.opening import ground_of
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side

MOST_SHIPS = limits.UNITS_A_BATTLE // 2


def loose_places(scenario: Scenario, side: int) -> list[int]:
    """Of the squadrons that a cap may change: those that are bought, and that no objective or arrival names."""
    names = [each.squadron for one in scenario.sides for each in one.objectives]
    names += [each.arrives for one in scenario.sides for each in one.squadrons if isinstance(each.arrives, str)]
    named = {number for name in names if name for number in scenario.squadrons_named(name)}
    first = len(scenario.sides[0].squadrons) * side
    squadrons = scenario.sides[side].squadrons
    return [place for place, each in enumerate(squadrons) if not each.attached and first + place not in named]


def _shared(weights: Sequence[int], allowed: Callable[[list[int], int], bool]) -> list[int]:
    """One each, and then one more at a time, in proportion, while any is `allowed` another."""
    counts = [1] * len(weights)
    while places := [place for place in range(len(counts)) if allowed(counts, place)]:
        counts[max(places, key=lambda place: Fraction(weights[place], 2 * counts[place] + 1))] += 1
    return counts


def resized(
    rules: Ruleset,
    side: Side,
    loose: Sequence[int],
    credits: Fraction | int | None,
    room: int | None,
    nearest: bool = False,
) -> Side:
    """With as many ships as these credits and this room in logistics allow, in the same proportions.

    With `nearest`, half a ship's price is enough for another.
    """
    squadrons = [side.squadrons[place] for place in loose]
    prices = [cost(rules, side.fielded(rules, each.design)) for each in squadrons]
    sizes = [logistics(rules, each.design) for each in squadrons]
    rest = replace(side, squadrons=tuple(each for place, each in enumerate(side.squadrons) if place not in loose))
    credits_left = math.inf if credits is None else float(credits - rest.credits_used(rules)) + 1e-6
    room_left = math.inf if room is None else room - rest.logistics_used(rules)
    most, worths = MOST_SHIPS - sum(each.count for each in rest.squadrons), [float(each) for each in prices]

    def allowed(counts: list[int], place: int) -> bool:
        return (
            counts[place] < limits.UNITS_A_SQUADRON
            and sum(counts) < most
            and sum(map(int.__mul__, counts, sizes)) + sizes[place] <= room_left
            and sum(map(float.__mul__, worths, counts)) + worths[place] / (1 + nearest) <= credits_left
        )

    counts = dict(zip(loose, _shared([each.count for each in squadrons], allowed), strict=True))
    grown = (replace(each, count=counts.get(place, each.count)) for place, each in enumerate(side.squadrons))
    return replace(side, squadrons=tuple(grown))


def spending(rules: Ruleset, side: Side, credits: Fraction | int) -> Side:
    """With every bought ship's ratings in proportion to what these credits pay for, as far as its hull has room."""

    hulls = sum(cost(rules, Design("", each.design.size)) * each.count for each in side.bought)
    if not (points := side.credits_used(rules) - hulls) or credits <= hulls:
        return side

    def refitted(design: Design) -> Design:
        fielded, factor = side.fielded(rules, design), (credits - hulls) / points
        if used := space_used(rules, fielded):
            factor = min(factor, space(rules, fielded) / used)
        weapons, defences = (
            {kind: min(limits.RATING, int(rating * factor)) for kind, rating in fitted.items()}
            for fitted in (design.weapons, design.defences)
        )
        return replace(design, weapons=weapons, defences=defences)

    squadrons = (each if each.attached else replace(each, design=refitted(each.design)) for each in side.squadrons)
    return replace(side, squadrons=tuple(squadrons))


def regrouped(scenario: Scenario, number: int, cap: int) -> Side:
    """With the same ships in as many squadrons as the cap allows. Only like ships can share a squadron."""
    side, kinds = scenario.sides[number], list[list[int]]()
    loose = [place for place in loose_places(scenario, number) if side.squadrons[place].opens]
    loose = [place for place in loose if not side.squadrons[place].route and not side.squadrons[place].anchored]
    ships_of = {place: (side.squadrons[place].design, side.squadrons[place].start) for place in loose}
    for place in loose:
        if kind := next((kind for kind in kinds if ships_of[kind[0]] == ships_of[place]), None):
            kind.append(place)
        else:
            kinds.append([place])
    ships = [sum(side.squadrons[place].count for place in kind) for kind in kinds]
    most = len(loose) + min(cap - len(side.bought), limits.SQUADRONS_A_SIDE - len(side.squadrons))
    shares = _shared(ships, lambda counts, place: sum(counts) < most and counts[place] < ships[place])
    placed = [(place, each) for place, each in enumerate(side.squadrons) if place not in loose]
    taken, ground = [each.at for one in scenario.sides for each in one.squadrons if each.at], ground_of(scenario)
    for kind, total, share in zip(kinds, ships, shares, strict=True):
        for part, count in enumerate(split(total, max(share, math.ceil(total / limits.UNITS_A_SQUADRON)))):
            squadron = side.squadrons[place := kind[part % len(kind)]]
            if squadron.at and part >= len(kind):
                taken.append(entry_spot(scenario.rules, ground, squadron.at, taken))
                squadron = replace(squadron, at=taken[-1])
            placed.append((place, replace(squadron, count=count)))
    return replace(side, squadrons=tuple(each for _, each in sorted(placed, key=lambda one: one[0])), squadron_cap=cap)
