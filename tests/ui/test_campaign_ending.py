from dataclasses import replace

from game.campaign.stages import OnMap
from game.runs.folders import hall_folder
from game.runs.live import LiveRun
from game.ui import destinations as to
from tests.campaign.ground import on_map
from tests.ui.scenes.campaign_ending import bereaved, finished, open_hall, read


def stack(game):
    return [type(each.reached_by) for each in game.window.screens]


def test_enter_reads_the_ending_through_and_sets_out_again(game):
    game.window.go(to.CampaignRun(finished(game)))
    assert "Lancer is home." in game.frame().text
    assert "Reyes died of wounds" in game.press("return").text
    game.click("point 2").frame()
    assert (game.host.replay, game.playback.timeline.number) == (True, 2)
    game.press("escape").click("leave the battle")
    assert "Her console blew" in game.press("return").text
    assert "Sato kept the kettle" in game.press("return").text
    assert "Unlocked: Prize and Relic" in game.text
    game.press("return")
    assert stack(game) == [to.Menu, to.SetOut]


def test_a_run_given_up_before_any_battle_goes_to_the_hall(game):
    live = LiveRun(on_map(), game.window.report)
    live.give_up()
    game.window.go(to.CampaignRun(live))
    assert "Never reached" in game.frame().press("2").text
    assert "SET OUT AGAIN" in game.press("3").text
    assert "TAKEN Lancer Near · 0 battles · Veteran · seed 1" in read(game.click("hall")).text
    assert stack(game) == [to.Menu, to.Hall]


def test_the_hall_opens_endings_battles_and_the_turn_that_killed_an_officer(game):
    live = finished(game)
    live.hall.add_deeds(live.run.campaign.name, ["far_out"])
    live.hall.save()
    open_hall(game).press("l").click("battle 0")
    assert game.host.replay
    game.press("escape").click("leave the battle")
    assert "Lancer is home." in game.press("return").text
    assert "1 OF 1 DEEDS DONE" in game.click("hall").press("2").text
    assert "on turn 2, and she died" in game.press("3").text
    assert game.click("turn of 0").frame().playback.timeline.number == 2


def test_a_damaged_run_is_listed_and_says_why_and_is_kept(game):
    finished(game)
    damaged = hall_folder() / "run-bad.json"
    damaged.write_text("{")
    assert "This run is damaged" in open_hall(game).text
    assert "run-bad.json" in game.press("return").window.message
    assert "Lancer is home." in game.press("return", "down", "return").text
    assert damaged.exists()


def test_the_memorial_is_in_the_menu_of_a_run_with_dead(game):
    live = bereaved(game)
    live.run = replace(live.run, stage=OnMap())
    game.window.go(to.CampaignRun(live))
    game.frame().press("escape").click("the memorial").press("return").frame()
    assert game.playback.timeline.number == 2
