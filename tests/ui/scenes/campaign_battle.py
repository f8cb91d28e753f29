from game.runs.live import LiveRun
from game.ui import destinations as to


def join(game, run):
    """Open the battle that the run is in."""
    live = LiveRun(run, game.window.report)
    game.window.go(to.CampaignBattle(live))
    game.frame().frame()
    return live
