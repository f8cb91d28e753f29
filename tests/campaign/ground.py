"""The proving ground: a small campaign that never changes, and ways to put a run of it anywhere."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.campaign.changes import with_officer
from game.campaign.choices import GoOn, Jump
from game.campaign.loading import read_campaign
from game.campaign.play import choose, fought
from game.campaign.scenarios import scenario_of
from game.campaign.setting_out import set_out
from game.campaign.stages import OnMap
from game.rules.battle import Battle, Outcome
from game.rules.events import UnitRemoved
from game.rules.opening import open_battle
from game.rules.turn import Turn

FOLDER = Path(__file__).parent / "proving"


@cache
def proving():
    return read_campaign(FOLDER)


def on_map(seed=1, difficulty="veteran", **changes):
    return replace(choose(set_out(proving(), "lancer", difficulty, seed), GoOn()).run, **changes)


def before(run, place):
    """One jump from the place, with the pursuit as far behind as ever."""
    last = next(each for each in run.places if place.id in each.onward)
    return replace(run, routes=(*run.routes[:-1], (0, last.id)), pursuit=last.column, stage=OnMap())


def at(kind, run=None, wanted=lambda place: True):
    """Just after jumping to the first place of that kind."""
    run = run or on_map()
    place = next(each for each in run.places if each.kind == kind and each.way != "detours" and wanted(each))
    return choose(before(run, place), Jump(place.id)).run


def changed(run, number, **changes):
    return with_officer(run, replace(run.roster[number], **changes))


def ended(run, winner, fates=None, hulls=None, events=()):
    """After a battle of one turn that ends as told. Fates and hulls are by squadron."""
    opening, squadrons, events = open_battle(scenario_of(run, run.stage.fight)), [], list(events)
    for squadron in opening.board.squadrons:
        fate = (fates or {}).get(squadron.id)
        hull = 0 if fate == "destroyed" else (hulls or {}).get(squadron.id)
        units = tuple(each if hull is None else each._replace(hull=hull) for each in squadron.units)
        if fate == "withdrawn":
            squadron = squadron._replace(units=(), withdrawn=units)
        elif fate:
            squadron = squadron._replace(units=(), lost=tuple(each._replace(fate=fate) for each in units))
            events += [UnitRemoved(each.id, fate) for each in units]
        else:
            squadron = squadron._replace(units=units)
        squadrons.append(squadron)
    board = opening.board._replace(turn=1, squadrons=tuple(squadrons), outcome=Outcome(winner, "victory"))
    return fought(run, [Turn(opening, Battle(board, opening.plans), events)]).run


def kinds(happenings):
    return [each.kind for each in happenings]
