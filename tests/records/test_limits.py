"""Whatever is written can be read. The fullest battles take minutes, so these scale them or their limits down."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game import limits
from game.content.as_data import data_node, scenario_data
from game.content.loading import load_scenario
from game.errors import UserError
from game.host.snapshot import Snapshot
from game.records.crowding import tighten
from game.records.reading import has_too_many_values
from game.records.record import read_record, write_record
from game.records.saves import Save, read_save, write_save
from game.records.scripts import scripts_data
from game.rules.modifiers import Circumstances
from game.rules.orders import WHOLE_BANK, Order, Script
from tests.tabletop import fought

CROWDED = Path(__file__).parent / "samples/v2-crowded.json"
FILLINGS = {"commas": ",:[{", "quotes": '"\\', "four bytes": "🚀"}


def parley(*speeches, turns=40):
    duel, orders = load_scenario("beam-and-missile"), tuple(Order("speech", words=each) for each in speeches)
    sides = [
        replace(side, captain="script", squadrons=(replace(side.squadrons[0], orders=orders),)) for side in duel.sides
    ]
    return fought(replace(duel, sides=tuple(sides), turn_limit=turns, seed=limits.SEED), 2 * limits.SEED)


def speech(filling, opening="Hold"):
    return (opening + filling * limits.SPEECH)[: limits.SPEECH]


def save_of(history):
    return Save(Snapshot(history.scenario, history.seed, history.inputs))


@pytest.mark.parametrize("filling", FILLINGS.values(), ids=FILLINGS)
@pytest.mark.parametrize("room", [25_000, 1_000_000])
def test_long_speeches_are_listed_only_if_need_be_and_read_back(tmp_path, monkeypatch, filling, room):
    monkeypatch.setattr(limits, "RECORD_BYTES", room)
    monkeypatch.setattr(limits, "RECORD_VALUES", 3_000)
    history = parley(speech(filling))
    write_record(history, record := tmp_path / "record.json")
    write_save(save_of(history), save := tmp_path / "save.json")
    again, difference = read_record(record).verify()
    assert (difference, again.inputs, again.scenario) == (None, history.inputs, history.scenario)
    assert read_save(save) == save_of(history)
    assert ["speeches" in json.loads(path.read_bytes()) for path in (record, save)] == [room == 25_000] * 2


def test_the_fullest_battle_is_within_the_limits():
    """One turn and one squadron are measured, and multiplied."""
    squadrons, words = 2 * limits.SQUADRONS_A_SIDE, speech("🚀")
    order = Order("maneuver", limits.CREW - 1, limits.SKILL, WHOLE_BANK, "hold", words, (-limits.COORDINATE,) * 2)
    turn = {"scripts": scripts_data(dict.fromkeys(range(squadrons), Script(63, (order,), 100))), "seal": "0" * 16}
    scenario = scenario_data(parley(words, turns=1).scenario)

    squadron = scenario["sides"][0]["squadrons"][0]
    squadron["ship"]["crew"] = scenario["rules"]["default_crew"][:1] * limits.CREW
    squadron["orders"] = [dict(squadron["orders"][0]) for _ in range(limits.ORDERS)]

    def values(data):
        children = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
        return 1 + sum(map(values, children))

    when = dict.fromkeys(Circumstances._fields, True)
    listed = limits.MODIFIERS * (1 + limits.ZONE_KINDS + limits.CREW) + limits.MODIFIERS_A_BATTLE
    modifiers = [{"name": "A", "dice": 1, "roll": "save", "when": when}] * listed
    points = [{"to": [0, 0]}] * ((limits.VALUES - squadrons * limits.ORDERS) // 5)  # each is five more values in YAML
    most = values(scenario) + (squadrons - 1) * values(squadron) + values(modifiers) + values(points)
    assert most <= limits.EMBEDDED_VALUES
    tighten({"scenario": scenario, "turns": [turn]})
    whole = json.dumps(turn).encode() * (limits.TURNS + limits.SCRIPT) + json.dumps(squadron).encode() * squadrons
    whole += json.dumps([modifiers, points]).encode()
    assert (len(whole) < limits.RECORD_BYTES / 3, has_too_many_values(whole)) == (True, False)


def test_a_scenario_may_hold_more_values_embedded_than_it_did_as_yaml():
    assert len(data_node([0] * (limits.VALUES + 1), "record").value) > limits.VALUES


@pytest.mark.parametrize("limit", ["EMBEDDED_VALUES", "EMBEDDED_TEXT"])
def test_an_embedded_scenario_has_limits_too(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 99)
    with pytest.raises(UserError, match="over the limit"):
        read_record(CROWDED)


@pytest.mark.parametrize("stem", ["long " * 40, "\u0958" * 60, "two  spaces\x1b" * 9], ids=["long", "grows", "control"])
def test_names_that_come_from_odd_file_names_are_read_back(rangeband, write, tmp_path, stem):
    write("base: standard", f"{stem}r.yaml")
    write(f"{{size: tiny, weapons: {{beam: 5}}, crew: [{{post: {'ß' * 60}}}]}}", f"{stem}s.yaml")
    side = {"captain": "script", "squadrons": [{"ship": f"{stem}s.yaml"}]}
    path = write(json.dumps({"rules": f"{stem}r.yaml", "turn_limit": 2, "sides": [side, side]}), f"{stem}.yaml")
    assert rangeband("run", path, "--record", tmp_path / "r.json").err == ""
    assert rangeband("replay", tmp_path / "r.json", "--verify").code == 0


def test_what_cannot_fit_or_be_read_back_is_not_written(write, monkeypatch):
    path, history = write("old"), parley(*(speech("🚀", f"Hold {number}") for number in range(30)), turns=2)
    with pytest.raises(UserError, match=r"(?s)could not be read again.*seed"):
        write_save(Save(Snapshot(history.scenario, -1)), path)
    with pytest.raises(UserError, match=r"(?s)could not be read again.*turn_limit"):
        write_save(Save(Snapshot(replace(history.scenario, turn_limit=limits.TURNS + 1), 1)), path)
    monkeypatch.setattr(limits, "RECORD_BYTES", 50_000)
    with pytest.raises(UserError, match="more typed words and rolls than fit in a record"):
        write_record(history, path)
    assert path.read_text() == "old"


def test_a_file_over_50_mb_is_refused_unread(tmp_path):
    with (path := tmp_path / "big.json").open("wb") as file:
        file.truncate(limits.RECORD_BYTES + 1)
    with pytest.raises(UserError, match="limit of 50 MB"):
        read_record(path)


@pytest.mark.parametrize("text", ["", "\\", '"', '\\"', ",,,,,,,,,,,,", "\u2200"])
def test_no_text_hides_values_from_the_count_or_adds_to_it(monkeypatch, text):
    monkeypatch.setattr(limits, "RECORD_VALUES", 10)
    monkeypatch.setattr(limits, "FILE_BYTES", 7)
    assert not has_too_many_values(json.dumps([text] * 10, ensure_ascii=False).encode())
    for encoding in ("utf-8", "utf-16"):
        assert has_too_many_values(json.dumps([text, *range(10)], ensure_ascii=False).encode(encoding))


@pytest.mark.parametrize("speeches", [[], 7, [["words"]], ["x" * 501]], ids=["none", "number", "list", "long"])
def test_a_wrong_list_of_speeches_is_refused(write, speeches):
    with pytest.raises(UserError, match="speeches"):
        read_record(write(json.dumps(json.loads(CROWDED.read_bytes()) | {"speeches": speeches})))


def test_the_list_of_speeches_is_sealed(write):
    data = json.loads(CROWDED.read_bytes())
    data["speeches"].append("Never spoken")
    assert read_record(write(json.dumps(data))).verify()[1].startswith("Turn 1 does not play")


def test_a_place_among_the_speeches_is_not_counted_from_the_end(write):
    with pytest.raises(UserError, match="a place among the 1 speeches"):
        read_record(write(CROWDED.read_bytes().replace(b'"words": 0', b'"words": -1')))
