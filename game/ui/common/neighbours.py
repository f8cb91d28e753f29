"""The battles on offer, and which of them comes after, or before, the one that is showing."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.catalogue.demos import stock_playlist
from game.content.loading import stock_scenarios
from game.content.stock import names
from game.host.host import Host
from game.host.match import fresh_seed
from game.records import shelf
from game.records.record import read_record
from game.rules.scenario import Scenario
from game.ui import destinations as to

T = TypeVar("T")
WON_BY_THE_SECOND_SIDE = ("giant-and-swarm", "into-the-dust", "behind-the-moon")
"""Demos whose point is that the first side loses."""


def offered_battles(on_surface: bool, duels: bool = False) -> dict[str, Scenario]:
    """The stock battles to command, smallest first and the demos last, each with a person on a side that can win."""
    offered = {}
    for name, scenario in stock_scenarios().items():
        if scenario.on_surface == on_surface and (on_surface or scenario.is_duel == duels):
            captains = [DEFAULT_CAPTAIN if side.captain == HUMAN else side.captain for side in scenario.sides]
            captains[name in WON_BY_THE_SECOND_SIDE] = HUMAN
            offered[name] = scenario.captained_by(*captains)
    return dict(sorted(offered.items(), key=lambda each: (each[1].seed is not None, each[1].units)))


def place_beside(among: Sequence[T], here: T, step: int) -> int:
    """Round and round. From something that is not among them, it is the first or the last."""
    return (among.index(here) + step if here in among else min(0, step)) % len(among)


def demo_beside(scenario: Scenario, step: int, speed: float, room: bool = True) -> to.Show:
    demos = stock_playlist()
    place = place_beside([each.scenario.title for each in demos.entries], scenario.title, step)
    return to.Show(demos._replace(loops=False), place, speed, room)


def neighbour(host: Host, step: int, speed: float, record: Path | None = None) -> to.Destination:
    """Another of the same kind: a mission, a stock battle to command, a recent battle's `record`, or else a demo."""
    scenario = host.scenario
    if host.mission:
        return to.Mission(names("missions")[place_beside(names("missions"), host.mission, step)])
    if host.people:
        offered = list(offered_battles(scenario.on_surface, scenario.is_duel).values())
        chosen = offered[place_beside([each.title for each in offered], scenario.title, step)]
        return to.Battle(Host(chosen, fresh_seed()), speed)
    if record and (recent := [each.path for each in shelf.recent() if each.scenario]):
        path = recent[place_beside(recent, record, step)]
        return to.Battle(read_record(path).host(), speed, path)
    return demo_beside(scenario, step, speed)
