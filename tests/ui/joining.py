"""The window at a table that the test hosts."""

from game.ui.battle.joined.battle import JoinedBattleScreen
from tests.table.guests import run_on


def reach(game, table, server):
    """From the menu to the table's seats."""
    game.click("host", "join").press("return").write(f"127.0.0.1:{server.port}/{table.code.lower()}")
    return game.waits_for(lambda: "Choose a side" in game.frame(0).text)


def take_side(game, table, key, name="Ada"):
    game.press(key).write(name)
    return game.waits_for(lambda: game.frame(0).window.screens[2].joined.you.name)


def next_decision(game, table):
    """The table plays on, and the window skips to whatever it is asked next."""

    def asked():
        run_on(table)
        if not isinstance(game.frame(0).screen, JoinedBattleScreen):
            return False
        if game.plotting or game.session.questions or game.screen.ending:
            return game.screen.joined.settled
        game.press("n")
        return False

    return game.waits_for(asked)
