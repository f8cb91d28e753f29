import pytest

from game.report.captions import caption_for
from game.report.narration import Narrator
from game.report.outline import squadron_rows
from game.report.summary import strength, totals_of
from tests.tabletop import CREW, GUNNERY, Tabletop, attack, evade, maneuver, ship, shot, speech, squadron


def headline(table):
    caption = caption_for(table.scenario, table.turn)
    return caption.title


def overkill():
    table = Tabletop(squadron(ship("huge", "Giant", beam=400)), squadron(ship("tiny", "Gnat", beam=9), 3), GUNNERY)
    return table.play(attack(), attack(), then=shot(40, 40, 0, 0) * 4 + shot(4, 40, 0, 0))


def test_waste_is_captioned_with_its_sum():
    table = overkill()
    assert headline(table) == "One target a turn: 140 damage wasted"
    assert caption_for(table.scenario, table.turn).label == (1, "164 − 24 hull = 140 wasted")


def test_a_rout_has_its_own_caption():
    table = Tabletop(squadron(count=3), squadron(count=4, disposition=1), CREW).play(attack(1), speech())
    assert headline(table) == "A rout: 3 ships flee"


def test_the_wrong_defence_is_named():
    table = Tabletop(None, squadron(ship(armour=100))).play(attack(1), evade(), then=shot(20, 24, 2, 2))
    assert headline(table) == "The wrong defence: 90% gets through"


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        (speech(3), "A Speech: 6 dice banked"),
        (maneuver(1, move="closer"), "Winning the range: Ship A to Close"),
        (evade(), "A quiet turn: no shot fired"),
    ],
)
def test_turns_without_fire_say_what_they_were_for(play, expected):
    assert headline(Tabletop(None, squadron(ship(missile=9))).play(play, evade())) == expected


def test_totals_and_strength_follow_the_turn():
    table = overkill()
    giant, gnats = totals_of(table.turn)
    assert (giant.shots, giant.dealt, giant.wasted, gnats.shots, gnats.dealt) == (10, 24, 140, 6, 0)
    assert (strength(table.board, 0), strength(table.board, 1)) == (1, pytest.approx(2 / 3))


def test_the_outline_groups_by_squadron_and_opens_down_to_each_shot():
    table = overkill()
    giant, gnats = squadron_rows(Narrator(table.scenario, table.board), table.turn.events)
    assert (giant.line.words, gnats.line.words) == (
        "Giant fires 10 shots, deals 24 damage, wastes 140.",
        "Gnat fires 6 shots, has 1 destroyed.",
    )
    shots = giant.open()[1].open()
    assert (len(shots), shots[4].line.words) == (10, "Giant, volley 1, beam 0–40 against 0–0: 4 − 0 = 4")
