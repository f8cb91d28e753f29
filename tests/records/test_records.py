import json
import os
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings

from game.content.as_data import scenario_data, scenario_from_data
from game.content.loading import load_scenario, stock_scenarios
from game.errors import UserError
from game.records import shelf
from game.records.record import read_record, write_record
from game.storage.files import replacing
from tests.strategies import SEEDS, scenarios, tactical_scenarios
from tests.tabletop import fought

SAMPLES = Path(__file__).parent / "samples"


def events(history):
    return [history.turn(number + 1).events for number in range(history.catch_up().length)]


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "battle.json"
    write_record(fought(load_scenario("beam-and-missile"), 3), path)
    return path


def altered(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data, indent=2))
    return path


@pytest.mark.parametrize(
    ("name", "winner", "turns"),
    [
        ("v1-duel.json", 1, 10),
        ("v1-fleet.json", 0, 12),
        ("v1-gunnery.json", 1, 6),
        ("v1-parties.json", 1, 16),
        ("v2-tactical.json", 1, 9),
    ],
)
def test_a_sample_of_each_format_version_still_verifies(name, winner, turns):
    history, difference = read_record(SAMPLES / name).verify()
    assert (difference, history.board.outcome.winner, history.length) == (None, winner, turns)


def test_every_stock_scenario_is_the_same_once_embedded():
    for scenario in [*stock_scenarios().values(), load_scenario(SAMPLES.parent.parent / "content/example.yaml")]:
        assert scenario_from_data(json.loads(json.dumps(scenario_data(scenario))), "record") == scenario


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(scenarios() | tactical_scenarios(), SEEDS)
def test_any_battle_replays_from_its_record_event_for_event(tmp_path, setup, seed):
    roomy = replace(setup.rules, point_space=0)
    played = fought(replace(setup, rules=roomy), seed)
    write_record(played, tmp_path / "any.json")
    again, difference = read_record(tmp_path / "any.json").verify()
    assert (difference, events(again)) == (None, events(played))


def test_a_record_plays_the_same_after_the_captains_change(record, monkeypatch):
    monkeypatch.setattr("game.host.match.captain_of", lambda side: None)
    assert read_record(record).verify()[1] is None


def test_layout_is_no_alteration(record):
    assert read_record(altered(record, lambda data: None)).verify()[1] is None


def first_order(data):
    return data["turns"][0]["scripts"][0]["orders"][0]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda data: data.update(seed=4), "Turn 1 does not play as it was recorded"),
        (lambda data: first_order(data).update(action="evade"), "Turn 1 does not play"),
        (lambda data: first_order(data).update(bank=1), "Turn 1 does not play"),
        (lambda data: data["turns"][0]["scripts"][0]["orders"].pop(), "Turn 1 of the record cannot be played"),
        (lambda data: data["scenario"]["rules"].update(sections=14), "Turn 1 does not play"),
        (lambda data: data["result"].update(winner=None), "it plays out as"),
        (lambda data: data["turns"].pop(), "it plays out as"),
        (lambda data: data["turns"].append(data["turns"][-1]), "The battle is over"),
    ],
)
def test_verify_notices_an_alteration_even_one_that_changes_no_roll(record, rangeband, change, said):
    ran = rangeband("replay", altered(record, change), "--verify")
    assert ran.code == 1
    assert said in ran.err


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda data: data.update(version=99), "a later Rangeband"),
        (lambda data: data.pop("turns"), "turns"),
        (lambda data: data.update(dict.fromkeys(map(str, range(94)))), "has 100 keys"),
        (lambda data: first_order(data).update(action="ram"), "action"),
        (lambda data: data["scenario"]["sides"][0]["squadrons"][0].update(ship="lancer"), "refers to no other file"),
        (lambda data: data["scenario"]["rules"].update(base="crew"), "refers to no other file"),
    ],
)
def test_a_record_that_cannot_be_read_says_why(record, change, said):
    with pytest.raises(UserError, match=said):
        read_record(altered(record, change))


@pytest.mark.parametrize(
    "text",
    ["", '{"format": "rangeband-record", ', "[" * 100_000, "[]", b"\xff\xfe\xfd"],
    ids=["empty", "cut short", "deep", "a list", "not text"],
)
def test_other_files_are_not_records(write, text):
    with pytest.raises(UserError, match="not a Rangeband record"):
        read_record(write(text))


def test_a_record_of_millions_of_values_is_refused_by_name(write):
    with pytest.raises(UserError, match="limit of 2,400,000 values"):
        read_record(write('{"format": "rangeband-record", "turns": [' + "[]," * 1_200_000 + "[]]}"))


def test_a_failed_write_keeps_the_old_file_and_leaves_nothing_else(write, tmp_path):
    path = write("old")

    def fill_the_disk():
        with replacing(path) as file:
            file.write(b"new")
            raise OSError(28, "No space left on device")

    with pytest.raises(UserError, match="No space left"):
        fill_the_disk()
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_demos_never_push_a_played_battle_off_the_shelf(monkeypatch):
    monkeypatch.setattr(shelf, "KEPT", {"played": 2, "watched": 2})
    duel = load_scenario("knife-fight")
    for seed, captain in enumerate(["human", "cadet", "cadet", "cadet", "cadet"]):
        os.utime(shelf.keep(fought(duel.captained_by(captain, "cadet"), seed)), (seed, seed))
    assert [each.result.rstrip(".")[-1] for each in shelf.recent()] == ["4", "3", "0"]


def test_a_damaged_record_is_listed_and_kept(record):
    shelf.records_folder().mkdir(parents=True)
    broken = shelf.records_folder() / "played-broken.json"
    broken.write_bytes(record.read_bytes()[:200])
    assert "damaged" in shelf.recent()[0].result
    assert broken.exists()
