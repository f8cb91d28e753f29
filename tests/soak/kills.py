"""Killing a process that saves a battle, and one that plays runs. `python -m tests.soak.kills TIMES` does it often."""

import multiprocessing
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from game.content.loading import load_scenario
from game.host.snapshot import Snapshot
from game.records.saves import Save, read_save, write_save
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
        while process.is_alive() and finished.value == before:
            time.sleep(0.005)
        while process.is_alive() and not set(folder.glob(".*.part")) - cut_short:
            pass
        time.sleep(rng.choice([0, rng.uniform(0, 0.004)]))
        process.kill()
        process.join()
        assert finished.value > before
        assert read_save(path).battle.seed - finished.value in (0, 1)
    return len(list(folder.glob(".*.part")))


if __name__ == "__main__":
    from tests.soak.killed_runs import kill_during_runs  # here, so that each saving process starts quickly

    with tempfile.TemporaryDirectory() as scratch:
        print(f"No save was lost. {kill_during_saves(Path(scratch), int(sys.argv[1]))} kills cut a write short.")
        steps, runs, cut = kill_during_runs(Path(scratch), int(sys.argv[1]))
        print(f"No finished step was lost of {steps}, in which {runs} runs ended. {cut} kills cut a write short.")
