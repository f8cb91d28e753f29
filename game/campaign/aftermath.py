"""What a battle leaves behind: damage, losses, experience, wounds, grudges and the reward."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.campaign.changes import (
    escort_gone,
    hull_changed,
    module_gained,
    noted,
    pursuit_gained,
    salvage_changed,
    since,
    with_hull,
    with_officer,
)
from game.campaign.designs import full_hull
from game.campaign.effects import fleet_perk
from game.campaign.officers import experienced
from game.campaign.pursuit import lead, thrown_back
from game.campaign.run import Grudge, Run
from game.campaign.scenarios import crew_in, rival_squadrons
from game.campaign.service import OWN, experience_for, only_unit, services_in, worst_blow, worst_weapon
from game.campaign.stages import BattleLog, Debrief, Ending, Fight, Result
from game.campaign.wounds import wounded
from game.rules.battle import Board
from game.rules.events import UnitRemoved
from game.rules.turn import Turn


def flight_ends_the_run(run: Run, fight: Fight) -> bool:
    """Whether the pursuit is there, to take a flagship that does not win."""
    return fight.kind == "pursuit" or (fight.kind == "boss" and lead(run) == 0)


def debriefed(run: Run, fight: Fight, turns: Sequence[Turn]) -> Run:
    before, board = run, turns[-1].after.board
    log = _log(run, fight, turns)
    run = noted(replace(run, battles=(*run.battles, log)), "battle", name=log.title, amount=len(run.battles))
    ending = _ending(before, fight, log.result)
    if fight.kind != "landing":
        run = _ships_after(run, turns)
    run = _officers_after(run, log)
    if ending in (None, "won"):
        run = _rivals_after(run, fight, rival_squadrons(before, fight), log.result == "won", turns)
    if not ending:
        run = _rewarded(run, fight) if log.result == "won" else _beaten(run, fight, log.result)
        mended = 0 if board.on_surface else full_hull(run, run.flagship) * fleet_perk(run, "mending") // 100
        run = hull_changed(run, run.flagship, mended)
    happenings = tuple(replace(each, battle=len(before.battles)) for each in since(before, run))
    return replace(run, log=(*before.log, *happenings), stage=Debrief(happenings, ending))


def _result(board: Board) -> Result:
    assert board.outcome
    own = board.squadrons[OWN]
    if not board.on_surface and not own.units:
        return "destroyed" if only_unit(own).fate == "destroyed" else "fled"
    return "won" if board.outcome.winner == 0 else "failed"


def _ending(run: Run, fight: Fight, result: Result) -> Ending | None:
    if result == "won":
        return "won" if fight.kind == "boss" and run.phase == len(run.book.boss) - 1 else None
    if result == "destroyed":
        return "destroyed"
    return "taken" if flight_ends_the_run(run, fight) else None


def _log(run: Run, fight: Fight, turns: Sequence[Turn]) -> BattleLog:
    board = turns[-1].after.board
    enemies = [each for each in board.squadrons if each.side]
    fates = [unit.fate for each in enemies for unit in each.lost]
    return BattleLog(
        fight,
        (run.book.landings[fight.key] if board.on_surface else run.book.battles[fight.key]).title,
        run.sector,
        run.here.id,
        _result(board),
        board.turn,
        services_in(turns, [each.id for each in crew_in(run, fight)]),
        run.flagship.hull,
        run.flagship.hull if board.on_surface else only_unit(board.squadrons[OWN]).hull,
        sum(len(board.stats[each.id].units) for each in enemies),
        fates.count("destroyed"),
        fates.count("broken"),
        tuple(place for place, each in enumerate(enemies) for unit in each.lost if unit.fate == "destroyed"),
        tuple(place for place, each in enumerate(enemies) for _ in each.units),
        worst_blow(turns),
    )


def _ships_after(run: Run, turns: Sequence[Turn]) -> Run:
    """An escort that broke has fled, and rejoins with the hull that it had."""
    removed = {each.unit: turn.number for turn in turns for each in turn.events if isinstance(each, UnitRemoved)}
    for ship, squadron in zip(run.ships, turns[-1].after.board.squadrons, strict=False):
        unit = only_unit(squadron)
        if ship.id and unit.fate == "destroyed":
            run = escort_gone(run, ship, turn=removed[unit.id])
        else:
            run = with_hull(run, ship, unit.hull)
    return run


def _officers_after(run: Run, log: BattleLog) -> Run:
    """Nobody rolls for a wound aboard a ship that is gone."""
    for service in log.services:
        officer = replace(run.roster[service.officer], battles=run.roster[service.officer].battles + 1)
        run = experienced(with_officer(run, officer), officer, experience_for(service))
    for service in log.services:
        if service.knockouts and log.result != "destroyed":
            run = wounded(run, run.roster[service.officer], service.knockouts, service.out_on)
    return run


def _rivals_after(run: Run, fight: Fight, squadrons: Mapping[str, int], won: bool, turns: Sequence[Turn]) -> Run:
    """A rival who is beaten and lives comes back once. The boss never does."""
    for key, number in squadrons.items():
        squadron = turns[-1].after.board.squadrons[number]
        others = tuple(each for each in run.grudges if each.rival != key)
        returned, run = others != run.grudges, replace(run, grudges=others)
        if (fight.kind == "boss" and key == fight.rival) or not (won or squadron.gone):
            continue
        if only_unit(squadron).fate == "destroyed":
            run = noted(run, "rival_destroyed", key=key)
        elif returned:
            run = noted(run, "rival_escaped", key=key)
        else:
            grudge = Grudge(key, worst_weapon(turns, number) or next(iter(run.campaign.rules.weapons)), run.jumps)
            run = noted(replace(run, grudges=(*others, grudge)), "rival_escaped", key=key, name=grudge.weapon)
    return run


def _rewarded(run: Run, fight: Fight) -> Run:
    if fight.kind == "pursuit":
        return pursuit_gained(run, -thrown_back(run))
    if fight.kind == "boss":
        return replace(run, phase=run.phase + 1)
    run = salvage_changed(run, fight.salvage)
    return module_gained(run, fight.module) if fight.module else run


def _beaten(run: Run, fight: Fight, result: Result) -> Run:
    """The boss must be tried again, which takes as long as a flight."""
    return pursuit_gained(run, 1) if result == "fled" or fight.kind == "boss" else run
