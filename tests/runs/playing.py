"""Playing a live run as the window does, a step at a time."""

from game.campaign.play import open_choices
from game.campaign.stages import InBattle
from game.campaign.steady import steady_choice
from game.host.intents import Delegate
from game.host.seats import captain


def step(live):
    """A choice, a turn, or the end of a battle."""
    if not isinstance(live.run.stage, InBattle):
        live.choose(steady_choice(live.run, open_choices(live.run)))
        return
    host = live.host()
    host.history.catch_up()
    if host.over:
        live.finish_battle()
        return
    for squadron in host.board.waiting(0):
        host.submit(captain(0), Delegate(squadron, True))
    assert host.advance()
    live.update()


def until(live, wanted):
    while not wanted(live.run):
        step(live)
    return live
