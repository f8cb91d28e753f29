"""Making up a fair fight: fleets of about equal cost, of which the most even pair in trial battles is kept."""

import math
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import NamedTuple

from game import limits
from game.content.loading import stock_ships
from game.content.ships import ships_for
from game.lab.batch import Tally, simulate
from game.rules.crew import Member
from game.rules.design import Design, cost
from game.rules.gunnery import split
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.terms import SKILLS
from game.skirmish.editing import problems, with_fleets

ROUNDS = ((24, 10), (6, 30), (2, 80))
"""How many pairs go into each round of trials, and how many battles each of them fights there."""
JUDGE = "cadet"
CREDITS_A_PERSON = 150


class Fair(NamedTuple):
    scenario: Scenario
    tally: Tally


class Trial(NamedTuple):
    """How far the search has come."""

    scenario: Scenario
    """The pair that has just fought."""
    fought: int
    of: int
    pairs: int
    """How many are in this round."""
    best: Fair | None
    """The most even of those that have fought a whole round, for a person who will not wait."""


def _fleet(side: Side, rules: Ruleset, credits: int, rng: Random) -> tuple[SquadronSetup, ...]:
    ships = ships_for(rules)
    prices = {name: float(cost(rules, side.fielded(rules, each))) or 1 for name, each in ships.items()}
    counts, left = Counter[str](), float(credits)
    most = side.squadron_cap or limits.SQUADRONS_A_SIDE
    for share in range(min(5, most, 1 + credits // 600), 0, -1):
        for name in rng.sample(names := [each for each in prices if prices[each] <= left / share], min(1, len(names))):
            counts[name] += int(left / share // prices[name])
            left -= int(left / share // prices[name]) * prices[name]
    while affordable := [name for name in prices if prices[name] <= left and counts[name] < limits.UNITS_A_SQUADRON]:
        fielded = [each for each in affordable if counts[each]]
        if not fielded and len(counts) >= most:
            break
        name = rng.choice(fielded or affordable)
        counts[name], left = counts[name] + 1, left - prices[name]
    counts = counts or Counter([min(prices, key=prices.__getitem__)])
    return tuple(SquadronSetup(ships[name], min(count, limits.UNITS_A_SQUADRON)) for name, count in counts.items())


def _person(name: str, npc: bool, rng: Random) -> Member:
    attack, maneuver, evade, save = (rng.randint(3, 7) for _ in SKILLS)
    return Member(name, "", attack, maneuver, evade, save, npc)


def _parties(side: Side, credits: int, rng: Random) -> tuple[SquadronSetup, ...]:
    """People cost nothing, so the size sets how many there are."""
    people, parties = max(3, credits // CREDITS_A_PERSON), []
    names = rng.sample(sorted({member.name for ship in stock_ships().values() for member in ship.crew}), 48)
    most = side.squadron_cap or limits.SQUADRONS_A_SIDE
    people = min(len(names), people, most * limits.CREW)
    for count in split(people, min(most, math.ceil(people / rng.randint(4, 6)))):
        crew = [_person(names.pop(), place > 1, rng) for place in range(count)]
        parties.append(SquadronSetup(Design(f"{crew[0].name}'s party", leadership=rng.randint(3, 5), crew=tuple(crew))))
    return tuple(parties)


def fair_fight(terms: Scenario, credits: int, seed: int) -> Iterator[Trial | Fair]:
    """New squadrons for both sides of `terms`, within any caps. It gives a `Trial` after each battle."""
    rng, rules = Random(seed), terms.rules

    def candidate() -> Fair:
        budget = min(credits, *(each.credits or credits for each in terms.sides))
        fleets = [
            _parties(side, credits, rng) if terms.on_surface else _fleet(side, rules, budget, rng)
            for side in terms.sides
        ]
        return Fair(with_fleets(terms, fleets), Tally())

    pairs = sorted((candidate() for _ in range(ROUNDS[0][0] * 2)), key=lambda each: len(problems(each.scenario)))
    fought, total, best = 0, sum(kept * battles for kept, battles in ROUNDS), None
    for kept, battles in ROUNDS:
        pairs = pairs[:kept]
        for scenario, tally in pairs:
            for _ in range(battles):
                tally.merge(simulate(scenario.captained_by(JUDGE, JUDGE), range(tally.battles, tally.battles + 1)))
                fought += 1
                yield Trial(scenario, fought, total, kept, best)
            leader = min((each for each in pairs if each.tally.battles), key=_unevenness)
            best = Fair(leader.scenario, deepcopy(leader.tally))
        pairs.sort(key=_unevenness)
    yield pairs[0]


def _unevenness(pair: Fair) -> tuple[int, float]:
    return len(problems(pair.scenario)), abs(pair.tally.score(0) - 0.5)
