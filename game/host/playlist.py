"""Battles one after another."""

from collections.abc import Iterable, Iterator
from itertools import cycle

from game.host.host import Host
from game.host.match import choose_seed
from game.rules.scenario import Scenario


def endless(scenarios: Iterable[Scenario], seed: int | None = None) -> Iterator[Host]:
    """The scenarios in turn, for ever, each on its own seed unless one is given."""
    return (Host(scenario, choose_seed(scenario, seed)) for scenario in cycle(scenarios))
