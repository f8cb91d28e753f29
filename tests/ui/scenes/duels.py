from dataclasses import replace

from game.content.loading import load_scenario
from game.host.host import Host
from game.host.intents import Commit, Reply
from game.host.seats import captain
from game.rules import events as ev
from game.rules.orders import Order, Script
from game.ui import destinations as to
from tests.tabletop import STANDARD, member, scenario, ship, squadron

TWELVE = ["Adair", "Bello", "Chen", "Dufresne", "Eze", "Farah", "Grant", "Haruki", "Ibe", "Jonas", "Kesh", "Lindqvist"]
SPEECH = "Hold this line, and hold it well. Home is behind us. They have never met a crew like this one. One more pass!"


def show(game, time):
    game.playback.paused, game.playback.time = True, time
    return game.frame(3).frame(3)


def rolled_at_the_table(game, successes):
    """A turn in which a person's Attack, rolled with real dice, meets an Evade."""
    host = Host(scenario(None, replace(squadron(), orders=(Order("evade"),)), captains=("human", "script")), 20)
    host.stops_at = {"order"}
    host.submit(captain(0), Commit({0: Script(1, (Order("attack"),) * 3)}))
    (question,) = host.play_on().view(captain(0)).questions
    host.submit(captain(0), Reply({question: successes}))
    game.window.go(to.Battle(host))
    game.frame().playback.seek(1, 0)
    game.frame()
    return show(game, game.playback.timeline.beats["counter"].end)


def duel_plotting(game):
    game.battle("beam-and-missile").sees("on average").wait(2, 1)
    yield "first"
    game.press("escape").click("leave the battle").battle("hammer-and-anvil").press("s", "m", "e").wait(2, 1)
    yield "cards"
    game.hover("order 1 pool")
    yield "tooltip"
    game.hover((0, 0)).press("t")
    yield "speech"
    game.press("return", "f2").settle()
    yield "hint"
    game.press("escape", "f3").settle()
    yield "rehearsal"
    game.press("escape", "return").next_decision().wait(2, 1)
    yield "later"


def duel_playback(game):
    game.battle(load_scenario("beam-and-missile").captained_by("cadet", "cadet"))
    while not game.playback.timeline.all(ev.KnockedOut):
        game.press("n")
    timeline = game.playback.timeline
    moments = {"dice": timeline.beats["counter"].end, "volley": timeline.settles, "console": timeline.blast + 0.33}
    for name, time in moments.items():
        show(game, time)
        yield name
    game.press("l")
    yield "log"
    game.press("escape", "x")
    yield "export"
    game.press("escape", "escape")
    yield "menu"
    game.press("escape").next_decision().frame().settle()
    yield "ending"


def duel_crowded(game):
    """The largest hulls, twelve crew, long names and six orders."""
    crew, guns = [member(name) for name in TWELVE], {"beam": 200, "missile": 120, "shields": 80}
    first, second = (ship("huge", name, crew, 12, **guns) for name in ("Indefatigable Resolve", "Widowmaker"))
    orders = Order("speech", words=SPEECH), Order("attack", leadership=9), Order("maneuver", leadership=3)
    bands = {name: replace(band, orders=6) for name, band in STANDARD.bands.items()}
    sides = [replace(squadron(design, disposition=7), orders=orders * 2) for design in (first, second)]
    game.battle(scenario(*sides, band="close", bands=bands))
    show(game, game.playback.timeline.beats["speech"].end)
    yield "speeches"
    timeline = game.press("n", "n").playback.timeline
    show(game, timeline.blast - 0.1)
    yield "saves"
    show(game, timeline.blast + 0.6)
    yield "out"
    rolled_at_the_table(game, 5)
    yield "real-dice"


def two_people(game):
    game.battle(load_scenario("beam-and-missile").captained_by("human", "human"))
    yield "curtain"


def first_battle(game):
    game.click("learn").press("return")
    for number in range(1, len(game.screen.cues) + 1):
        cue = game.until(lambda: game.screen.cue, 0.8).frame().screen.cue
        yield f"cue-{number}"
        game.press(cue.key.key if cue.key else "return")
