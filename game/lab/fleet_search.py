"""Searching for the strongest fleets at a budget.

A pool of fleets fights a round robin. The mix of them that no one of them beats is worked out, new recipes are tried
against that mix, and the best answers join the pool; and so on, until the work allowed is done.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

import numpy as np

from game.captains.duelling import equilibrium
from game.captains.names import DEFAULT_CAPTAIN
from game.errors import UserError
from game.lab.batch import Run, Tally, simulate_each
from game.lab.recipes import Fleet, Recipe, Yard, identity, kind_of, least_credits
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side
from game.rules.terms import Band

WORK = 170_000
"""How much a whole search may fight. Each turn counts as many as its battle has squadrons, as its time goes by them."""
DUEL_WORK = 6
"""What a turn of one ship against another counts, since their captains think harder."""
USUAL_TURNS = 4
UNITS_TO_A_SQUADRON = 25
"""This many ships take as long as one squadron more."""
FINALS_SHARE, MOST_FINAL_BATTLES = 0.3, 400
TRIALS = (24, 1), (8, 3), (3, 6)
"""Each round of a search for answers: how many recipes go into it, and how many bouts each of them fights."""
OPENING, POOL, FINALISTS, FEWEST = 15, 14, 8, 3
IN_THE_MIX = 0.03

Pair = tuple[int, int]
Progress = Callable[[float], object]


class Terms(NamedTuple):
    rules: Ruleset
    credits: int
    bands: tuple[Band, ...]
    """Bouts open at each in turn."""

    def scenario(self, first: Fleet, second: Fleet, band: Band) -> Scenario:
        one, other = (
            Side(name, DEFAULT_CAPTAIN, fleet, credits=self.credits)
            for name, fleet in (("First", first), ("Second", second))
        )
        return Scenario("Best fleets", self.rules, (one, other), band)


class Found(NamedTuple):
    fleets: list[Fleet]
    """The strongest first."""
    tallies: dict[Pair, Tally]
    """Of the finals, which are fought afresh. A pair's lower number is the tally's first side."""
    tried: int
    battles: int


def best_mix(scores: Sequence[Sequence[float]]) -> list[float]:
    """How often to pick each fleet, so that none of them scores over half against the pick."""
    return [round(float(each), 3) for each in equilibrium(np.array(scores) - 0.5)[0]]


def search(
    terms: Terms,
    seed: int,
    jobs: int | None = None,
    effort: float = 1,
    progress: Progress = lambda _: None,
    battles: int | None = None,
) -> Found:
    """The result is the same for any number of `jobs`.

    `effort` multiplies the work. Each pair of finalists fights `battles` or, unless given, what the work left allows.
    """
    rules = terms.rules
    if not rules.volleys:
        raise UserError(f"There are no volleys under {rules.name}, so no fleet is better than another; use other rules")
    state = _Search(terms, seed, jobs, effort, progress)
    if not state.yard.sizes:
        raise UserError(
            f"{terms.credits:,} credits buy no armed ship under {rules.name}; give {least_credits(rules):,} or more"
        )
    state.open()
    before = state.spent
    while state.add_answers() and state.has_time_for(state.spent - before):
        before = state.spent
    return state.finals(battles)


class _Search:
    """Fleets are numbered as they are first built. A bout is two battles, with the sides swapped."""

    def __init__(self, terms: Terms, seed: int, jobs: int | None, effort: float, progress: Progress) -> None:
        self.terms, self.jobs, self.effort, self.progress = terms, jobs, effort, progress
        self.rng = Random(seed)
        self.yard = Yard(terms.rules, terms.credits, self.rng)
        self.allowed, self.spent, self.shown, self.battles = WORK * effort, 0.0, 0.0, 0
        self.recipes: list[Recipe] = []
        self.fleets: list[Fleet] = []
        self.built: set[str] = set()
        self.pool: list[int] = []
        self.tallies: dict[Pair, Tally] = defaultdict(Tally)

    def _scaled(self, number: int, least: int) -> int:
        """A small effort also tries fewer at a time."""
        return max(least, round(number * min(1, 2 * math.sqrt(self.effort))))

    def _numbered(self, recipe: Recipe) -> int | None:
        """`None` if it builds nothing new."""
        fleet = self.yard.build(recipe)
        if not fleet or identity(fleet) in self.built:
            return None
        self.built.add(identity(fleet))
        self.recipes.append(recipe)
        self.fleets.append(fleet)
        return len(self.fleets) - 1

    def _turn_work(self, pair: Pair) -> float:
        counts = [each.count for fleet in pair for each in self.fleets[fleet]]
        return DUEL_WORK if counts == [1, 1] else len(counts) + sum(counts) / UNITS_TO_A_SQUADRON

    def _work(self, pair: Pair) -> float:
        """What a bout is likely to take."""
        tally = self.tallies[pair]
        return 2 * self._turn_work(pair) * (tally.turns / tally.battles if tally.battles else USUAL_TURNS)

    def _fight(self, pairs: Sequence[Pair], bouts: int, until: float | None = None) -> list[Tally]:
        """Every pair fights on the same seeds. `until` is the share of the progress that this brings it to."""
        first, every = self.rng.randrange(2**32), self.terms.bands
        bands, seeds = self.rng.sample(every, len(every))[:bouts], range(first, first + bouts)
        runs = [
            Run(self.terms.scenario(self.fleets[one], self.fleets[other], band), seeds[place :: len(bands)])
            for pair in pairs
            for place, band in enumerate(bands)
            for one, other in (pair, pair[::-1])
        ]
        start = min(1 - FINALS_SHARE, self.spent / self.allowed)
        self.battles += 2 * bouts * len(pairs)
        end = until or min(1 - FINALS_SHARE, start + bouts * sum(map(self._work, pairs)) / self.allowed)
        fought = iter(
            simulate_each(runs, self.jobs, lambda share: self._show(start + (end - start) * share)) if runs else ()
        )
        totals = [Tally() for _ in pairs]
        for total, (one, other) in zip(totals, pairs, strict=True):
            for _ in bands:
                total.merge(next(fought))
                total.merge(next(fought).swapped())
            self.spent += total.turns * self._turn_work((one, other))
            self.tallies[one, other].merge(total)
            self.tallies[other, one].merge(total.swapped())
        return totals

    def _show(self, share: float) -> None:
        """Battles may be shorter than was thought, but the progress never goes back."""
        self.shown = max(self.shown, share)
        self.progress(self.shown)

    def _merit(self, tally: Tally) -> float:
        """A few battles are mostly all won or all lost, so half of this is the margin in worth left."""
        return (tally.score(0) + 0.5 + (tally.worth[0] - tally.worth[1]) / tally.battles / self.terms.credits / 2) / 2

    def _score(self, one: int, other: int) -> float:
        """As if they had also drawn a battle, so that a few lucky ones count for less."""
        tally = self.tallies[one, other]
        return (tally.score(0) * tally.battles + 0.5) / (tally.battles + 1) if tally.battles else 0.5

    def _mix(self) -> dict[int, float]:
        scores = [[self._score(one, other) for other in self.pool] for one in self.pool]
        return {fleet: share for fleet, share in zip(self.pool, best_mix(scores), strict=True) if share >= IN_THE_MIX}

    def _ranked(self) -> list[int]:
        """The pool: those in the mix first, and then by their score against it."""
        mix = self._mix()

        def standing(fleet: int) -> tuple[float, float]:
            return mix.get(fleet, 0), sum(self._score(fleet, other) * share for other, share in mix.items())

        return sorted(self.pool, key=standing, reverse=True)

    def open(self) -> None:
        plain = islice(self.yard.plain(), self._scaled(OPENING, FEWEST))
        self.pool = [fleet for fleet in map(self._numbered, plain) if fleet is not None]
        self._fight(list(combinations(self.pool, 2)), 1)

    def _recipe(self, mix: dict[int, float]) -> Recipe:
        luck, (leader,) = self.rng.random(), self.rng.choices(list(mix), list(mix.values()))
        one, other = (self.recipes[each] for each in (self.rng.choice(self.pool), self.rng.choice(self.pool)))
        if luck < 0.1:
            return self.yard.fresh()
        if luck < 0.35:
            return self.yard.answer_to(self.recipes[leader])
        return self.yard.varied(self.recipes[leader] if luck < 0.75 else one, other)

    def add_answers(self) -> bool:
        """Try new recipes against the best mix, and add the best two to the pool. False if there are none to try."""
        mix, wanted = self._mix(), self._scaled(TRIALS[0][0], FEWEST)
        numbered = (self._numbered(self._recipe(mix)) for _ in range(10 * wanted))
        totals = {fleet: Tally() for fleet in islice((each for each in numbered if each is not None), wanted)}
        trying = list(totals)
        for kept, bouts in TRIALS:
            trying, drawn = trying[: self._scaled(kept, 1)], self._spread(mix, self._scaled(bouts, 1))
            for other in dict.fromkeys(drawn):
                tallies = self._fight([(fleet, other) for fleet in trying], drawn.count(other))
                for fleet, tally in zip(trying, tallies, strict=True):
                    totals[fleet].merge(tally)
            trying.sort(key=lambda fleet: -self._merit(totals[fleet]))
        self.pool = self._ranked()[: POOL - len(trying[:2])] + trying[:2]
        self._fight([pair for pair in combinations(self.pool, 2) if not self.tallies[pair].battles], 1)
        self._settle_the_mix()
        return bool(trying)

    def has_time_for(self, work: float) -> bool:
        """A fleet that beats all the others is worth running over for, to look for its answer."""
        return self.spent + (work if len(self._mix()) > 1 else 0) <= self.allowed * (1 - FINALS_SHARE)

    def _spread(self, mix: dict[int, float], count: int) -> list[int]:
        """So many opponents, each about as often as its share."""
        ends, offset = np.cumsum(list(mix.values())), self.rng.random()
        return [list(mix)[int(ends.searchsorted(ends[-1] * (place + offset) / count))] for place in range(count)]

    def _settle_the_mix(self) -> None:
        """The pairs that decide the mix fight on, so that no fleet stays in it by luck."""
        enough = 2 * self._scaled(TRIALS[-1][1], 1)
        while thin := [pair for pair in combinations(self._mix(), 2) if self.tallies[pair].battles < enough]:
            self._fight(thin, 2)

    def _finalists(self) -> list[int]:
        """Those in the best mix, then the best of each other kind of fleet, then the best of the rest.

        But first comes whatever has done best against a finalist that no other finalist beats.
        """
        mix, ranked = self._mix(), self._ranked()
        best_of_kind = {kind_of(self.fleets[fleet]): fleet for fleet in reversed(ranked)}.values()
        ranked.sort(key=lambda fleet: (fleet not in mix, fleet not in mix and fleet not in best_of_kind))
        chosen: list[int] = []
        while ranked and len(chosen) < self._scaled(FINALISTS, FEWEST):
            unbeaten = [one for one in chosen if all(self._score(one, other) >= 0.5 for other in chosen)]
            threats = {fleet: max([0.5, *(self._score(fleet, each) for each in unbeaten)]) for fleet in ranked}
            chosen.append(max(ranked, key=threats.__getitem__))
            ranked.remove(chosen[-1])
        return chosen

    def finals(self, battles: int | None) -> Found:
        finalists = self._finalists()
        pairs = list(combinations(finalists, 2))
        left, bands = max(self.allowed * FINALS_SHARE, self.allowed - self.spent), len(self.terms.bands)
        affordable = int(left / (sum(map(self._work, pairs)) or 1))
        rounds = math.ceil(battles / 2 / bands) if battles else min(MOST_FINAL_BATTLES // 2, affordable) // bands
        bouts = max(1, rounds) * bands
        self.tallies.clear()
        self._fight(pairs, bouts, until=1)
        self.pool = finalists
        ranked = self._ranked()
        tallies = {
            (one, other): self.tallies[ranked[one], ranked[other]] for one, other in combinations(range(len(ranked)), 2)
        }
        return Found([self.fleets[each] for each in ranked], tallies, len(self.fleets), self.battles)
