"""Jumping, and going on from whatever was met."""

from dataclasses import replace

from game.campaign.changes import noted, salvage_changed
from game.campaign.fights import boss_fight, fight_at, is_last_sector
from game.campaign.meetings import event_here
from game.campaign.pursuit import time_in_hand
from game.campaign.run import Run
from game.campaign.stages import (
    AfterEvent,
    Briefing,
    Debrief,
    Ended,
    Fight,
    InBattle,
    Mustering,
    OnMap,
    Passage,
    Stage,
)
from game.campaign.trade import stock_at


def jumped(run: Run, number: int) -> Run:
    place = run.places[number]
    fight = fight_at(run, place)
    run = replace(run, routes=(*run.routes[:-1], (*run.routes[-1], number)), pursuit=run.pursuit + 1)
    run = noted(run, "jumped", name=place.name)
    if fight:
        return replace(run, stage=_before(fight, optional=True))
    if place.kind == "dock":
        return replace(run, stage=stock_at(run, place))
    if place.kind in ("distress", "unknown") and (event := event_here(run)):
        return replace(run, stage=event, seen=(*run.seen, event.key))
    return _free_to_go(run)


def gone_on(run: Run) -> Run:
    match run.stage:
        case Debrief(ending=ending) if ending:
            return noted(replace(run, stage=Ended(ending)), "ended", key=ending)
        case AfterEvent(fight=fight) if fight:
            return replace(run, stage=_before(fight, optional=False))
        case Briefing(fight):
            return replace(run, stage=InBattle(fight))
    return _free_to_go(run)


def _before(fight: Fight, optional: bool) -> Stage:
    if fight.kind == "landing":
        return Mustering(fight, optional)
    return Briefing(fight) if fight.kind == "boss" else InBattle(fight)


def _free_to_go(run: Run) -> Run:
    if run.here.kind != "gate":
        return replace(run, stage=OnMap())
    if is_last_sector(run):
        return replace(run, stage=Briefing(boss_fight(run)))
    run = salvage_changed(run, time_in_hand(run))
    run = replace(run, sector=run.sector + 1, routes=(*run.routes, (0,)), pursuit=0, charted=False, stage=Passage())
    return noted(run, "entered")


def gathered_at_the_gate(run: Run) -> int:
    """The salvage that the fleet has just brought through, on entering a sector."""
    last = run.log[-2:-1]
    return sum(each.amount for each in last if each.kind == "salvage" and each.battle is None)
