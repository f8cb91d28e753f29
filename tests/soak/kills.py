"""Killing a process that saves a battle, and one that plays runs. `python -m tests.soak.kills TIMES` does it often."""

import multiprocessing
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

import platformdirs

from game.campaign.setting_out import set_out
from game.campaign.stages import Ended, InBattle
from game.content.loading import load_scenario
from game.host.host import Snapshot
from game.records.saves import Save, read_save, write_save
from game.runs.hall import Hall
from game.runs.live import LiveRun
from game.runs.shelf import past_runs, unfinished_runs
from tests.campaign.ground import proving
from tests.runs.playing import step
from tests.tabletop import fought


def _save_for_ever(path, finished):
    battle = fought(load_scenario("mixed-fleets").captained_by("cadet", "cadet"), 1)
    while True:
        write_save(Save(Snapshot(battle.scenario, finished.value + 1, battle.inputs)), path)
        finished.value += 1


def kill_during_saves(folder, times):
    """Each time the file must be the last save that finished, or the next. Returns how often a write was cut short."""
    context, rng, path = multiprocessing.get_context("spawn"), Random(0), folder / "save.json"
    finished = context.RawValue("i", 0)
    for _ in range(times):
        before, process = finished.value, context.Process(target=_save_for_ever, args=(path, finished))
        cut_short = set(folder.glob(".*.part"))
        process.start()
        while process.is_alive() and (finished.value == before or not set(folder.glob(".*.part")) - cut_short):
            pass
        time.sleep(rng.choice([0, rng.uniform(0, 0.004)]))
        process.kill()
        process.join()
        assert finished.value > before
        assert read_save(path).battle.seed - finished.value in (0, 1)
    return len(list(folder.glob(".*.part")))


def _keep_files_in(folder):
    return patch.object(platformdirs, "user_data_path", lambda *_, **__: folder)


def _taken_up():
    found = unfinished_runs()
    assert len(found) <= 1
    return LiveRun.resume(found[0].path, _fail) if found else None


def _fail(message):
    raise AssertionError(message)


def _next_step(live):
    """Set out, choose, play a turn or finish a battle. Each is saved once."""
    if not live:
        return LiveRun.start(set_out(proving(), "lancer", "cadet", len(past_runs())), _fail)
    step(live)
    return None if isinstance(live.run.stage, Ended) else live


def _state(live):
    turns = live.host().history.inputs if live and isinstance(live.run.stage, InBattle) else []
    return [each.summary for each in past_runs()], live and live.run, turns


def _play_for_ever(folder, done):
    with _keep_files_in(folder):
        live = _taken_up()
        while True:
            live = _next_step(live)
            done.value += 1


def kill_during_runs(folder, times):
    """Each time, what is left must be as unbroken play was after the last step that finished, or the next.

    Returns how many steps were played, how many runs ended, and how often a write was cut short.
    """
    context, rng, killed = multiprocessing.get_context("spawn"), Random(0), folder / "killed"
    done, states, unbroken = context.RawValue("i", 0), [([], None, [])], None
    for _ in range(times):
        goal, process = done.value + rng.randint(1, 8), context.Process(target=_play_for_ever, args=(killed, done))
        cut_short, during_a_write = set(killed.rglob(".*.part")), rng.random() < 0.5
        process.start()
        while process.is_alive() and done.value < goal:
            time.sleep(0.001)
        while during_a_write and process.is_alive() and not set(killed.glob("runs/.*.part")) - cut_short:
            pass
        time.sleep(0 if during_a_write else rng.uniform(0, 0.02))
        process.kill()
        process.join()
        assert done.value >= goal
        with _keep_files_in(folder / "unbroken"):
            while len(states) < done.value + 2:
                unbroken = _next_step(unbroken)
                states.append(_state(unbroken))
        with _keep_files_in(killed):
            live = _taken_up()
            done.value = states.index(_state(live), done.value, done.value + 2)
            if live:
                assert set(live.new_deeds) <= set(Hall.load()[0].deeds_in(live.run.campaign.name))
                live.close()
    return done.value, len(states[done.value][0]), len(list(killed.rglob(".*.part")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(f"No save was lost. {kill_during_saves(Path(scratch), int(sys.argv[1]))} kills cut a write short.")
        steps, runs, cut = kill_during_runs(Path(scratch), int(sys.argv[1]))
        print(f"No finished step was lost of {steps}, in which {runs} runs ended. {cut} kills cut a write short.")
