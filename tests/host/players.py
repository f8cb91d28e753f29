"""Two people at a host, as the tests play them."""

from game.content.loading import load_scenario
from game.host.host import Host
from game.host.intents import Commit, Reply
from game.host.seats import captain
from game.rules.orders import Order, Script

FIRST, SECOND = captain(0), captain(1)


def two_people(name="beam-and-missile", seed=1):
    return Host(load_scenario(name).captained_by("human", "human"), seed)


def scripts(view, *orders):
    """For each squadron that the seat must plot: these orders, then Attacks, against the nearest enemy."""
    board, plotted = view.board, {}
    for squadron in view.to_plot:
        target = board.nearest_enemy(squadron)
        plotted[squadron] = Script(target, (*orders, *[Order("attack")] * 6)[: board.script_length(squadron, target)])
    return plotted


def commit(host, seat, *orders):
    host.submit(seat, Commit(scripts(host.view(seat), *orders)))


def play_until(host, done):
    """Everyone Attacks, and the game master finds every other wound fatal."""
    while not done():
        if not host.advance():
            view = host.view(host.awaited()[0])
            if view.questions:
                host.submit(view.seat, Reply({each: each.number % 2 == 0 for each in view.questions}))
            else:
                commit(host, view.seat)
    return host


def events(host):
    return [turn.events for turn in host.history.turns("shots")]
