from dataclasses import replace
from pathlib import Path

import pytest

from game.content.loading import load_scenario
from game.host.match import Match
from game.report import objectives, phrases, terrain
from game.report.battle_report import as_json, report
from game.report.narration import Narrator
from game.report.outline import squadron_rows
from game.report.reference import topics
from game.report.summary import losses, strength
from game.rules import events as ev
from game.rules.battle import Outcome
from game.rules.dice import Roll
from game.rules.lines import line_to
from game.rules.modifiers import Modifier, NamedDice
from game.rules.objectives import Objective, Task
from game.rules.opening import open_battle
from game.rules.pool import Pool
from tests.report.story import after_the_opening, story
from tests.tabletop import STANDARD, Loaded, Tabletop, attack, evade, squadron

FILE = Path(__file__).with_name("passage.yaml")
PASSAGE = load_scenario(FILE)
OPENING = open_battle(PASSAGE).board
LANCER, HIDDEN, CONVOY, RELIEF, SCOUT, LEVIATHAN, GNAT = range(7)


def luckless(scenario=PASSAGE):
    """The turns of a battle in which no die succeeds."""
    match = Match(scenario, 0)
    match.dice = Loaded()
    return list(match.play())


TURNS = luckless()


@pytest.mark.parametrize(
    "words",
    [
        "Dust at [1000, 0], radius 300. Beam Attacks through it: −3 dice.",
        "at [-4000, 2000]; arrives for turn 3",
        "Objective: Hold the beacon for 3 turns, within 300 of [0, 0]",
        "Scout, order 1 of 4: Maneuver to [4000, -2000].",
        "attacks with 4 dice (7 − 3 Dust)",
        "Hidden is inside the ion storm: 1 shake.",
        "Convoy follows its route to [-3000, -500].",
        "Relief will arrive at [-4000, 2000] for turn 3.",
        "Hold the beacon: 2 of 3 turns.",
        "Gnat withdraws from the battle, safe.",
        "(Hidden) has no line of fire to Leviathan, so the Attack is lost.",
        "Victory for Concord, on objectives.",
        "Convoy reached the gate. Concord held the beacon for 3 turns.",
        "Reavers: 1 left, 0 destroyed, 0 broken, 1 withdrawn.",
    ],
)
def test_the_report_tells_what_the_map_and_the_objectives_did(words):
    assert words in "\n".join(report(PASSAGE, 0, OPENING, TURNS))


def test_a_report_in_totals_keeps_the_news_and_the_named_dice(monkeypatch):
    monkeypatch.setattr("game.report.battle_report.MOST_UNITS_WITH_SHOTS", 1)
    text = "\n".join(report(PASSAGE, 0, OPENING, TURNS))
    assert "attacks with" not in text
    for words in (
        "Named dice: Dust −3.",
        "loses 1 Attack with no line of fire",
        "Relief arrives",
        "ion storm: 1 shake",
    ):
        assert words in text


def test_the_log_never_folds_the_news_into_a_squadron():
    rows = squadron_rows(Narrator(PASSAGE, OPENING), TURNS[1].events)
    assert [row.line.words.split()[0] for row in rows if row.open is None] == ["Gnat", "Concord's", "Relief"]


def test_json_has_the_map_and_how_the_objectives_ended():
    data = as_json(PASSAGE, 0, OPENING, TURNS)
    assert [(each["kind"], each["state"]) for each in data["objectives"]] == [
        ("reach", "met"),
        ("protect", "open"),
        ("hold", "met"),
    ]
    assert data["zones"][1] == {"kind": "moon", "at": [1000, 1000], "radius": 200}
    assert [each["name"] for each in data["squadrons"] if each["withdrew"]] == ["Gnat"]


def test_check_outlines_a_scenario_that_has_more_than_ships(rangeband):
    assert "Relief arrives for turn 3." in rangeband("check", FILE, "--json").json[0]["outline"]
    assert "  Reavers: Clear the map.\n" in rangeband("check", FILE).out


def test_progress_follows_the_battle():
    board = TURNS[0].after.board
    assert [objectives.status(board, task) for task in board.tasks] == [
        "Bring Convoy to the gate: 1,000 to go",
        "Protect Convoy: 3 of 3 left, 2 needed",
        "Hold the beacon: 1 of 3 turns",
    ]
    assert [objectives.share_done(board, task) for task in board.tasks] == pytest.approx([1 / 3, 1, 1 / 3])
    others = Task(0, Objective("destroy", "Gnat"), GNAT), Task(0, Objective("survive", turns=8), None)
    assert [objectives.status(board, task) for task in others] == [
        "Destroy Gnat: hull 120 of 120",
        "Survive: 1 of 8 turns",
    ]
    assert (str(losses(board, 0)), strength(board, 0)) == ("6 left, 0 destroyed, 0 broken, 2 yet to arrive", 1)


def test_an_objective_that_fails_is_the_reason_given():
    concord = replace(PASSAGE.sides[0], objectives=(Objective("destroy", "Gnat"),))
    scenario = replace(PASSAGE, sides=(concord, PASSAGE.sides[1]))
    last = luckless(scenario)[-1]
    assert phrases.reason(scenario, last.after.board) == "Gnat got away."
    assert story(scenario, luckless(scenario))[-1].result.sentence.startswith("Gnat got away.")


@pytest.mark.parametrize(("ending", "cause"), [("turn_limit", "The turn limit"), ("quiet", "No hull has been")])
def test_a_win_on_losses_gives_both_shares(ending, cause):
    table = Tabletop(squadron(count=2), at_limit="losses")
    blue, red = table.board.squadrons
    board = table.board._replace(squadrons=(blue._replace(units=blue.units[:1]), red), outcome=Outcome(1, ending))
    assert phrases.verdict(table.scenario, board.outcome) == "Victory for Red, on losses."
    assert phrases.reason(table.scenario, board).startswith(cause)
    assert phrases.reason(table.scenario, board).endswith("Red has 100% left and Blue 50%.")


@pytest.mark.parametrize(
    ("move", "station", "headed_for", "words"),
    [
        ("hold", (800, 0), (800, 0), "moves to [800, 0], at Far range of Leviathan."),
        ("hold", (900, 0), (2000, 0), "falls short of [2000, 0], with 1 success and a reach of 900. It stops at [900"),
        ("closer", (500, 9), (800, 0), "finds no room at [800, 0], and moves to [500, 9]"),
        ("closer", (0, 0), (800, 0), "finds no free spot, and stays"),
        ("withdraw", (-900, 0), (-1800, 0), "falls back to [-900, 0]"),
    ],
)
def test_a_move_says_whether_it_got_there(move, station, headed_for, words):
    event = ev.SquadronMoved(SCOUT, LEVIATHAN, move, 1, "far", (0, 0), station, "far", headed_for, 900)
    assert Narrator(PASSAGE, OPENING).line(event).words.startswith(f"Scout {words}")


def test_every_die_is_named_even_when_they_cancel_out():
    named, narrator = (NamedDice("Flank", 3), NamedDice("Dust", -3)), Narrator(PASSAGE, OPENING)
    rolled = ev.DiceRolled(0, 0, "attack", 8, Pool(4, 0, 0, 0, 0, 0), Roll((8, 1, 1, 1), 1, False), named)
    assert "4 dice (4 + 3 Flank − 3 Dust)" in narrator.line(rolled).words
    saves = ev.SavesRolled(0, 8, (ev.Save(0, Roll((8, 9), 2, False), (NamedDice("Cold blood", 2),)),), 0, False)
    assert " 2 (Cold blood +2)." in narrator.line(saves).words
    assert phrases.working(Pool(4, 1, 0, 0, 0, -3)) == "4 + 1 leadership − 3 modifiers"


def test_modifiers_and_lines_read_as_prose():
    when = ("band", "close"), ("weapon", "mass_driver"), ("leader_out", False)
    assert terrain.modifier(Modifier("Ram", 1, "attack", when)) == (
        "Ram: +1 die on mass driver Attacks at Close while the leader is able"
    )
    notes = [terrain.line_note(PASSAGE.rules, line_to(OPENING, at, LEVIATHAN)) for at in ((0, 0), (0, 2000), (3000, 0))]
    assert notes == ["through dust", "blocked by the moon", "from behind"]


def test_the_captions_lead_with_the_map():
    assert [told.result.kind for told in story(PASSAGE, TURNS)] == ["hold", "arrival", "victory"]
    ambush = [squadron(at=(0, 0)), squadron(at=(4000, 0))]
    table = Tabletop(ambush, squadron(at=(1900, 0)), flank=PASSAGE.rules.flank).play(evade(), attack(), evade())
    assert "3 extra dice" in after_the_opening(table).lead.sentence


def test_the_reference_tells_only_the_rules_that_are_played():
    def text(rules):
        return " ".join(words for topic in topics(rules) for words in topic.paragraphs)

    for word in ("reach is", "withdraw", "flank", "Dust", "salient", "spills", "worth left", "Survive"):
        assert (word in text(PASSAGE.rules), word in text(STANDARD)) == (True, False)
    flanks_alone = text(replace(STANDARD, flank=PASSAGE.rules.flank))
    assert ("flank" in flanks_alone, "withdraw" in flanks_alone, "salient" in flanks_alone) == (True, False, False)
