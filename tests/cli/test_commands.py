import os
import subprocess
import sys
from collections import Counter

import av
import pytest
from PIL import Image, ImageChops, ImageStat

from game.bench.registry import BENCHMARKS
from game.paths import DATA


def test_list_names_the_stock_content(rangeband):
    stock = rangeband("list", "--json").json
    of_campaigns = {"campaigns", "flagships", "modules", "traits", "scars", "events"}
    kinds = {"scenarios", "missions", "ships", "rules", "lessons", "courses", "playlists", "captains"}
    assert set(stock) == kinds | of_campaigns
    assert stock["rules"] == ["crew", "gunnery", "single-roll", "standard", "tabletop", "tactical"]
    assert len(stock["ships"]) == 15
    assert all(name in rangeband("list").out for name in ("armada", "lancer", "single-roll", "cadet"))


def test_run_reports_every_shot_of_a_duel_and_totals_above_twenty_units(rangeband):
    duel, fleet = (rangeband("run", name, "--seed", 3).out for name in ("beam-and-missile", "picket-line"))
    assert "Lancer, volley 1, beam 0–20 against 0–15" in duel
    assert ("volley 1" in fleet, "Wardens (Attack) rolls" in fleet) == (False, True)
    assert "The battle took" in duel.splitlines()[-3]


def test_a_run_without_a_seed_says_which_it_drew(rangeband):
    first = rangeband("run", "knife-fight", "--json").json
    assert rangeband("run", "knife-fight", "--json", "--seed", first["seed"]).json == first


def test_battle_k_of_simulate_is_run_with_seed_s_plus_k(rangeband):
    flags = "picket-line", "--captains", "Random, cadet", "--range", "FAR", "--json"
    runs = [rangeband("run", *flags, "--seed", 10 + k).json for k in range(4)]
    events = [event for run in runs for event in run["events"]]
    kinds = Counter(event.get("fate", event["type"]) for event in events)
    orders = Counter(
        (event["squadron"] > 2, event["order"]["action"]) for event in events if event["type"] == "order_revealed"
    )
    summary = rangeband("simulate", *flags, "-n", 4, "--seed", 10, "--jobs", 1).json
    assert summary["wins"] + [summary["draws"]] == [sum(run["winner"] == side for run in runs) for side in (0, 1, None)]
    assert summary["mean_turns"] == sum(run["turns"] for run in runs) / 4
    assert [summary[f"mean_{name}"] * 4 for name in ("knockouts", "destroyed", "broken")] == [
        kinds["knocked_out"],
        kinds["destroyed"],
        kinds["broken"],
    ]
    assert {(side, action): n for side in (0, 1) for action, n in summary["actions"][side].items()} == orders


def test_simulate_gives_the_same_totals_for_any_number_of_jobs(rangeband):
    flags = "simulate", "knife-fight", "--captains", "cadet,random", "-n", 40, "--seed", 1, "--json"
    alone = rangeband(*flags, "--jobs", 1).json
    assert rangeband(*flags, "--jobs", 2).json == alone
    assert 0 <= alone["intervals"][0][0] < alone["scores"][0] <= alone["intervals"][0][1] <= 1


def test_replay_reports_a_record_as_run_did(rangeband, tmp_path):
    ran = rangeband("run", "flagships", "--rules", "crew", "--record", tmp_path / "a.json", "--json").json
    assert rangeband("replay", tmp_path / "a.json", "--verify", "--json").json == ran | {"verified": True}


def test_check_goes_on_past_a_bad_file_and_exits_2(rangeband, write):
    ran = rangeband("check", write("size: vast"), DATA / "rules/crew.yaml", "--json")
    assert (ran.code, [each["ok"] for each in ran.json]) == (2, [False, True])
    assert "file.yaml:1: size: cannot be 'vast'" in ran.err


CAPPED = 'sides: [{name: "[red]\\e[2J", credits: 999, squadrons: [{ship: dart}]}, {squadrons: [{ship: gnat}]}]'


@pytest.mark.parametrize("command", [["check"], ["run"], ["simulate", "-n", 2]])
def test_a_cap_is_announced_and_names_stay_plain_text(rangeband, write, command):
    out = rangeband(*command, write(CAPPED)).out
    assert "[red]\\x1b[2J is capped, so it plays with the default crew's dice" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("run flagship", "did you mean flagships?"),
        ("run flagships --captains cadet", "two names"),
        ("run flagships --captains cadet,ace", "--captains cannot be 'ace'"),
        ("run flagships --range near", "--range cannot be 'near'"),
        ("run flagships --rules none", "no stock ruleset"),
        ("run flagships --seed -1", "--seed"),
        ("run flagships --record /no/such/folder/a.json", "cannot be written"),
        ("simulate flagships -n 0", "-n"),
        ("play flagships --speed nan", "--speed must be"),
        ("render flagships --out a.bmp", ".png, .gif or .mp4"),
        ("render flagships --out a.png --size 9x9", "--size must be"),
        ("render flagships --out a.png --turn 999", "--turn cannot be 999"),
        ("replay nothing.json", "no such file"),
        ("sweep flagships --vary first.bream=1..3", "did you mean first.beam?"),
        ("sweep flagships --vary count=1..3", "first.count"),
        ("sweep flagships --vary first.2.count=1", "numbered 1 to 1"),
        ("sweep flagships --vary first.count", "give a dial and its values"),
        ("sweep flagships --vary first.count=1..3:0", "give a dial and its values"),
        ("sweep flagships --vary first.count=0..3", "first.count=0: count must be a whole number from 1 to 100"),
        ("sweep flagships --vary first.beam=1..999999999", "the limit is 40"),
        ("sweep flagships --vary first.beam=1..30 --vary second.beam=1..30", "the limit is 400"),
        ("sweep flagships --vary range=far --vary Range=close", "varied twice"),
        ("sweep flagships --vary range=far --csv /no/such/a.csv", "cannot be written"),
        ("sweep flagships --vary range=far --chart a.gif", ".png"),
        ("ladder lancer", "2 to 20 ships"),
        ("ladder lancer talon --share 50", "leave them out"),
        ("bench fastest", "cannot be 'fastest'"),
    ],
)
def test_a_mistake_exits_2_with_a_message_and_writes_nothing(rangeband, monkeypatch, tmp_path, arguments, said):
    monkeypatch.chdir(tmp_path)
    ran = rangeband(*arguments.split())
    assert (ran.code, ran.out, list(tmp_path.iterdir())) == (2, "", [])
    assert said in ran.err


def test_render_draws_the_same_picture_from_a_scenario_and_from_its_record(rangeband, tmp_path):
    rangeband("run", "knife-fight", "--seed", 1, "--record", tmp_path / "kept")
    flags = "--turn", 2, "--size", "640x360"
    rangeband("render", "knife-fight", "--seed", 1, "--out", tmp_path / "a.png", *flags)
    rangeband("render", tmp_path / "kept", "--out", tmp_path / "b.PNG", *flags)
    first, second = Image.open(tmp_path / "a.png"), Image.open(tmp_path / "b.PNG")
    assert (first.size, ImageChops.difference(first, second).getbbox()) == ((640, 360), None)
    assert len(first.getcolors(10**6)) > 2000


@pytest.mark.usefixtures("few_trials")
def test_a_gif_and_an_mp4_show_the_same_moving_battle(rangeband, tmp_path):
    for name in ("a.gif", "a.mp4"):
        assert (
            rangeband("render", "giant-and-swarm", "--out", tmp_path / name, "--size", "321x181", "--speed", 16).code
            == 0
        )
    gif = Image.open(tmp_path / "a.gif")
    opening = gif.convert("RGB")
    gif.seek(gif.n_frames - 1)
    with av.open(str(tmp_path / "a.mp4")) as film:
        frames = [frame.to_image() for frame in film.decode(video=0)]
    with av.open(str(tmp_path / "a.mp4")) as film:
        track = film.streams.audio[0]
        sound = [frame.to_ndarray() for frame in film.decode(track)]
        assert (track.codec_context.name, len(sound[0])) == ("aac", 2)
        assert sum(each.shape[1] for each in sound) / track.rate == pytest.approx(len(frames) / 30, abs=0.03)
    assert 0.2 < max(abs(each).max() for each in sound) < 1

    def difference(first, second):
        return max(ImageStat.Stat(ImageChops.difference(first.convert("RGB"), second.resize(first.size))).mean)

    assert gif.n_frames / 20 == pytest.approx(len(frames) / 30, rel=0.15)
    assert difference(gif, frames[-1]) < difference(gif, opening) / 2


def test_without_the_video_extra_mp4_says_how_to_install_it(rangeband, monkeypatch, tmp_path):
    monkeypatch.setattr("game.ui.common.encoders.find_spec", lambda name: None)
    ran = rangeband("render", "knife-fight", "--out", tmp_path / "a.mp4")
    assert ran.code == 2
    assert 'pip install -e ".[video]"' in ran.err


def test_bench_gives_each_value_beside_its_baseline(rangeband):
    (result,) = rangeband("bench", "turn-growth", "--json").json
    assert (result["name"], result["ratio"]) == ("turn-growth", pytest.approx(result["value"] / result["baseline"]))
    assert list(BENCHMARKS) == [
        "frame-1000",
        "frame-1000-standard",
        "frame-2000",
        "frame-worst",
        "frame-duel",
        "frame-duel-standard",
        "frame-hosting",
        "turn-growth",
        "turn-growth-standard",
        "start",
        "simulate",
        "simulate-jobs",
        "odds",
    ]


def launched(*arguments, code="from game.cli import main; main()"):
    bare = {
        key: value
        for key, value in os.environ.items()
        if key not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    }
    return subprocess.run(
        [sys.executable, "-c", code, *arguments], env=bare, capture_output=True, text=True, timeout=60, check=False
    )


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("arguments", [[], ["play", "knife-fight"], ["demo"]])
def test_with_no_display_a_windowed_command_exits_2_and_points_to_run_and_render(arguments):
    ran = launched(*arguments)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "`run SCENARIO`" in ran.stderr
    assert "`render SCENARIO" in ran.stderr


def test_commands_without_a_window_never_import_pygame():
    code = (
        "import sys, atexit; atexit.register(lambda: print({'pygame', 'pymunk'} & set(sys.modules))); "
        "from game.cli import main; main()"
    )
    assert launched("run", "knife-fight", code=code).stdout.endswith("set()\n")


@pytest.mark.parametrize("command", [("run", "--record"), ("sweep", "--vary", "range=far", "--csv")])
def test_no_output_replaces_a_yaml_file(rangeband, write, command):
    path = write(text := "sides: [{squadrons: [{ship: dart}]}, {squadrons: [{ship: dart}]}]")
    ran = rangeband(command[0], path, *command[1:], path)
    assert (ran.code, "would not be YAML" in ran.err, path.read_text()) == (2, True, text)


def test_orders_that_will_not_be_played_are_pointed_out(rangeband, write):
    path = write("sides: [{squadrons: [{ship: dart, orders: [evade]}]}, {squadrons: [{ship: dart}]}]")
    assert "Concord's orders will not be played" in rangeband("check", path).out
    swept = rangeband("sweep", "knife-fight", "--vary", "second.action=evade", "-n", 1, "--jobs", 1, "--json")
    assert "add 'captain: script'" in swept.json["notes"][0]


def test_a_record_given_for_a_scenario_is_named(rangeband, tmp_path):
    rangeband("run", "knife-fight", "--record", tmp_path / "r.json")
    assert "this is a record or a save" in rangeband("run", tmp_path / "r.json").err
