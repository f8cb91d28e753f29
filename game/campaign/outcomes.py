"""Carrying out what an event's choice leads to."""

from dataclasses import replace

from game.campaign import officers
from game.campaign.casting import ESCORT, Cast, filled
from game.campaign.changes import (
    escort_gained,
    escort_gone,
    hull_changed,
    module_gained,
    module_lost,
    noted,
    pursuit_gained,
    salvage_changed,
    unfitted_modules,
)
from game.campaign.content.events import ANY, RARE, Outcome
from game.campaign.designs import full_hull
from game.campaign.fights import battle, landing
from game.campaign.lots import Lots
from game.campaign.run import Run
from game.campaign.stages import Fight
from game.campaign.wounds import healed, scarred, wounded


def carried_out(run: Run, outcome: Outcome, cast: Cast, who: int | None) -> Run:
    """`who` is the officer whom it befalls."""
    if outcome.epilogue:
        run = noted(run, "epilogue", name=filled(run, outcome.epilogue, cast))
    if outcome.homecoming:
        run = noted(run, "epilogue", key="won", name=filled(run, outcome.homecoming, cast))
    if outcome.flag:
        run = replace(run, flags=run.flags | {outcome.flag})
    run = _to_the_fleet(run, outcome, cast)
    for officer in run.officers if outcome.crew_experience else ():
        run = officers.experienced(run, officer, outcome.crew_experience)
    if who is not None:
        run = _to_an_officer(run, outcome, who)
    if outcome.recruit == ANY:
        return officers.joined(run, officers.stranger(run))
    return officers.joined(run, officers.officer_from(run.book.people[outcome.recruit], 0)) if outcome.recruit else run


def fight_after(run: Run, outcome: Outcome) -> Fight | None:
    if outcome.landing:
        return landing(run, run.here, outcome.landing)
    return battle(run, run.here, outcome.battle, outcome.threat) if outcome.battle else None


def _to_the_fleet(run: Run, outcome: Outcome, cast: Cast) -> Run:
    lots = Lots(run.seed, "outcome", run.jumps)
    run = salvage_changed(run, outcome.salvage)
    for ship in run.ships:
        if outcome.lose_escort and ship.id == cast[ESCORT]:
            run = escort_gone(run, ship)
        else:
            share = outcome.escort_hull if ship.id else outcome.hull
            run = hull_changed(run, ship, round(full_hull(run, ship) * share / 100))
    run = pursuit_gained(run, outcome.pursuit)
    if outcome.chart:
        run = noted(replace(run, charted=True), "charted")
    found = (
        unfitted_modules(run, lots, outcome.module == RARE)[:1] if outcome.module in (ANY, RARE) else [outcome.module]
    )
    lost = lots.pick(run.modules) if outcome.lose_module == ANY and run.modules else outcome.lose_module
    if lost in run.modules:
        run = module_lost(run, lost)
    for key in filter(None, found):
        run = module_gained(run, key)
    return escort_gained(run, outcome.escort) if outcome.escort else run


def _to_an_officer(run: Run, outcome: Outcome, who: int) -> Run:
    """The last officer aboard does not leave."""
    run = officers.experienced(run, run.roster[who], outcome.experience)
    if outcome.die:
        run = officers.die_gained(run, run.roster[who], outcome.die)
    if outcome.trait:
        run = officers.trait_gained(run, run.roster[who], outcome.trait)
    if outcome.heal:
        run = healed(run, run.roster[who])
    if outcome.scar:
        run = scarred(run, run.roster[who], "" if outcome.scar == ANY else outcome.scar)
    if outcome.leaves and len(run.officers) > 1:
        return officers.gone(run, run.roster[who], "left")
    return wounded(run, run.roster[who]) if outcome.wound else run
