from game.content.loading import load_scenario
from game.rules import events as ev


def duel_plotting(game):
    game.battle("beam-and-missile").sees("knockout").wait(2, 1)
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
    timeline, game.playback.paused = game.playback.timeline, True
    moments = {"dice": timeline.beats["counter"].end, "volley": timeline.settles, "console": timeline.blast + 0.33}
    for name, time in moments.items():
        game.playback.time = time
        game.frame(3).frame(3)
        yield name
    game.press("l")
    yield "log"
    game.press("escape", "x")
    yield "export"
    game.press("escape", "escape")
    yield "menu"
    game.press("escape").next_decision().frame().settle()
    yield "ending"


def two_people(game):
    game.battle(load_scenario("beam-and-missile").captained_by("human", "human"))
    yield "curtain"


def first_battle(game):
    game.click("learn").press("return")
    for number in range(1, len(game.screen.cues) + 1):
        cue = game.until(lambda: game.screen.cue, 0.8).frame().screen.cue
        yield f"cue-{number}"
        game.press(cue.key.key if cue.key else "return")
