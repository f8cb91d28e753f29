"""Killing a process that plays runs. `python -m tests.soak.kills TIMES` does it as often as you like."""

import multiprocessing
import time
from random import Random
from unittest.mock import patch

import platformdirs

from game.campaign.setting_out import set_out
from game.campaign.stages import Ended, InBattle
from game.runs.hall import Hall
from game.runs.live import LiveRun
from game.runs.shelf import past_runs, unfinished_runs
from tests.campaign.ground import proving
from tests.runs.playing import step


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
