"""What the captions say of turns whose dice are chosen."""

import pytest

from game.report.story.draft import Name, wordings
from game.report.tug import balance
from game.rules.battle import Outcome
from tests.report.story import after_the_opening, story, words_of
from tests.tabletop import CREW, GUNNERY, Tabletop, attack, evade, maneuver, ship, shot, speech, squadron


def test_waste_is_told_with_its_sum():
    table = Tabletop(squadron(ship("huge", "Giant", beam=400)), squadron(ship("tiny", "Gnat", beam=9), 30), GUNNERY)
    table.play(attack(), attack(), then=shot(40, 40, 0, 0) * 4 + shot(4, 40, 0, 0))
    result = after_the_opening(table).result
    assert result.sentence == "164 damage, into a ship with 24 hull left. 29 ships are still out there."
    assert result.label == (1, "164 − 24 hull = 140 wasted")


def test_a_great_ship_s_end_is_told_with_why_and_what_follows():
    hunters = [squadron(ship(name=name, beam=120)) for name in "ABCD"]
    prey = [squadron(ship("huge", "Red Maw", beam=9), hull=5), squadron(ship("huge", "Tender", beam=9), at=(9000, 0))]
    table = Tabletop(hunters, prey, GUNNERY).play(*[attack(target=4)] * 4, attack(), attack(), then=shot(9, 24, 0, 0))
    told = after_the_opening(table)
    assert (told.lead.kind, told.lead.squadrons[0], told.lead.moment) == ("brink", 4, "orders")
    assert (told.result.kind, told.result.units, told.result.moment) == ("capital_lost", (4,), "losses")
    assert told.result.headline[0] == ("Red Maw", 1)
    assert told.result.sentence == "Four squadrons fired on one target. That leaves Red with one big ship."


def test_a_rout_has_its_own_caption():
    table = Tabletop(squadron(count=3), squadron(count=4, disposition=1), CREW).play(attack(1), speech())
    result = after_the_opening(table).result
    assert (result.kind, result.units) == ("rout", (3, 4, 5))


def test_the_wrong_defence_is_named_before_and_after():
    table = Tabletop(None, squadron(ship(armour=100))).play(attack(1), speech(), then=shot(20, 24, 2, 2))
    told = after_the_opening(table)
    assert told.lead.sentence == "It takes shields to stop beam fire from Ship A. Ship B chose armour."
    assert told.result.sentence.startswith("90% of the fire from Ship A gets through.")


@pytest.mark.parametrize(
    ("play", "lead", "result"),
    [
        (speech(3), "“Hold this line.” Each success banks 2 dice.", "6 dice"),
        (maneuver(1, move="closer"), "beam fire from Ship A would gain 2 dice", "attacks by Ship A gain 2 dice"),
        (maneuver(0, move="closer"), "beam fire from Ship A would gain 2 dice", "never got moving"),
    ],
)
def test_turns_without_fire_say_what_they_were_for(play, lead, result):
    told = after_the_opening(Tabletop(None, squadron(ship(missile=9))).play(play, evade()))
    assert lead in told.lead.sentence
    assert result in words_of(told.result)


def test_a_battle_in_which_nothing_happens_has_only_leads_and_they_change():
    table = Tabletop()
    told = story(table.scenario, [table.play(evade(), evade()).turn for _ in range(6)])
    assert [each.result for each in told] == [None] * 6
    assert len({each.lead.kind for each in told}) >= 3


def test_a_name_is_written_as_it_was_typed():
    facts = {"own": Name("de {Witt}", 1), "ships": "two ships", "absent": None}
    (told,) = wordings(["{ships} for {own}. {ships} more", "{absent}never"], facts)
    assert told.runs == (("Two ships for ", None), ("de {Witt}", 1), (". Two ships more", None))


def test_the_balance_follows_hull_or_else_disposition_and_then_the_winner():
    assert balance(Tabletop(squadron(hull=160), None).board) == 0.25
    board = Tabletop(squadron(ship("huge", defence_rating=2, leadership=4)), squadron(disposition=2), CREW).board
    assert balance(board) == 0.75
    assert [balance(board._replace(outcome=Outcome(side, "objectives"))) for side in (0, 1, None)] == [1, 0, 0.75]
