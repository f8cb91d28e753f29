from dataclasses import replace

from game import limits
from game.content.loading import load_scenario
from game.content.playlist_schema import TurnSpan
from game.host.match import unattended
from game.host.playlist import Entry, Playlist
from game.rules import events as ev
from game.ui import destinations as to
from game.ui import keys
from tests.ui.scenes.fleets import LONG_NAME


def show_cards(game):
    duel = load_scenario("knife-fight")
    wordy = replace(duel, sides=tuple(replace(side, name=LONG_NAME) for side in duel.sides))
    entries = (
        Entry.of(load_scenario("the-chase"))._replace(turns=TurnSpan(1, 1)),
        Entry(wordy, LONG_NAME, ("Beams win at short range. " * 9)[: limits.SENTENCE], 1),
    )
    game.window.go(to.Show(Playlist("An evening of battles", entries)))
    game.frame(3).hover((300, 300))
    yield "title"
    game.press("page down").waits_for(lambda: game.screen.battle).press("page down").frame(3)
    yield "result"
    game.press("f8").frame(3)
    yield "long words"


def room_view(game):
    scenario = unattended(load_scenario("picket-line"))
    game.battle(replace(scenario, sides=tuple(replace(side, name=LONG_NAME) for side in scenario.sides)))
    game.press(keys.SWITCH_VIEW.usual_key).until(lambda: game.playback.timeline.number)
    yield "opening"
    while not game.playback.timeline.all(ev.KnockedOut):
        game.press("n")
    game.playback.time = game.playback.timeline.blast + 0.4
    game.frame(0)
    yield "a console blows"
