"""A table at one screen: the questions, real dice, and the game master's tools."""

from dataclasses import replace

import pytest

from game.content.loading import load_scenario
from game.content.rulesets import stock_ruleset
from game.host.host import Host
from game.records import shelf
from game.records.record import read_record
from game.rules import events as ev
from game.rules.crew import DEAD
from game.storage.profile import Settings
from game.ui import destinations as to
from game.ui.preferences import settings
from tests.ui.scenes.mastering import SPEECH, asked, two_bridges


def answers(game, turn):
    return game.host.history.entries[turn - 1].inputs.answers


def lancer(game):
    return game.host.board.squadrons[0].units[0]


def test_people_count_a_speech_spend_the_bank_roll_and_steer_and_the_record_replays(game):
    game.battle(two_bridges("speech")).press("f6").click("dice own").press("escape")
    game.press("s", "m", "e", "1", "t").type(SPEECH).press("return", "return")
    assert "Cmdr. Hale, hold this line" in asked(game, "details").text
    game.click("piece 0", "answer").press("1", "2")
    assert game.screen.master.asking.card.question.size == 3
    game.press("4", "return")
    asked(game, "bank").click("number 3", "answer")
    assert "+ 3 banked" in game.text
    game.click("number 2", "answer")
    asked(game, "move").press("c").next_decision()
    assert answers(game, 1) == {("details", 0): 3, ("order", 0): 4}
    assert answers(game, 2) == {("bank", 0): 3, ("order", 0): 2, ("move", 0): "closer"}
    assert game.host.board.band(0, 1) == "close"
    assert read_record(shelf.keep(game.host.history)).verify()[1] is None
    assert Settings.load()[0].real_dice == "own"


def test_shots_are_typed_in_a_list_and_the_game_rolls_the_rest(game):
    settings.real_dice, settings.game_master = "every", True
    game.battle("beam-and-missile").press("a", "a", "a", "return")
    asked(game, "order").press("6", "return", "0", "return")
    asked(game, "shot").press("1", "7", "return", "9", "9").click("roll 2", "number 4").press("r")
    shots = game.playback.timeline.all(ev.ShotFired)
    assert (shots[0].attack, shots[0].defence, shots[1].attack, len(shots)) == (17, 9, 4, 30)
    assert "Rolled at the table" in game.text


def test_saves_and_a_lot_are_typed_and_a_ruling_is_undone(game):
    settings.real_dice = "every"
    game.battle(two_bridges("speech")).press("f6", "i").click("disposition").write("4").press(
        "f6", "a", "a", "a", "return"
    )
    asked(game, "order").press("1", "return", "return")
    asked(game, "save").click("number 1", "number 0", "number 2", "number 0", "answer")
    assert "1 is Venn and 2 is Tal" in game.text
    game.press("2", "return")
    asked(game, "wound").click("dies").press("f6")
    assert game.host.board.squadrons[1].units[0].out[3] == DEAD
    assert "Is it fatal for Tal?" in game.click("undo the ruling").text
    game.press("3", "9", "return")
    assert answers(game, 1)["death", 0] == 9


def test_the_desk_keeps_its_draft_through_changes_and_gets_it_back_after_an_undo(game):
    game.battle(two_bridges()).press("e", "a", "e", "escape").click("game master's tools")
    game.click("bank more", "bank more", "out 3 more", "dead 2", "undo the change")
    game.click("add a modifier").write("Smoke {0} 100%").click("dice less", "lasting", "add")
    assert (lancer(game).bank, lancer(game).out) == (2, (0, 0, 0, 1))
    assert "Smoke {0} 100% −1" in game.text
    game.click("remove 0").press("escape")
    assert not game.host.board.stats[0].granted
    assert game.plotting.draft.unit.bank == 2
    game.press("return")
    asked(game, "bank").press("f6").click("undo turn 1").press("escape")
    assert [each.action for each in game.orders] == ["evade", "attack", "evade"]
    assert (game.host.turns, lancer(game).bank) == (0, 2)


def test_the_battle_waits_for_the_tools_and_a_refusal_says_why(game):
    game.battle(two_bridges()).press("return").wait(0.5).press("f6").wait(20, 5)
    assert game.host.turns == 1
    assert "needs one living member" in game.click("dead 0", "dead 1", "dead 2", "dead 3").text


def test_the_end_of_a_battle_is_undone_and_played_again(game):
    game.battle(two_bridges("speech")).press("f6", "i").click("disposition").write("1").press(
        "f6", "a", "a", "a", "return"
    )
    keeper = game.next_decision().screen.keeper
    assert (game.playback.over, keeper.path.exists(), len(shelf.recent())) == (True, False, 1)
    game.click("game master", f"undo turn {game.host.turns}").frame()
    assert (game.screen.ending, keeper.path.exists(), shelf.recent()) == (None, True, [])
    game.click("undo the change").press("escape", "return")
    while not game.next_decision().playback.over:
        game.press("return")
    assert game.screen.ending.board is game.host.board
    assert (keeper.path.exists(), len(shelf.recent())) == (False, 1)


def test_two_people_share_the_screen_and_the_tools_show_neither_script(game):
    game.battle(two_bridges(captain="human")).press("return", "m", "m", "m", "return", "return", "s", "s", "s", "f6")
    assert not {"Maneuver", "Speech"} & set(game.text.split())
    assert game.press("escape").screen.curtained
    assert [each.action for each in game.press("return").orders] == ["speech"] * 3
    assert asked(game.press("return"), "details").session.questions[0].side == 1


def test_a_stopped_turn_is_saved_with_what_was_typed(game):
    settings.real_dice = "pools"
    game.battle(two_bridges()).press("return")
    asked(game, "order").press("5", "return", "escape").click("leave the battle", "continue")
    assert asked(game, "order").session.questions[0].side == 1
    assert answers(game.press("1", "return"), 1) == {("order", 0): 5, ("order", 1): 1}


def test_a_fleet_lists_its_rolls_and_any_ship_can_be_changed(game):
    settings.real_dice, settings.game_master = "own", True
    game.battle("picket-line").press("f6").click("unit", "topic 2. " + game.host.scenario.sides[1].name)
    last = game.host.board.squadrons[-1].units[-1]
    game.click(f"pick {last.id}", "hull less").press("escape", "k")
    asked(game, "order").press("3", "return", "r")
    assert game.host.history.entries[0].inputs.edits == (ev.Edit("hull", last.id, last.hull - 1),)
    assert list(answers(game, 1).values()) == [3]


@pytest.mark.parametrize("where", ["standard", "replay", "tutorial"])
def test_there_are_no_tools_and_no_real_dice_without_a_game_master(game, where):
    settings.real_dice, settings.game_master = "every", where != "standard"
    played = Host(two_bridges().captained_by("cadet", "cadet"), 1).play_on().history
    going = {
        "standard": to.Battle(Host(load_scenario("beam-and-missile"), 1)),
        "replay": to.Battle(Host(played.scenario, 1, played.inputs, replay=True)),
        "tutorial": to.FirstBattle(),
    }
    game.window.go(going[where])
    assert not game.frame().press("f6").screen.master.tools
    assert not game.host.stops_at


def test_the_computers_squadrons_make_their_own_choices(game):
    fleets = replace(load_scenario("picket-line"), rules=stock_ruleset("tabletop"))
    game.battle(fleets).press("s", "s", "s", "y", "d", "k")
    kept = {each.id for each in game.host.board.remaining(0)} - game.session.delegated
    roster = game.playback.timeline.roster
    assert {roster.squadron_of[each.unit] for each in asked(game, "details").session.questions} == kept


@pytest.mark.parametrize("choice", ["rules tabletop", "two bridges"])
def test_a_duel_is_set_up_under_tabletop(game, choice):
    game.window.go(to.DuelSetup())
    assert game.frame().click(choice).press("return").session.mastered
