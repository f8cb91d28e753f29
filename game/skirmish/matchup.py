"""How one design fares against another, in fleets of equal cost."""

from collections.abc import Iterator

from game.lab.batch import Tally, simulate
from game.lab.ladder import ladder
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.terms import Band

BATTLES, JUDGE = 200, "cadet"


def matched(rules: Ruleset, band: Band, own: Design, enemy: Design) -> Scenario:
    return ladder(rules, band, (JUDGE, JUDGE), [own, enemy]).cells[0, 1]


def fares(rules: Ruleset, own: Design, enemy: Design) -> Iterator[dict[Band, tuple[float, int]]]:
    """From each opening range: the first design's score, and over how many battles so far."""
    scenarios = {band: matched(rules, band, own, enemy) for band in rules.bands}
    tallies = {band: Tally() for band in rules.bands}
    for seed in range(BATTLES):
        for band, tally in tallies.items():
            tally.merge(simulate(scenarios[band], range(seed, seed + 1)))
        yield {band: (tally.score(0), tally.battles) for band, tally in tallies.items()}
