"""`frame-1000` and `frame-duel`: the 95th-percentile frame of a turn, against plain blitting and bare physics."""

from dataclasses import replace
from itertools import cycle
from statistics import median, quantiles

from game.bench.timing import seconds
from game.content.loading import load_scenario
from game.content.rulesets import stock_ruleset
from game.host.history import History
from game.host.host import Host
from game.host.match import choose_seed
from game.rules.scenario import Scenario
from game.rules.zones import Zone
from game.ui.battle.export.frames import liveliest_turn
from game.ui.battle.frame_bench import BattleFrames, plain_frame

LEAST_ALIVE = 900
ARMADA_ZONES = [(x, y) for y in (-1800, -600, 600, 1800) for x in (-1600, -300, 900, 1900, 3560)]
DUEL_ZONES = [(x, y) for y in (-1500, -500, 500, 1500) for x in (-900, 300, 1500, 2700, 3900)]
RADIUS, SOLID_RADIUS = 450, 220
"""Solid zones are smaller, so that the ships can fire."""


def _among_zones(name: str, ruleset: str, places: list[tuple[int, int]]) -> Scenario:
    """Where the rules have terrain, there is a zone at each place: every kind in turn, on the diagonals."""
    rules = stock_ruleset(ruleset)
    kinds = (kind for number, kind in enumerate(cycle(rules.terrain)) if number % 6 < 5)
    zones = tuple(
        Zone(kind, at, SOLID_RADIUS if rules.terrain[kind].solid else RADIUS)
        for kind, at in zip(kinds, places, strict=False)
    )
    return replace(load_scenario(name), rules=rules, zones=zones)


def _measure(history: History, turn: int) -> tuple[float, float]:
    """That turn's frames are timed, its first sight included."""
    battle, baseline = BattleFrames(history), plain_frame()
    times, plain = [], []
    while battle.playback.timeline.number <= turn and not battle.playback.over:
        taken = seconds(battle.draw_next)
        if battle.playback.timeline.number == turn:
            times.append(taken)
            plain.append(seconds(baseline))
    return quantiles(times, n=20)[-1], median(plain)


def busiest_of_the_armada(ruleset: str) -> tuple[History, int]:
    scenario = _among_zones("armada", ruleset, ARMADA_ZONES)
    history = Host(scenario, choose_seed(scenario)).play_on().history
    crowded = {
        turn: sum(side.shots for side in entry.totals)
        for turn, entry in enumerate(history.entries, 1)
        if sum(len(each.units) for each in entry.before.board.squadrons) >= LEAST_ALIVE
    }
    return history, max(crowded, key=crowded.__getitem__)


def console_explosion(ruleset: str) -> tuple[History, int]:
    """The liveliest turn of the first duel, from seed 3 on, in which that has a knockout and nobody moves."""
    scenario = _among_zones("beam-and-missile", ruleset, DUEL_ZONES).captained_by("cadet", "cadet")
    for seed in range(3, 100):
        history = Host(scenario, seed).play_on().history
        turn = liveliest_turn(history)
        entry = history.entries[turn - 1]
        before, after = ([each.station for each in board.squadrons] for board in (entry.before.board, entry.after))
        if before == after and any(side.knockouts for side in entry.totals):
            return history, turn
    raise AssertionError("no duel had such a turn")


def armada_frame(ruleset: str) -> tuple[float, float]:
    return _measure(*busiest_of_the_armada(ruleset))


def duel_frame(ruleset: str) -> tuple[float, float]:
    return _measure(*console_explosion(ruleset))
