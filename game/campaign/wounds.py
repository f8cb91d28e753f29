"""What becomes of an officer who was knocked out."""

from dataclasses import replace
from typing import NamedTuple

from game import limits
from game.campaign.changes import noted, with_officer
from game.campaign.effects import own_perk
from game.campaign.lots import Lots
from game.campaign.officers import gone
from game.campaign.run import Officer, Run

DIE = 10


class Risk(NamedTuple):
    """The chances of a wound's roll."""

    scar: float
    death: float


def _result(run: Run, officer: Officer, face: int, knockouts: int) -> str:
    """Each knockout after the first takes one from the die. The last officer aboard cannot die."""
    roll, numbers = face + own_perk(run, officer, "recovery") - (knockouts - 1), run.book.numbers
    if officer.scars and roll <= numbers.dies_up_to and len(run.officers) > 1:
        return "death"
    return "scar" if roll <= numbers.scars_up_to and _can_scar(run, officer) else "recovery"


def _can_scar(run: Run, officer: Officer) -> bool:
    return len(officer.scars) < min(limits.SCARS, len(run.book.scars))


def risk(run: Run, officer: Officer, knockouts: int = 1) -> Risk:
    results = [_result(run, officer, face, knockouts) for face in range(1, DIE + 1)]
    return Risk(results.count("scar") / DIE, results.count("death") / DIE)


def is_at_risk(run: Run, officer: Officer) -> bool:
    """Whether being knocked out often enough could kill them."""
    return risk(run, officer, DIE * limits.CHANGE_OF_DICE).death > 0


def wounded(run: Run, officer: Officer, knockouts: int = 1, turn: int = 0) -> Run:
    face = Lots(run.seed, "wound", officer.id, run.jumps, len(run.battles)).die(DIE)
    match _result(run, officer, face, knockouts):
        case "death":
            return gone(run, officer, "dead", face, turn)
        case "scar":
            return scarred(run, officer, "", face, turn)
    return noted(run, "recovered", officer=officer.id, amount=face, turn=turn)


def scarred(run: Run, officer: Officer, key: str = "", roll: int = 0, turn: int = 0) -> Run:
    """With one by lot if none is named, or if they have that one. The lot prefers one that nobody aboard has."""
    if not _can_scar(run, officer):
        return run
    if not key or key in officer.scars:
        order = Lots(run.seed, "scar", officer.id, len(officer.scars)).shuffled(run.book.scars)
        held = [scar for each in run.officers for scar in each.scars]
        key = min((each for each in order if each not in officer.scars), key=held.count)
    run = with_officer(run, replace(officer, scars=(*officer.scars, key)))
    return noted(run, "scarred", officer=officer.id, key=key, amount=roll, turn=turn)


def healed(run: Run, officer: Officer) -> Run:
    if not officer.scars:
        return run
    run = with_officer(run, replace(officer, scars=officer.scars[:-1]))
    return noted(run, "healed", officer=officer.id, key=officer.scars[-1])
