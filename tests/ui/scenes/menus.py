from game.content.loading import load_scenario
from game.host.snapshot import Snapshot
from game.records import saves, shelf
from game.ui import destinations as to
from tests.tabletop import fought


def menu(game):
    yield "new"
    game.window.go_instead(to.Menu(welcome=True))
    game.frame()
    yield "welcome"
    saves.keep_save(saves.Save(Snapshot(load_scenario("knife-fight"), 1)))
    game.press("escape").click("settings").press("escape")
    yield "continue"
    game.click("how to play")
    yield "help"
    game.press("right")
    yield "help-keys"
    game.press("escape").click("the rules").press("down")
    yield "rules-dice"
    game.press("down")
    yield "rules"
    game.press("up", "up", "up", "up")
    yield "rules-hulls"


def settings(game):
    game.click("settings")
    yield "page"
    game.click("key attack")
    yield "listening"
    game.press("page down").click("keys Fleets")
    yield "fleet-keys"


def libraries(game):
    game.click("saved games")
    yield "empty"
    for seed, name in enumerate(("knife-fight", "picket-line", "away-team", "gun-line")):
        battle = load_scenario(name).captained_by("cadet", "cadet")
        shelf.keep(fought(battle, seed))
        saves.keep_save(saves.Save(Snapshot(battle, seed)))
    for name in ("fleet battles", "firefights", "demos", "missions", "saved games", "recent battles"):
        game.press("escape").click(name).settle()
        yield name.replace(" ", "-")
    wall = game.screen
    wall.cards = [card._replace(title="W" * 60, words="Long words. " * 80) for card in wall.cards * 4]
    game.frame()
    yield "crowded"


def duel_setup(game):
    game.click("duel")
    yield "page"
