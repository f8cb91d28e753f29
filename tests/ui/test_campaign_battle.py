from game.campaign.stages import Debrief, InBattle
from game.ui import destinations as to
from game.ui.preferences import settings
from tests.campaign.ground import at
from tests.ui.scenes.campaign_battle import join


def test_a_battle_is_kept_when_it_is_left_and_debriefed_when_its_end_has_been_seen(game):
    settings.game_master = True
    live = join(game, at("battle"))
    game.press("k").next_decision().press("e", "escape")
    assert "Start again" not in game.text
    turns = game.host.turns
    game.click("leave the battle")
    assert isinstance(live.run.stage, InBattle)
    game.window.go(to.CampaignBattle(live))
    game.frame().frame()
    assert (game.host.turns, game.orders[0].action, game.host.stops_at) == (turns, "evade", ())
    while not game.playback.over:
        game.press("k").next_decision()
    game.press("return")
    assert isinstance(live.run.stage, Debrief)
    assert len(game.window.screens) == 1
    game.window.go(to.Battle(live.replay(0), turn=2))
    assert game.frame().frame().playback.timeline.number == 2
