from dataclasses import replace

from game.campaign.changes import noted
from game.campaign.stages import Debrief, InBattle
from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui.preferences import settings
from tests.campaign.ground import at, changed, on_map
from tests.ui.scenes.campaign_battle import against_a_rival, fighting, join, scarred, with_stock_lines


def test_a_battle_is_saved_as_it_goes_and_debriefed_when_its_end_has_been_seen(game):
    settings.game_master = True
    live = join(game, against_a_rival())
    game.press("e", "e", "e", "e", "k")
    assert LiveRun.resume(live.path, print).host().snapshot().coming.scripts
    assert "Once this battle is over" in game.next_decision().press("m", "f8", "f5", "x").text
    game.press("escape", "escape")
    assert "Start again" not in game.text
    turns = game.host.turns
    game.click("save and leave")
    live = LiveRun.resume(live.path, print)
    assert isinstance(live.run.stage, InBattle)
    game.window.go(to.CampaignBattle(live))
    game.frame().frame()
    assert (game.host.turns, game.orders[0].action, game.host.stops_at) == (turns, "maneuver", ())
    game.press("escape").click("let the computer finish").press("return")
    assert game.plotting, "the warning's first option keeps command"
    game.press("shift+d").click("hand over").frame().frame()
    assert game.playback.timeline.number == game.host.turns > turns + 1
    assert isinstance(live.run.stage, InBattle)
    game.until(lambda: len(game.window.screens) == 1, 2)
    assert isinstance(live.run.stage, Debrief)
    game.window.go(to.RunReplay(live, 0, turn=2))
    assert game.frame().frame().playback.timeline.number == 2


def test_the_desk_tells_who_may_die_and_whether_flight_ends_the_run(game):
    join(game, fighting())
    assert "may die" not in game.text
    assert "run ends" not in game.text
    join(game, fighting(scarred(at("battle"), 1), kind="pursuit"))
    assert "Reyes is scarred, and may die" in game.text
    assert "the run ends" in game.text


def test_a_rival_plays_the_orders_that_the_band_foretells(game):
    join(game, against_a_rival())
    assert "1 Evade 2 Attack 3 Attack 4 Evade" in game.text
    game.press("m", "e", "e", "m")
    assert "1 Evade" not in game.text, "a countered order has a tick in place of its number"
    game.press("k").next_decision()
    played = [each.action for each in game.host.board.squadrons[-1].revealed]
    assert played == ["evade", "attack", "attack", "evade"][: len(played)]
    assert f"step {len(played) % 3 + 1} of 3" in game.text


def test_a_speech_is_offered_a_line_for_each_memory(game):
    run = noted(changed(against_a_rival(), 3, fate="dead"), "died", officer=3)
    join(game, run)
    game.press("s", "t").click("say For Ibe", "say Facing Oru")
    assert "2 for what is true now" in game.text
    assert game.press("return").orders[0].words.endswith("to see this.\nOru is counting on us to be afraid.")


def test_each_lesson_is_given_once_and_then_the_officers_are_heard(game):
    run = fighting(at("battle", on_map(campaign=with_stock_lines())))
    live = join(game, run)
    assert "one turn's order" in game.text
    assert "Close range" in game.press("space").text
    assert "Escorts take orders" in game.press("return").text
    game.press("escape").click("save and leave")
    live.close()
    join(game, run)
    assert "Evade counters Attack" in game.text
    assert game.screen.company.remark(game.playback.timeline, 0).words in game.press("space").text


def test_saving_and_leaving_goes_back_to_the_menu(game):
    depth = len(game.window.screens)
    game.window.go(to.CampaignRun(LiveRun(at("battle"), print)))
    game.frame().press("return").frame().press("escape").click("save and leave")
    assert len(game.window.screens) == depth
    assert "CONTINUE YOUR RUN" in game.text


def test_a_battle_that_is_all_but_won_is_handed_over_without_a_warning(game):
    join(game, fighting(replace(at("rival"), escorts=on_map().escorts * 2), budget=60))
    assert "ALL BUT WON" not in game.text
    game.press("e", "e", "e", "e", "return", "e", "e", "e", "e", "y", "k").next_decision()
    assert "ALL BUT WON" in game.text
    assert game.press("shift+d").frame().host.over
