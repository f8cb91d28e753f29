import pytest

from game import limits
from game.catalogue.demos import load_demo
from game.catalogue.files import load_playlist
from game.content.playlist_schema import turn_span
from game.storage.folders import home, made
from game.ui import launch

TALK = """
    title: Tuesday
    battles:
      - knife-fight
      - scenario: the-chase
        seed: 4
        turns: 2..3
        title: Closing in
        point: Beams must get close.
        captions:
          2: The beams run
          Turn 3: {headline: Medium, sentence: The dice are even.}
"""


@pytest.fixture
def demo(rangeband, monkeypatch):
    """Where `demo` would open its window."""

    def run(*arguments):
        opened = []
        monkeypatch.setattr(launch, "run_window", lambda show, fullscreen: opened.append(show))
        assert rangeband("demo", *arguments).code == 0
        return opened[0]

    return run


def test_an_entry_has_what_it_states_and_its_scenario_gives_the_rest(write):
    plain, full = load_playlist(write(TALK)).entries
    assert (plain.title, plain.point, plain.turns) == ("Knife fight", plain.scenario.description, (1, limits.TURNS))
    assert full[1:5] == ("Closing in", "Beams must get close.", 4, (2, 3))
    assert full.captions == {2: ("The beams run", ""), 3: ("Medium", "The dice are even.")}
    assert (plain.host().people, full.host().history.seed) == ([], 4)


def test_turns_are_read_as_people_type_them():
    assert {turn_span(each) for each in ("3..6", "3 .. 6", "3-6", "3–6", "3 to 6", "3…6", "Turns 3-6")} == {(3, 6)}
    assert [turn_span(each) for each in ("3", "3..", "..6")] == [(3, 3), (3, limits.TURNS), (1, 6)]
    for wrong in ("6..3", "0..2", "-3", "3.6", "3 6", "3,6", "..", "1..1001", ["3", "6"]):
        with pytest.raises(ValueError, match=r"as in 3\.\.6"):
            turn_span(wrong)


def test_every_fault_is_told_with_its_line(rangeband, write, tmp_path):
    rangeband("run", "knife-fight", "--seed", 1, "--record", tmp_path / "fight.json")
    text = """
        battles:
          - the-chaze
          - {record: fight.json, seed: 1}
          - {record: fight.json, turns: 900..901}
          - {record: gone.json}
          - {title: Nothing}
          - {scenario: the-chase, turns: 6..3}
          - {scenario: the-chase, turns: 2..3, captions: {4: Late, first: Early}}
          - file.yaml
    """
    faults = rangeband("check", write(text), "--json").json[0]["faults"]
    told = {(each["line"], each["field"]): each["problem"] for each in faults}
    for place, words in {
        (2, "battles[0]"): "did you mean the-chase?",
        (3, "battles[1].seed"): "keeps its own seed",
        (4, "battles[2].turns"): "the record has",
        (5, "battles[3].record"): "no such file",
        (6, "battles[4]"): "needs either",
        (7, "battles[5].turns"): "as in 3..6",
        (8, "battles[6].captions.4"): "not among the turns shown",
        (8, "battles[6].captions.first"): "one turn's number",
        (9, "battles[7]"): "cannot be shown",
        (1, ""): "this is a playlist, but a scenario is needed",
    }.items():
        assert words in told.pop(place)
    assert not told


def test_check_warns_of_turns_that_will_never_be_shown(rangeband, write):
    text = "battles: [{scenario: knife-fight, seed: 1, turns: 90..}, {scenario: knife-fight, captions: {1: Go}}]"
    skipped, unseeded = rangeband("check", write(text), "--json").json[0]["notes"]
    assert ("it is skipped" in skipped, "has no seed" in unseeded) == (True, True)


def test_a_record_is_found_from_the_playlists_folder(rangeband, write, tmp_path):
    rangeband("run", "knife-fight", "--seed", 7, "--record", made(tmp_path / "talk") / "armada")
    (entry,) = load_demo(str(write("battles: [{record: armada}]", "talk/list.yaml"))).entries
    assert (entry.title, entry.host().replay, entry.host().history.seed) == ("Knife fight", True, 7)


def test_demo_takes_a_scenario_or_a_playlist_by_name_or_path(demo, rangeband, write):
    made(home() / "playlists")
    path = write(TALK, home() / "playlists" / "talk.yaml")
    assert rangeband("list", "--json").json["playlists"][-1] == "talk"
    assert demo("talk") == demo(path)
    assert (demo("talk").playlist.loops, demo("talk").room) == (True, True)
    alone = demo("knife-fight", "--seed", 3, "--view", "Player", "--captains", "cadet,random", "--speed", 2)
    host = alone.playlist.entries[0].host()
    assert (alone.playlist.loops, alone.room, alone.speed) == (False, False, 2)
    assert (host.history.seed, host.scenario.sides[1].captain) == (3, "random")
    assert "did you mean talk?" in rangeband("demo", "tall").err


def test_captions_are_dropped_where_a_flag_changes_the_battle_that_they_tell(demo, write):
    def captioned(*flags):
        return bool(demo(write(TALK), *flags).playlist.entries[1].captions)

    assert [captioned("--seed", 4), captioned("--seed", 5), captioned("--range", "close")] == [True, False, False]
