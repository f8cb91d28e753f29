"""One officer's part in a run, told from its log."""

from typing import NamedTuple

from game.campaign.happenings import Happening
from game.campaign.run import Officer, Run
from game.campaign.stages import BattleLog
from game.campaign.words import Line
from game.text import counted, dice


class Entry(NamedTuple):
    where: str
    line: Line
    battle: int | None = None
    turn: int = 0
    """Of that battle, or 0 for none in particular."""


def history_of(run: Run, officer: Officer) -> list[Entry]:
    """The earliest first. A battle is there only if they struck a blow in it."""
    came_later = any(each.kind == "joined" and each.officer == officer.id for each in run.log)
    entries = [] if came_later else [Entry(run.campaign.sector(0).name, Line(f"Set out aboard {run.flagship.name}"))]
    for each in run.log:
        line, turn = _line(run, each) if each.officer == officer.id else None, each.turn
        if each.kind == "battle":
            line, turn = _in_battle(run.battles[each.amount], officer)
        if line:
            entries.append(Entry(run.maps[each.sector][each.place].name, line, each.battle, turn))
    return entries


def _in_battle(battle: BattleLog, officer: Officer) -> tuple[Line | None, int]:
    service = next((each for each in battle.services if each.officer == officer.id), None)
    if not service or not (service.damage or service.kills):
        return None, 0
    if service.best_fate:
        verb = "Destroyed" if service.best_fate == "destroyed" else "Broke"
        more = f", and {counted(service.kills - 1, 'other')}" * (service.kills > 1)
        return Line(f"{verb} {service.best_victim}{more}"), service.best_turn
    return Line(f"Hit {service.best_victim} for {service.best_damage}"), service.best_turn


def _line(run: Run, happening: Happening) -> Line | None:
    book, key = run.book, happening.key
    match happening.kind:
        case "joined":
            return Line("Came aboard")
        case "event" if happening.name in ("success", "failure"):
            won = happening.name == "success"
            return Line(f"{book.events[key].title}: {'carried it off' if won else 'tried, and failed'}")
        case "succeeded":
            return Line("Took command", "good")
        case "promoted":
            return Line(f"Promoted to {book.names.ranks[happening.amount]}", "good")
        case "trait":
            return Line(f"Learnt {book.traits[key].name}", "good")
        case "die":
            return Line(f"Gained {dice(1)} of {key.title()}", "good")
        case "recovered":
            return Line("Was knocked out, and recovered")
        case "scarred":
            return Line(f"Scarred: {book.scars[key].name}", "bad")
        case "healed":
            return Line(f"Was rid of {book.scars[key].name}", "good")
        case "died":
            return Line("Died of wounds", "bad")
        case "left":
            return Line("Left the ship", "bad")
    return None
