import io
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import av
import pytest
from PIL import Image

from game.bench.registry import BENCHMARKS, Benchmark
from game.paths import DATA

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
RECORD = Path(__file__).parents[1] / "records/samples/v1-duel.json"
WRITERS = [
    "run b.txt --record",
    "render b.txt --out",
    "sweep b.txt --vary range=far --csv",
    "ladder ship.txt dart --rules rules.txt --chart",
]


@pytest.fixture(autouse=True)
def _inputs(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("{rules: rules.txt, sides: [{squadrons: [{ship: ship.txt}]}, {squadrons: [{ship: dart}]}]}", "b.txt")
    write("base: base.txt", "rules.txt")
    write("base: standard", "base.txt")
    write("{size: tiny, weapons: {beam: 5}}", "ship.txt")


@pytest.fixture
def refused(rangeband, monkeypatch, tmp_path):
    """Gives the message of a command that must fight no battle and change no file."""
    monkeypatch.setattr("game.host.host.Host.advance", lambda _: pytest.fail("a battle was fought"))
    monkeypatch.setattr("game.lab.study.Study.fight", lambda *_: pytest.fail("battles were fought"))

    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()}

    def run(command):
        before, ran = files(), rangeband(*command.split())
        assert (ran.code, ran.out, files()) == (2, "", before)
        return ran.err

    return run


@pytest.mark.parametrize("name", ["b.txt", "./rules.txt", "base.txt", "sub/../ship.txt"])
def test_no_input_is_replaced(refused, name):
    Path("sub").mkdir()
    assert "would replace" in refused(f"run b.txt --record {name}")


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_no_command_replaces_an_input_through_a_link(refused, command, link):
    link("base.txt", "out.png")
    assert "would replace base.txt" in refused(f"{command} out.png")


def test_a_record_is_not_replaced_by_its_own_picture(refused):
    shutil.copy(RECORD, "r.png")
    assert "would replace r.png" in refused("render r.png --out r.png")


def test_a_stock_file_is_not_replaced_even_if_it_is_not_read(refused):
    Path("out").symlink_to(DATA / "ships/anvil.yaml")
    assert "anvil.yaml" in refused("run b.txt --record out")


@pytest.mark.parametrize("exists", [False, True])
def test_two_outputs_are_not_one_file(refused, exists):
    if exists:
        Path("a.png").touch()
    (os.link if exists else os.symlink)("a.png", "a.csv")
    assert "same file" in refused("sweep b.txt --vary range=far --csv a.csv --chart a.png")


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("name", ["none/a.png", "none/../locked.png", "folder.png", "locked.png", "loop.png"])
def test_an_output_that_cannot_be_written_costs_no_battle(refused, command, name):
    Path("folder.png").mkdir()
    Path("locked.png").touch(0o444)
    Path("loop.png").symlink_to("loop.png")
    assert refused(f"{command} {name}").startswith(f"{name}: ")


def test_a_bad_suffix_costs_no_battle(refused):
    assert ".png, .gif or .mp4" in refused("render b.txt --out a.bmp")


def test_what_an_earlier_command_read_may_be_replaced_and_its_hard_links_follow(rangeband):
    shutil.copy(RECORD, "r.json")
    os.link("r.json", "twin.json")
    assert rangeband("replay", "r.json", "--verify").code == 0
    assert rangeband("run", "b.txt", "--seed", 77, "--record", "r.json").code == 0
    assert json.loads(Path("twin.json").read_bytes())["seed"] == 77


@pytest.mark.parametrize("name", ["a.png", "a.gif", "a.mp4"])
def test_pictures_and_films_go_through_a_pipe(rangeband, name):
    os.mkfifo(name)
    with ThreadPoolExecutor() as pool, os.fdopen(os.open(name, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        with Path(name).open("wb"):  # so that the reader waits until the command is over
            os.set_blocking(reader.fileno(), True)
            reading = pool.submit(reader.read)
            ran = rangeband("render", RECORD, "--out", name, "--turn", 1, "--speed", 16, "--size", "320x180")
        contents = io.BytesIO(reading.result())
    picture = next(av.open(contents).decode(video=0)).to_image() if name == "a.mp4" else Image.open(contents)
    assert (ran.code, picture.convert("RGB").size, Path(name).is_fifo()) == (0, (320, 180), True)


def test_a_strict_bench_exits_1_and_names_each_missed_target(rangeband, monkeypatch):
    monkeypatch.setitem(BENCHMARKS, "start", Benchmark(lambda: (3, 1), 2.5))
    monkeypatch.setitem(BENCHMARKS, "odds", Benchmark(lambda: (1, 2), 0.5))
    ran = rangeband("bench", "start", "odds", "--strict", "--json")
    assert (ran.code, [each["met"] for each in ran.json]) == (1, [False, True])
    assert ran.err == "start missed its target: its ratio is 3.000, over 2.5.\n"
    assert (rangeband("bench", "start").code, rangeband("bench", "odds", "--strict").code) == (0, 0)


def test_the_start_benchmark_reaches_the_first_frame(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("game.bench.start.side_by_side", lambda game, *_: (game(), "reached"))
    assert BENCHMARKS["start"].measure() == (None, "reached")
