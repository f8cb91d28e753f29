from dataclasses import replace

from game.campaign.changes import noted
from game.campaign.officers import gone, joined, stranger
from game.campaign.stages import Ended
from game.host.intents import Delegate
from game.host.seats import captain
from game.runs.live import LiveRun
from game.ui import destinations as to
from tests.campaign.ground import at


def bereaved(game):
    """After a real battle, of which Reyes has died, on turn 2."""
    live = LiveRun(at("rival"), game.window.report)
    for squadron in (0, 1):
        live.host().submit(captain(0), Delegate(squadron, True))
    live.host().play_on()
    run = live.finish_battle().run
    run = gone(run, run.roster[1], "dead", 1, 2)
    live.run = replace(run, log=(*run.log[:-1], replace(run.log[-1], battle=0)))
    return live


def finished(game, ending="won"):
    """It is in the hall, with a recruit, an epilogue and a deed."""
    live = bereaved(game)
    run = joined(live.run, replace(stranger(live.run), name="Okafor-Lindqvist"))
    live.run = replace(noted(run, "epilogue", name="Sato kept the kettle."), stage=Ended(ending))
    live.new_deeds = ("far_out",)
    live.save()
    return live


def open_hall(game):
    game.window.go(to.Hall())
    return read(game.frame())


def read(game):
    """Wait for the runs that the hall is reading."""
    game.screen.archive._reader.submit(int).result()
    return game.frame(0)


def campaign_ending(game):
    game.window.go(to.CampaignRun(finished(game)))
    game.wait(1, 0.5)
    for leaf in ("end", "way", "crew", "afterwards"):
        yield leaf
        game.press("return")


def campaign_hall(game):
    open_hall(game)
    yield "empty"
    game.press("3")
    yield "nobody"
    game.press("escape")
    finished(game, "destroyed")
    open_hall(game)
    yield "runs"
    game.press("2")
    yield "deeds"
    game.press("3")
    yield "memorial"
