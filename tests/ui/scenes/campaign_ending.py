from dataclasses import replace
from functools import cache

from game.campaign.bots import BOTS, played
from game.campaign.changes import noted
from game.campaign.play import given_up
from game.campaign.stages import Ended, InBattle
from game.runs.live import LiveRun
from game.ui import destinations as to
from tests.campaign.ground import at, changed, on_map


@cache
def won():
    """With an epilogue, and one officer dead in a battle and one of an event."""
    run = played(BOTS["careless"], on_map(difficulty="cadet"))
    return run


def shelve(game, run):
    live = LiveRun(run, game.window.report)
    live.save()
    return live
