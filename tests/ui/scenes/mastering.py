from dataclasses import replace

from game.content.loading import load_scenario
from game.host.intents import Change
from game.rules.events import Edit
from game.rules.orders import Order
from game.ui.preferences import settings
from tests.tabletop import SHORT_DUEL

SPEECH = "Cmdr. Hale, hold this line. Home is behind us. Um. They have never met a crew like this one. One more pass!"


def with_npcs(design):
    return replace(design, crew=tuple(each._replace(npc=True) for each in design.crew))


def two_bridges(enemy="evade", captain="script"):
    """Its enemy is all NPCs, and does one thing only."""
    duel = load_scenario(SHORT_DUEL)
    (talon,) = duel.sides[1].squadrons
    orders = (Order(enemy, words="Onward, all." * (enemy == "speech")),)
    second = replace(
        duel.sides[1], captain=captain, squadrons=(replace(talon, design=with_npcs(talon.design), orders=orders),)
    )
    return replace(duel, sides=(duel.sides[0], second))


def asked(game, kind):
    """Plays on, leaving all else to the game, until a question of this kind is up."""
    for _ in range(60):
        card = game.next_decision().screen.master.asking.card
        if card and card.question.kind == kind:
            return game.wait(2, 1)
        assert not game.playback.over
        game.press("r" if card else "return")
    raise AssertionError(f"no {kind} was asked")


def table_questions(game):
    settings.real_dice = "every"
    game.battle(two_bridges("speech")).press("s", "m", "a", "1", "t").type(SPEECH).press("return", "return")
    asked(game, "details")
    yield "speech"
    game.press("return", "8", "return", "return")
    asked(game, "bank").press("2")
    yield "bank"
    game.press("return", "3")
    yield "order"
    game.press("return", "return").wait(4, 0.5)
    asked(game, "move")
    yield "move"


def table_shots(game):
    settings.real_dice, settings.game_master = "every", True
    game.battle("beam-and-missile").press("a", "a", "a", "return")
    asked(game, "order").press("6", "return", "0", "return")
    asked(game, "shot").press("5", "return", "1")
    yield "shots"
    game.press("r").wait(0.7)
    yield "fired"


def table_wounds(game):
    settings.real_dice = "pools"
    game.battle(two_bridges("speech")).press("f6")
    game.session.submit(Change(Edit("disposition", 1, 4)))
    game.press("escape", "a", "a", "a", "return")
    asked(game, "order").press("1", "return", "return")
    asked(game, "save").press("2", "return", "0")
    yield "saves"
    game.press("r")
    asked(game, "wound")
    yield "wound"
    game.press("v").wait(2, 1)
    yield "room"


def table_tools(game):
    game.battle(two_bridges()).press("return").next_decision().press("f6").click(
        "disposition less", "out 1 more", "dead 2"
    )
    game.click("add a modifier").write("Cunning plan").wait(2, 1)
    yield "new"
    game.click("add")
    yield "duel"


def table_fleet(game):
    settings.real_dice, settings.game_master = "own", True
    game.battle("picket-line").press("k")
    asked(game, "order").press("3", "return").wait(4, 1)
    yield "orders"
    game.press("f6", "i").wait(4, 1)
    yield "tools"


def table_firefight(game):
    settings.real_dice, settings.game_master = "own", True
    game.battle("last-stand")
    asked(game, "save")
    yield "saves"
    game.press("f6").wait(2, 1)
    yield "tools"


def table_crowded(game):
    """Twelve in a crew, the longest names, and a long Speech."""
    settings.real_dice = "own"
    duel = two_bridges()
    (lancer,) = duel.sides[0].squadrons
    crew = tuple(lancer.design.crew[place % 4]._replace(name=f"Wolfeschlegelsteinhau {place}") for place in range(12))
    design = replace(lancer.design, name="Indefatigable {0} Mk 100%", crew=crew)
    game.battle(
        replace(duel, sides=(replace(duel.sides[0], squadrons=(replace(lancer, design=design),)), duel.sides[1]))
    )
    game.session.submit(Change(Edit("bank", 0, 60)))
    game.press("f6").wait(5, 1)
    yield "tools"
    game.press("escape", "s", "1", "t").type(" ".join(f"Point number {each} is this." for each in range(14)))
    asked(game.press("return", "return"), "details")
    yield "speech"
    game.press("return", "4", "0")
    yield "bank"
