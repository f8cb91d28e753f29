"""A table on the big screen, and people at it whose phones are left out."""

from dataclasses import replace
from unittest.mock import patch

from game.content.loading import load_scenario
from game.host.host import Host
from game.table.addresses import Address
from game.ui import destinations as to
from game.ui.battle.hosted.battle import HostedBattle
from tests.table.guests import Guest
from tests.tabletop import SHORT_DUEL

ADAPTERS = [Address("192.168.1.20", "Wi-Fi", "network"), Address("10.8.0.2", "tun0", "vpn")]
"""Only to be shown. The server listens on loopback."""


def host_table(game, scenario=SHORT_DUEL, seed=3, adapters=ADAPTERS[:1], **more):
    scenario = load_scenario(scenario) if isinstance(scenario, str) else scenario
    with patch("game.table.door.addresses", return_value=adapters):
        game.window.go(to.Hosted(Host(scenario.captained_by("cadet", "cadet"), seed), **more))
    return game.frame().window.venue.table


def short(name, turns):
    return replace(load_scenario(name), turn_limit=turns)


def seat(game, **seats):
    guests = [Guest(game.window.venue.table, name, *held.split()) for name, held in seats.items()]
    settled(game)
    return guests


def settled(game):
    """Until the host's acts are done, and the table and the screen have each heard of the other."""
    game.window.venue.settle()
    game.window.venue.table.tick()
    return game.frame(0)


def run_on(game):
    """Skip the playback until someone is awaited, or the battle has been seen to its end."""
    page, table = settled(game).screen.page, game.window.venue.table
    assert isinstance(page, HostedBattle)
    page.playback.patient = True
    with patch.object(game.window, "_draw"):
        for _ in range(500):
            game.press("n")
            table.tick()
            if page.playback.at_end and table.caught_up and (table.overview.waits or table.host.over):
                break
    return settled(game)


def play(game, guests, done):
    """Everyone Attacks, and leaves their rolls to the game."""
    while not done():
        for guest in guests:
            if guest.state["to_plot"]:
                guest.commit()
            elif guest.state["asks"]:
                guest.answer()
        run_on(game)
    return game
