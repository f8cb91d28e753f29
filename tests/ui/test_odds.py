from dataclasses import replace

import pytest

from game.content.loading import load_scenario
from game.odds import exact
from game.odds.forecast import forecast
from game.records import shelf
from game.rules.orders import Order
from tests.ui.test_screens import finish


def test_every_card_shows_its_odds(game):
    board = game.battle("hammer-and-anvil").press("a", "m", "e", "s").plotting.board
    odds = forecast(board.stats[0], 9, board.stats[1], board.squadrons[1].units[0])
    game.sees(f"3.0 successes {exact.mean(odds.harm):.0f} damage")
    assert all(
        words in game.text for words in (" or better", "rout or kill", "4.7 bonus dice", "92% to move", "4.0 banked")
    )


def against(*orders):
    stock = load_scenario("beam-and-missile")
    enemy = replace(stock.sides[1], captain="script", squadrons=(replace(stock.sides[1].squadrons[0], orders=orders),))
    return replace(stock, sides=(stock.sides[0], enemy))


def test_a_rehearsal_follows_the_guess_and_never_the_real_script(game):
    seen = []
    for real in ("attack", "evade"):
        game.battle(against(Order(real))).press("f3").settle()
        seen.append(game.text)
    assert seen[0] == seen[1]
    assert game.text_faults() == []
    game.press("s", "e").click("guess 3 evade").settle()
    assert "HULL THAT YOU LOSE 0 on average" in game.text
    assert [order.action for order in game.click("own 1 speech").press("escape").orders] == [
        "speech",
        "attack",
        "attack",
    ]


def test_an_illegal_script_is_not_rehearsed_and_says_why(game):
    game.battle("beam-and-missile").press("s", "t", "ctrl+a", "backspace", "return")
    assert game.orders[0].words == ""
    assert game.press("f3").settle().window.overlay is None
    assert "Order 1: a Speech needs a detail" in game.text


@pytest.mark.parametrize("name", ["beam-and-missile", "picket-line", "gun-line"])
def test_a_hint_says_why_and_can_be_used_or_undone(game, name):
    before = game.battle(name).plotting.draft.script
    advice = game.press("f2").settle().window.overlay.work.latest
    assert all(reason in game.text for reason in (advice.summary, *advice.reasons))
    assert game.text_faults() == []
    assert game.press("return").plotting.draft.script == advice.script
    assert game.press("backspace").plotting.draft.script == before


@pytest.mark.every_trial
def test_the_end_screen_shows_luck_and_a_turning_point_that_can_be_watched(game):
    finish(game.battle("beam-and-missile")).settle()
    before, after = game.window.screen.ending.review.work.latest.turning_point
    assert f"Turning point: turn {after}" in game.text
    assert "LUCK: ROLLED AGAINST EXPECTED Successes on the dice" in game.text
    assert game.text_faults() == []
    assert game.click("turning point").session.playback.timeline.number == before + 1


def test_the_lab_fills_a_chart_whose_battles_can_be_watched_and_saved(game):
    game.click("the lab", "and vary", "pick range")
    game.window.controls.focus = "battles"
    study = game.press("left", "left", "left").click("run").settle().window.screen.study
    assert {tally.battles for tally in study.tallies.values()} == {20}
    assert f"{study.figure((2, 1))[0]:.0%}" in game.text
    listed = game.click("cell 2 1").settle().window.screen.strip.endings.latest
    assert game.text_faults() == []
    assert finish(game.click("battle 3")).session.host.history.board.turn == listed[study.seeds[3]].turn
    game.click("back").press("x")
    assert sorted(path.suffix for path in shelf.exports_folder().iterdir()) == [".csv", ".png"]


def test_a_ladder_can_be_stopped(game):
    game.click("the lab", "kind ships", "run").sees("STOP").press("return").settle()
    assert sum(tally.battles for tally in game.window.screen.study.tallies.values()) < 105 * 200
    assert "RUN" in game.text


def test_a_run_that_is_stopping_does_not_take_the_next_ones_workers_with_it(game):
    game.click("the lab", "kind ships", "run").press("escape").click("the lab")
    game.window.controls.focus = "battles"
    study = game.press("left", "left", "left").click("run").settle().screen.study
    assert {tally.battles for tally in study.tallies.values()} == {20}
