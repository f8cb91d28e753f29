"""Records and saves that hold typed rolls, rulings and a game master's changes."""

import json

import pytest

from game.errors import UserError
from game.host.host import Host
from game.host.seats import GAME_MASTER
from game.records import saves
from game.records.record import read_record, write_record
from game.report.battle_report import report
from game.report.narration import Narrator
from game.report.outline import squadron_rows
from game.rules.events import Edit
from game.rules.orders import Order
from tests.host.at_a_table import answer, change, duel, finish_turn, plot, table
from tests.records.test_versions import SAMPLES, changed

RECORD, SAVE = SAMPLES / "v3-tabletop.json", SAMPLES / "v3-save.json"


def altered(tmp_path, key, alter):
    """The sample, with `alter` given the first list under this key. Gives its turn too."""
    turns = json.loads(RECORD.read_bytes())["turns"]
    number, turn = next(each for each in enumerate(turns, 1) if key in each[1])
    alter(turn[key])
    return changed(RECORD, tmp_path / "r.json", turns=turns), number


def test_the_sample_holds_every_kind_of_input_and_is_written_again_as_it_was(tmp_path):
    history, difference = read_record(RECORD).verify()
    answers = [(kind, given) for turn in history.inputs for (kind, _), given in turn.answers.items()]
    assert difference is None
    assert ("wound", "roll") in answers
    assert {kind for kind, _ in answers} >= {"words", "details", "bank", "order", "save", "move", "wound"}
    assert len({edit.what for turn in history.inputs for edit in turn.edits}) == 5
    write_record(history, tmp_path / "again.json")
    again, sample = (json.loads(path.read_bytes())["turns"] for path in (tmp_path / "again.json", RECORD))
    assert [turn | {"seal": ""} for turn in again] == [turn | {"seal": ""} for turn in sample]


def test_the_sample_save_goes_on_where_it_stopped():
    host = Host.resumed(saves.read_save(SAVE).battle).play_on()
    assert [each.key for each in host.view(GAME_MASTER).questions] == [("move", 0)]
    assert list(host.snapshot().coming.answers) == [("bank", 0), ("order", 1), ("order", 0)]
    assert (host.board.squadrons[1].units[0].hull, host.undoable().answer.unit) == (282, 0)


@pytest.mark.parametrize(
    ("key", "alter", "why"),
    [
        ("edits", list.pop, "does not play"),
        (
            "edits",
            lambda edits: edits.append({"what": "modifier", "unit": 0, "value": 1, "name": "x", "member": 3}),
            "",
        ),
        ("edits", lambda edits: edits.append({"what": "hull", "unit": 0, "value": 10**30}), "hull must be from 1"),
        ("edits", lambda edits: edits.append({"what": "bank", "unit": 77, "value": 1}), "not on the map"),
        ("answers", list.pop, "does not play"),
        ("answers", list.reverse, "does not play"),
        ("answers", lambda answers: answers[0].update(answer=-1), "cannot be played"),
    ],
)
def test_an_altered_change_or_answer_fails_to_verify(rangeband, tmp_path, key, alter, why):
    path, turn = altered(tmp_path, key, alter)
    result = rangeband("replay", path, "--verify")
    assert (result.code, f"Turn {turn} " in result.out + result.err, why in result.out + result.err) == (1, True, True)


@pytest.mark.parametrize(
    "edit", [{"what": "luck", "unit": 0, "value": 1}, {"what": "bank", "unit": 0, "value": "1"}, 3]
)
def test_a_malformed_change_is_named(tmp_path, edit):
    with pytest.raises(UserError, match="edits"):
        read_record(altered(tmp_path, "edits", lambda edits: edits.append(edit))[0])


def test_a_save_whose_change_the_rules_refuse_says_so(tmp_path):
    snapshot = table().snapshot()
    bad = snapshot._replace(coming=snapshot.coming._replace(edits=(Edit("bank", 9, 1),)))
    saves.write_save(saves.Save(bad), tmp_path / "save.json")
    host = Host.resumed(saves.read_save(tmp_path / "save.json").battle)
    assert host.view(GAME_MASTER).board.turn == 0
    with pytest.raises(UserError, match="turn 1 cannot be played\\. That unit is not on the map"):
        host.play_on()


def test_a_replays_json_marks_answers_and_changes(rangeband):
    events = rangeband("replay", RECORD, "--json").json["events"]
    marked = {each["type"]: set(each) - {"turn", "type"} for each in events if each["type"] in ("answered", "edited")}
    assert marked == {"answered": {"unit", "member", "kind", "answer"}, "edited": {"unit", "edit", "was"}}


@pytest.mark.parametrize("count", [1, 11])
def test_the_report_and_the_log_mark_them_in_a_battle_of_any_size(count):
    host = plot(change(table(duel(count=count)), "bank", 1, 2), Order("speech"), Order("evade"))
    history = finish_turn(answer(answer(answer(host, "words", None), "details", 3), "order", 2, 0)).history
    text = "\n".join(report(history.scenario, 1, history.opening, history.turns("totals")))
    for words in ("The game master changes", "bank, 0 to 2.", "is counted as 3 details.", "real dice: 2 successes."):
        assert words in text
    assert "“”" not in text
    rows = [
        row.line.words for row in squadron_rows(Narrator(history.scenario, history.opening), history.turn(1).events)
    ]
    assert rows[0].startswith("The game master changes")
    assert "1 roll made with real dice, has 1 ruling" in rows[1]
