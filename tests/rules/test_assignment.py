"""Who takes which order: the same answer as trying every way, for far less work."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from game import limits
from game.host.match import Match
from game.rules.actions import ACTION_RULES
from game.rules.crew import ABLE, DEAD, assign, clash, eligible
from game.rules.matching import best_matching
from tests.rules.work import steps_in
from tests.tabletop import STANDARD, member, scenario, ship, squadron


def crew_of(size, most, rng):
    return tuple(member("Someone", *(rng.randint(0, most) for _ in range(3))) for _ in range(size))


def by_trying_all(crew, out, actions, named):
    options = [eligible(out) if name is None or clash(out, named) else [name] for name in named]
    legal = [choice for choice in product(*options) if not clash(out, choice)]
    return max(legal, key=lambda choice: sum(crew[m].skill(a) for m, a in zip(choice, actions, strict=True)))


@pytest.mark.parametrize("most", [1, 3, 30])
def test_the_assignment_and_its_ties_are_those_of_brute_force_with_members_named_or_out(most):
    rng = Random(most)
    for _ in range(150):
        size = rng.randint(1, 6)
        length = rng.randint(1, limits.SCRIPT if size < 4 else 4)
        crew = crew_of(size, most, rng)
        out = (rng.choice([ABLE, 2]), *rng.choices([ABLE, 2, DEAD], [6, 1, 1], k=size - 1))
        actions = tuple(rng.choices(list(ACTION_RULES), k=length))
        named = tuple(rng.randrange(size) if rng.random() < 0.2 else None for _ in actions)
        assert assign(crew, out, actions, named) == by_trying_all(crew, out, actions, named)


@pytest.mark.parametrize("most", [1, 9])
def test_a_matching_of_six_is_the_first_of_the_best(most):
    rng = Random(most)
    for _ in range(40):
        worth = [[rng.randint(0, most) for _ in range(6)] for _ in range(6)]
        best = max(permutations(range(6)), key=lambda workers: sum(map(list.__getitem__, worth, workers)))
        assert tuple(best_matching(worth)) == best


@pytest.mark.parametrize("most", [0, 2, limits.SKILL])
def test_the_largest_crew_and_script_take_a_few_thousand_steps(most):
    """Trying each order's six best members every way takes over 100,000."""
    rng = Random(most)
    for _ in range(20):
        crew, actions = crew_of(limits.CREW, most, rng), tuple(rng.choices(list(ACTION_RULES), k=limits.SCRIPT))
        arguments = crew, (ABLE,) * limits.CREW, actions, (None,) * limits.SCRIPT
        assert steps_in(lambda arguments=arguments: assign.__wrapped__(*arguments)) < 3000


def test_the_veteran_plots_six_orders_for_twelve_crew_in_bounded_steps():
    rules = replace(STANDARD, bands={band: replace(rule, orders=6) for band, rule in STANDARD.bands.items()})
    ark = squadron(ship(beam=100, crew=crew_of(limits.CREW, limits.SKILL, Random(0))))
    match = Match(scenario(ark, ark, rules, captains=("veteran", "script")), 1)
    assert steps_in(lambda: match.scripts({})) < 400_000
