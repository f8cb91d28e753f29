"""A run's pictures with words: passages, events, landings and briefings."""

from dataclasses import replace

from game.campaign import stages as at
from game.campaign.casting import cast_for
from game.campaign.content.events import Event
from game.campaign.fights import battle, boss_fight, landing
from game.runs.live import LiveRun
from game.ui import destinations as to
from tests.campaign.runs import new_run

SENTENCE = "The {ship} finds {helm} listening to somebody tapping out a call sign by hand. "


def shown(game, run):
    live = LiveRun(run, game.window.report)
    game.window.go(to.CampaignRun(live))
    game.frame()
    return live


def underway(seed=1):
    """After one jump, with a scarred officer, a damaged flagship and some salvage."""
    run = new_run(seed)
    first, *rest = run.roster
    roster = replace(first, scars=tuple(run.book.scars)[:1], traits=tuple(run.book.traits)[:1]), *rest
    flagship = replace(run.flagship, hull=run.flagship.hull // 2)
    return replace(run, routes=((0, run.here.onward[0]),), roster=roster, flagship=flagship, salvage=80)


def in_event(run, key):
    return replace(run, stage=at.InEvent(key, tuple(cast_for(run, key).items())))


def with_event(run, sentences=3, choices=(0, 1, 2, 3), first=None):
    """In an event that has a sure choice, a gamble, one that a trait unlocks, and one that is closed."""
    won = {"text": "{helm} brings them out.", "salvage": 45, "module": "any", "experience": 20}
    lost = {"text": "{helm} is too late.", "hull": -10, "wound": True}
    options = [
        {"label": "Strip her and go", "outcome": first or {"text": "Nobody speaks.", "salvage": 30, "pursuit": 1}},
        {"label": "Fly in through the break", "gamble": {"by": "helm", "roll": "maneuver", "need": 2}},
        {
            "label": "Send {holder} to calm the reactor",
            "needs": {"trait": run.roster[0].traits[0]},
            "gamble": {"by": "holder", "roll": "save", "need": 1, "bonus": 3},
        },
        {"label": "Hire a tug", "outcome": {"text": "It comes.", "salvage": -500}},
    ]
    options = [each | {"success": won, "failure": lost} if "gamble" in each else each for each in options]
    event = {"title": "The last light aboard", "picture": {"subject": "wreck", "size": "huge", "faction": "concord"}}
    event |= {"text": (SENTENCE * sentences).strip(), "choices": [options[each] for each in choices]}
    book = run.book.model_copy(update={"events": {"test": Event.model_validate(event)}})
    return in_event(replace(run, campaign=replace(run.campaign, book=book)), "test")


def mustering(run, optional=True):
    return replace(run, stage=at.Mustering(landing(run, run.here, next(iter(run.book.landings))), optional))


def before_battle(run):
    return replace(run, stage=at.InBattle(battle(run, run.here, run.region.battles[-1], "heavy")))


def before_boss(run):
    run = replace(run, sector=len(run.maps) - 1, routes=(*[(0,)] * (len(run.maps) - 1), (0, run.maps[-1][-1].id)))
    return replace(run, stage=at.Briefing(boss_fight(run)))


def campaign_meetings(game):
    run = underway()
    shown(game, new_run())
    yield "passage"
    shown(game, with_event(run))
    yield "event"
    game.press("3").wait(2.4, 1.2)
    yield "outcome"
    shown(game, with_event(run, 6, (1, 2, 1, 2)))
    yield "crowded"
    shown(game, mustering(run))
    yield "landing"
    shown(game, before_battle(run))
    yield "battle"
    shown(game, before_boss(run))
    yield "boss"
