from dataclasses import replace

from game import limits
from game.content.loading import load_scenario
from game.table import messages as m
from game.ui import destinations as to
from game.ui.common.doorway import HELP_AFTER
from tests.table.guests import Guest
from tests.tabletop import SHORT_DUEL
from tests.ui.hosting import ADAPTERS, host_table, play, run_on, seat, settled, short
from tests.ui.scenes.campaign_battle import against_a_rival, join, on_a_landing

LONG_NAMES = (
    "W" * 21,
    "Александра Щербакова",
    "Ελευθερία {0} %s",
    "Zoë",
    "Nguyễn Thị Minh Khai",
    "ليلى عبد الله",
    "李小龍",
)


def host_choosing(game):
    game.click("host")
    yield "duel"
    game.press("right", "down")
    yield "fleet"
    game.press("right")
    yield "firefight"
    game.press("right", "right")
    yield "none-of-your-own"


def hosted_duel(game):
    table = host_table(game, short(SHORT_DUEL, 2), adapters=ADAPTERS)
    yield "empty"
    game.frame(HELP_AFTER)
    yield "nobody"
    guests = seat(game, Maya="0.0", Omar="0.1", Priya="0.2", Jonas="1.0", Lena="1.1", Sam="")
    Guest(table, "Aiko").send("sit", seats=["master"])
    settled(game).frame(3)
    guests += seat(game, Kwame="1.2")
    yield "lobby"
    game.press("h")
    yield "controls"
    table.act(m.SetOptions(timer=60))
    run_on(game.press("escape", "y", "return"))
    guests[0].commit()
    settled(game)
    yield "plotting"
    guests[3].commit()
    table.depart(guests[1].person)
    run_on(game)
    yield "rolling"
    game.press("q")
    yield "code"
    game.press("escape")
    for guest in guests:
        if guest.state["asks"]:
            guest.answer()
    settled(game).wait(2.4, 0.3)
    yield "firing"
    table.act(m.Free(seat="master"))
    play(game, guests, lambda: game.screen.page.playback.over).frame(3)
    yield "ending"
    game.press("s")
    yield "statistics"


def hosted_mission(game):
    game.window.go(to.Mission("wrong-shields"))
    table = game.frame().press("p").window.venue.table
    table.host.play_on()
    seat(game, Maya="0.0")
    game.press("return").screen.page.playback.seek(table.host.turns, 1)
    run_on(game).frame(3)
    yield "ending"


def hosted_run(game):
    join(game, against_a_rival())
    game.press("escape").click("host it for phones")
    seat(game, Maya="0.0", Priya="0.1", Omar="0.2")
    yield "lobby"
    run_on(game.press("return"))
    yield "plotting"


def hosted_landing(game):
    join(game, on_a_landing())
    game.press("escape").click("host it for phones")
    (maya,) = seat(game, Maya="0.0")
    run_on(game.press("return"))
    maya.commit()
    run_on(game)
    yield "rolling"


def hosted_master(game):
    table = host_table(game, "away-team")
    guests = seat(game, Maya="0.0", Omar="0.1")
    settled(game.press("h").click("master here")).press("escape").frame(3)
    yield "lobby"
    table.act(m.SetOptions(dice="pools"))
    run_on(game.press("return")).press("f6")
    yield "tools"
    game.press("escape")
    guests[0].commit()
    run_on(game)
    yield "real-dice"


def hosted_fleets(game):
    table = host_table(game, "picket-line")
    guests = seat(game, Maya="0.0", Omar="1.0", Jonas=f"{len(table.host.board.squadrons) - 1}.0")
    game.frame(3)
    yield "lobby"
    run_on(game.press("return"))
    guests[0].commit()
    settled(game)
    yield "plotting"


def hosted_crowd(game):
    duel = load_scenario(SHORT_DUEL)
    first, second = duel.sides
    ship, crew = first.squadrons[0], first.squadrons[0].design.crew
    twelve = tuple(crew[place % len(crew)]._replace(name=f"Hand {place}") for place in range(limits.CREW))
    many = tuple(replace(second.squadrons[0], at=(3000, 200 * place)) for place in range(32))
    one = replace(ship, design=replace(ship.design, crew=twelve), at=(0, 0))
    sides = replace(first, squadrons=(one,)), replace(second, squadrons=many)
    table = host_table(game, replace(duel, sides=sides))
    seats = [f"0.{place}" for place in range(9)] + [f"{number}.{place}" for number in range(1, 26) for place in (0, 1)]
    for number in range(100):
        Guest(table, f"{LONG_NAMES[number % len(LONG_NAMES)]} {number}", *seats[number : number + 1])
    settled(game).frame(3)
    yield "lobby"
    game.press("h")
    yield "controls"
