"""`frame-hosting`: the big screen's frames with 40 phones at work, against the same frames with none."""

from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import platformdirs

from game.bench.phones import play_phones
from game.bench.timing import seconds
from game.content.loading import load_scenario
from game.errors import UserError
from game.host.host import Host
from game.rules.scenario import Scenario, Side
from game.table import messages as m
from game.table.places import place_id
from game.table.room import Person
from game.table.table import Table
from game.ui.battle.frame_bench import A_FRAME
from game.ui.battle.hosted.frame_bench import HostedFrames, unseen_window
from game.ui.game_window import GameWindow

PHONES, ROUNDS, SEED = 40, 3, 1
SETTLING, PLOTTING = 120, 360
"""Frames: those that are not timed while the phones connect, and those for which everyone plots."""
FILES, FRONT, RANK, FILE = 5, 900, 520, 560
LEAST_DONE = 0.9
"""The share of a message a second that must have been carried out, for a run to count."""


def forty_squadrons() -> Scenario:
    """The picket line's, repeated until each phone has one to lead."""

    def filled(side: Side, way: int) -> Side:
        squadrons = [
            replace(
                side.squadrons[place % len(side.squadrons)],
                name=f"{side.name} {place + 1}",
                at=(way * (FRONT + RANK * (place // FILES)), FILE * (place % FILES - FILES // 2)),
            )
            for place in range(PHONES // 2)
        ]
        return replace(side, squadrons=tuple(squadrons), credits=None)

    scenario = load_scenario("picket-line").captained_by("cadet", "cadet")
    return replace(scenario, sides=(filled(scenario.sides[0], -1), filled(scenario.sides[1], 1)))


def _seated(table: Table) -> list[Person]:
    people = [table.arrive(m.Hello(protocol=m.PROTOCOL)) for _ in range(PHONES)]
    for squadron, person in enumerate(people):
        table.act(m.Sit(name=f"Player {squadron + 1}", seats=[place_id(squadron)]), person)
    table.act(m.Start())
    return people


def _frames(battle: HostedFrames, done: Callable[[int], bool]) -> list[float]:
    """In real time, so that the server has as long as it would."""
    times: list[float] = []
    while not done(len(times)):
        due = perf_counter() + A_FRAME
        times.append(seconds(battle.draw_next))
        sleep(max(0, due - perf_counter()))
    return times


def played(window: GameWindow, elsewhere: Executor | None) -> list[float]:
    """The frames while everyone plots, and then those of a turn. With no process for the phones, none connects.

    The computer's scripts are played either way, so that both runs show the same turn.
    """
    battle = HostedFrames(window, Host(forty_squadrons(), SEED))
    table, people = battle.venue.table, _seated(battle.venue.table)
    phones = elsewhere and elsewhere.submit(play_phones, battle.venue.url, [each.token for each in people])
    _frames(battle, lambda count: count >= SETTLING)
    times = _frames(battle, lambda count: count >= PLOTTING)
    for squadron, person in enumerate(people):
        table.act(m.LeaveToComputer(moment=table.moment, squadrons=[squadron]), person)
    times += _frames(battle, lambda _: battle.has_shown(1))
    window.quit()
    if phones and phones.result() < LEAST_DONE * PHONES * len(times) * A_FRAME:
        raise UserError(f"frame-hosting cannot be measured: the table took only {phones.result()} messages.")
    return times


def _measure(folder: str) -> tuple[float, float]:
    """It has a process to itself, and keeps its saves out of the player's folder."""
    platformdirs.user_data_path = lambda *_, **__: Path(folder)
    window = unseen_window()
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        elsewhere.submit(play_phones, "", ()).result()
        played(window, None)  # every sprite is made once, for both alike
        runs = [(fmean(played(window, elsewhere)), fmean(played(window, None))) for _ in range(ROUNDS)]
    return median(each for each, _ in runs), median(each for _, each in runs)


def hosting_frame() -> tuple[float, float]:
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_measure, folder).result()
