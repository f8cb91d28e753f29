"""The frames of a battle, against plain blitting and bare physics."""

from dataclasses import replace
from itertools import cycle
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import NamedTuple

from game import limits
from game.bench.timing import seconds
from game.content.loading import load_scenario
from game.content.rulesets import stock_ruleset
from game.host.history import History
from game.host.host import Host
from game.host.match import choose_seed
from game.rules.scenario import Scenario, Side
from game.rules.zones import Zone
from game.ui.battle.export.frames import liveliest_turn
from game.ui.battle.frame_bench import A_FRAME, BattleFrames, plain_frame

LEAST_ALIVE, BASELINE_SHIPS, BASELINE_EVERY = 0.9, 1000, 4
"""The first is a share of the battle's ships."""
OUTER_RANK, OUTER_FILE = 1700, 700
"""Where the squadrons that are added to the armada stand."""
ARMADA_ZONES = [(x, y) for y in (-1800, -600, 600, 1800) for x in (-1600, -300, 900, 1900, 3560)]
DUEL_ZONES = [(x, y) for y in (-1500, -500, 500, 1500) for x in (-900, 300, 1500, 2700, 3900)]
RADIUS, SOLID_RADIUS = 450, 220
"""Solid zones are smaller, so that the ships can fire."""


def _among_zones(scenario: Scenario, ruleset: str, places: list[tuple[int, int]]) -> Scenario:
    """Where the rules have terrain, there is a zone at each place: every kind in turn, on the diagonals."""
    rules = stock_ruleset(ruleset)
    kinds = (kind for number, kind in enumerate(cycle(rules.terrain)) if number % 6 < 5)
    zones = tuple(
        Zone(kind, at, SOLID_RADIUS if rules.terrain[kind].solid else RADIUS)
        for kind, at in zip(kinds, places, strict=False)
    )
    return replace(scenario, rules=rules, zones=zones)


def _doubled(side: Side, way: int) -> Side:
    """What is too many for one squadron makes another, in the ranks above and below."""
    squadrons = [replace(each, count=min(2 * each.count, limits.UNITS_A_SQUADRON)) for each in side.squadrons]
    front = min((each.at[0] for each in squadrons if each.at), key=lambda x: x * way)
    overflowing = [each for each in side.squadrons if 2 * each.count > limits.UNITS_A_SQUADRON]
    for place, each in enumerate(overflowing):
        at = front + way * OUTER_FILE * (place // 2), OUTER_RANK * (1 if place % 2 else -1)
        squadrons.append(replace(each, count=2 * each.count - limits.UNITS_A_SQUADRON, at=at))
    return replace(side, squadrons=tuple(squadrons))


def armada(ruleset: str, doubled: bool = False) -> Scenario:
    scenario = _among_zones(load_scenario("armada"), ruleset, ARMADA_ZONES)
    first, second = scenario.sides
    return replace(scenario, sides=(_doubled(first, -1), _doubled(second, 1))) if doubled else scenario


def busiest_turn(scenario: Scenario) -> int:
    """Of those that begin with nine ships in ten."""
    host, shots = Host(scenario, choose_seed(scenario)), []
    while sum(len(each.units) for each in host.board.squadrons) >= LEAST_ALIVE * scenario.units and host.advance():
        shots.append(sum(side.shots for side in host.history.entries[-1].totals))
    return shots.index(max(shots)) + 1


class Timed(NamedTuple):
    frames: list[float]
    baseline: float


def watched(scenario: Scenario, room: bool, turn: int | None = None) -> Timed:
    """The frames of one turn or of all, in real time, while captains plot and turns are staged on their own thread.

    The baseline is timed between frames, but never while that thread is at work, which would slow it.
    """
    battle, baseline = BattleFrames(Host(scenario, choose_seed(scenario)), room), plain_frame(scenario.units)
    playback, times, plain = battle.playback, list[float](), []
    while not playback.over and playback.timeline.number <= (turn or limits.TURNS):
        due, taken = perf_counter() + A_FRAME, seconds(battle.draw_next)
        if playback.timeline.number == turn or (playback.timeline.number and not turn):
            times.append(taken)
            if len(times) % BASELINE_EVERY == 0 and battle.session.idle:
                plain.append(seconds(baseline))
        sleep(max(0, due - perf_counter()))
    battle.finish()
    return Timed(times, median(plain))


def _worse_view(scenario: Scenario, turn: int | None, one_in: int) -> tuple[float, float]:
    """Of the room view and the player's. One frame in so many is slower than the value."""
    runs = (watched(scenario, room, turn) for room in (True, False))
    return max(
        ((quantiles(run.frames, n=one_in)[-1], run.baseline) for run in runs), key=lambda pair: pair[0] / pair[1]
    )


def console_explosion(ruleset: str) -> tuple[History, int]:
    """The liveliest turn of the first duel, from seed 3 on, in which that has a knockout and nobody moves."""
    scenario = _among_zones(load_scenario("beam-and-missile"), ruleset, DUEL_ZONES).captained_by("cadet", "cadet")
    for seed in range(3, 100):
        history = Host(scenario, seed).play_on().history
        turn = liveliest_turn(history)
        entry = history.entries[turn - 1]
        before, after = ([each.station for each in board.squadrons] for board in (entry.before.board, entry.after))
        if before == after and any(side.knockouts for side in entry.totals):
            return history, turn
    raise AssertionError("no duel had such a turn")


def armada_frame(ruleset: str, doubled: bool = False) -> tuple[float, float]:
    scenario = armada(ruleset, doubled)
    return _worse_view(scenario, busiest_turn(scenario), 20)


def worst_frame() -> tuple[float, float]:
    return _worse_view(load_scenario("armada"), None, 1000)


def duel_frame(ruleset: str) -> tuple[float, float]:
    """That turn's frames are timed, its first sight included."""
    history, turn = console_explosion(ruleset)
    battle = BattleFrames(Host(history.scenario, history.seed, history.inputs, replay=True), patient=True)
    baseline, times, plain = plain_frame(BASELINE_SHIPS), [], []
    while battle.playback.timeline.number <= turn and not battle.playback.over:
        taken = seconds(battle.draw_next)
        if battle.playback.timeline.number == turn:
            times.append(taken)
            plain.append(seconds(baseline))
    return quantiles(times, n=20)[-1], median(plain)
