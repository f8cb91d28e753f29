import csv
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from game.content.loading import load_scenario
from game.content.soundness import flaws
from game.dials.reading import dial_named, dial_names, reading, stops, turned
from game.lab import standings
from game.lab.batch import Tally
from game.lab.ladder import size_ladder
from game.lab.sweep import axis_from
from tests.tabletop import GUNNERY, STANDARD

DUEL = load_scenario("beam-and-missile")
QUICK = "--captains", "cadet,cadet", "-n", 20, "--seed", 1, "--jobs", 1


@pytest.mark.parametrize("dial", [each for each in dial_names(DUEL) if ".hulls." not in each or ".medium." in each])
def test_a_dial_reads_back_what_it_is_turned_to(dial):
    value = stops(DUEL, dial)[-1 if "crews" in dial or "volleys" in dial else 0]
    assert reading(turned(DUEL, {dial: value}), dial) == value


def test_a_dial_turns_a_whole_side_or_one_squadron_however_it_is_spelt():
    picket = load_scenario("picket-line")
    one = turned(picket, {dial_named(picket, "Second.02.Point-Defense"): 1, "first.count": 4})
    assert [each.design.defences["point_defence"] == 1 for each in one.sides[1].squadrons] == [False, True, False]
    assert [each.count for each in one.sides[0].squadrons] == [4, 4, 4]


def test_what_outgrows_its_hull_is_given_just_enough_room():
    grown = turned(DUEL, {"first.beam": 124})
    assert (reading(grown, "first.technology.miniaturisation"), list(flaws(grown))) == (10, [])


@pytest.mark.parametrize(
    ("typed", "values"),
    [("1..3", (1, 2, 3)), (" 10 .. 35:10", (10, 20, 30)), ("3..1", (3, 2, 1)), ("5, 1,5,", (5, 1))],
)
def test_values_are_a_range_or_a_list(typed, values):
    assert axis_from(DUEL, f"first.count={typed}").values == values


def test_a_cell_of_a_sweep_is_what_simulate_gives(rangeband):
    cells = rangeband("sweep", "beam-and-missile", "--vary", "range=close,far", *QUICK, "--json").json["cells"]
    for cell in cells:
        alone = rangeband(
            "simulate", "beam-and-missile", "--range", cell.pop("settings")["range"], *QUICK, "--json"
        ).json
        assert cell.items() <= alone.items()
    assert cells[0] != cells[1]


def test_a_sweep_of_two_dials_gives_a_table_a_csv_and_a_chart(rangeband, tmp_path):
    files = "--csv", tmp_path / "a.csv", "--chart", tmp_path / "a.png"
    ran = rangeband(
        "sweep", "beam-and-missile", "--vary", "first.beam=20,200", "--vary", "rules.sections=10,15", *QUICK, *files
    )
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["first.beam"], float(row["score"]) > 0.5) for row in rows] == [("20", False), ("200", True)] * 2
    assert f"{float(rows[1]['score']):.0%}" in ran.out
    assert "given the miniaturisation" in ran.out
    assert len(Image.open(tmp_path / "a.png").getcolors(10**6)) > 500


def test_a_name_is_no_formula_in_a_csv(rangeband, write, tmp_path):
    ship = write('{name: "=1+1", size: tiny, weapons: {beam: 30}}')
    rangeband("ladder", ship, "dart", *QUICK, "--csv", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()[1].startswith("'=1+1,Dart,20,")


def test_the_ladder_pits_equal_costs_and_a_giant_fears_only_a_swarm():
    for scenario in size_ladder(STANDARD, "medium", ("script", "script")).cells.values():
        assert {side.credits_used(STANDARD) for side in scenario.sides} == {2560}
    study = size_ladder(GUNNERY, "medium", ("script", "script"))
    list(study.fight(range(20), 1))
    assert [study.figure((0, column))[0] > 0.5 for column in range(1, 5)] == [True, True, True, False]
    assert study.figure((4, 0))[0] == 1 - study.figure((0, 4))[0]


def test_standings_tries_the_admiral_against_the_cycles_that_trouble_the_veteran_most(rangeband, monkeypatch):
    def fought(runs, jobs, progress):
        cycles = [[order.action for order in run.scenario.sides[1].squadrons[0].orders] for run in runs]
        return [
            Tally(len(run.seeds), [len(run.seeds) * (each.count("evade") < 2), 0])
            for run, each in zip(runs, cycles, strict=True)
        ]

    monkeypatch.setattr(standings, "simulate_each", fought)
    rows = rangeband("standings", "--json").json
    assert {row["against"] for row in rows[5:8]} == {"attack-evade-evade", "evade-attack-evade", "evade-evade-attack"}
    assert [(row["battle"], row["battles"]) for row in rows] == [("duel", 1000)] * 8 + [("fleet", 1000)] * 3


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc for the workers")
def test_ctrl_c_stops_every_worker_with_one_line_and_no_traceback():
    command = [sys.executable, "-m", "game", "simulate", "flagships", "-n", "100000", "--jobs", "2"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as ran:
        while len(Path(f"/proc/{ran.pid}/task/{ran.pid}/children").read_text().split()) < 3:
            time.sleep(0.1)
        time.sleep(1.5)
        os.killpg(ran.pid, signal.SIGINT)
        out, err = ran.communicate(timeout=60)
    assert (ran.returncode, out, err.strip()) == (130, "", "Stopped, 0% of the way through.")


@pytest.mark.parametrize("dials", [["range=far"], ["range=far", "first.count=2"], ["first.count=1..40"]])
def test_a_chart_is_drawn_for_the_fewest_and_the_most_values(rangeband, tmp_path, dials):
    varied = [word for dial in dials for word in ("--vary", dial)]
    chart = tmp_path / "chart.png"
    ran = rangeband(
        "sweep", "knife-fight", *varied, "--captains", "cadet,cadet", "-n", 1, "--jobs", 1, "--chart", chart
    )
    assert (ran.code, chart.read_bytes()[1:4]) == (0, b"PNG")
