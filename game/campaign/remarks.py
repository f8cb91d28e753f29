"""Who speaks in a battle, and what they say: at most a line a turn, and none of them twice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.campaign.casting import filled
from game.campaign.content.speech import ANYONE
from game.campaign.lots import Lots
from game.campaign.moments import ASIDES, Moment, moments_in, opening_moments, own_unit
from game.campaign.run import Run
from game.campaign.scenarios import crew_in, rival_squadrons
from game.campaign.stages import Fight
from game.rules import events as told
from game.rules.crew import able
from game.rules.turn import Turn
from game.text import spaced

MOST_OF_AN_ASIDE = 2


class Remark(NamedTuple):
    turn: int
    """0 is before the first."""
    moment: str
    words: str
    line: str
    """As the campaign wrote it."""
    officer: int | None = None
    rival: str = ""
    """One of these two says it."""
    cue: told.Event | None = None
    """What must have been seen first."""


def opening_remark(run: Run, fight: Fight) -> Remark | None:
    if fight.rival:
        returned = fight.refitted_against and not fight.wingman
        return _by_rival(run, fight, fight.rival, 0, "returning" if returned else "greeting")
    return _by_officer(run, fight, 0, opening_moments(run, fight), range(len(crew_in(run, fight))), ())


def remark_on(run: Run, fight: Fight, turn: Turn, said: Sequence[Remark]) -> Remark | None:
    """`said` are the battle's earlier remarks. An aside is left unsaid in the turn after any other."""
    heard = [each.line for each in said]
    rivals = (each for key in rival_squadrons(run, fight) if (each := _rival_on(run, fight, key, turn)))
    if remark := next((each for each in rivals if each.line not in heard), None):
        return remark
    unit, made = own_unit(turn.after.board), [each.moment for each in said]
    just_spoken = any(each.turn == turn.number - 1 for each in said if each.turn)
    moments = [
        each
        for each in moments_in(run, fight, turn)
        if each.name not in ASIDES or (not just_spoken and made.count(each.name) < MOST_OF_AN_ASIDE)
    ]
    awake = [] if unit.fate == "destroyed" else able(unit.out)
    speakers = [each for each in awake if each in able(own_unit(turn.before.board).out)]
    moments = [each for each in moments if each.by in (None, *awake)]
    return _by_officer(run, fight, turn.number, moments, speakers, heard)


def _by_rival(run: Run, fight: Fight, key: str, turn: int, moment: str, cue: told.Event | None = None) -> Remark:
    line: str = getattr(run.book.rivals[key].says, moment)
    return Remark(turn, moment, filled(run, line, weapon=spaced(fight.refitted_against)), line, rival=key, cue=cue)


def _rival_on(run: Run, fight: Fight, key: str, turn: Turn) -> Remark | None:
    number, board = rival_squadrons(run, fight)[key], turn.after.board
    squadron = board.squadrons[number]
    for event in turn.events:
        match event:
            case told.UnitRemoved(unit, fate) if unit in board.stats[number].units:
                return _by_rival(
                    run, fight, key, turn.number, "destroyed" if fate == "destroyed" else "escaping", event
                )
            case told.SquadronWithdrew(leaving) if leaving == number:
                return _by_rival(run, fight, key, turn.number, "escaping", event)
            case told.BattleEnded(winner) if squadron.units and (winner == 0 or not board.squadrons[0].units):
                return _by_rival(run, fight, key, turn.number, "escaping" if winner == 0 else "gloating", event)
    return _by_rival(run, fight, key, 1, "returning") if key == fight.wingman and turn.number == 1 else None


def _by_officer(
    run: Run, fight: Fight, turn: int, moments: Iterable[Moment], speakers: Iterable[int], heard: Sequence[str]
) -> Remark | None:
    """`speakers` are the members who may speak of what is not their own doing.

    A moment's lines are shuffled once for the run, and each battle starts further on in them.
    """
    crew = crew_in(run, fight)
    members = Lots(run.seed, "speaker", len(run.battles), turn).shuffled(each for each in speakers if each < len(crew))
    for moment in moments:
        voices: dict[str, list[str]] = getattr(run.book.lines, moment.name)
        officers = [crew[member] for member in members] if moment.by is None else crew[moment.by : moment.by + 1]
        lines = Lots(run.seed, "lines", moment.name).shuffled(
            (line, officer)
            for post, lines in voices.items()
            for officer in [each for each in officers if post in (each.post, ANYONE)][:1]
            for line in lines
        )
        start = len(run.battles) % len(lines) if lines else 0
        for line, officer in lines[start:] + lines[:start]:
            if line not in heard:
                words = filled(run, line, {} if moment.officer is None else {"officer": moment.officer}, **moment.names)
                return Remark(turn, moment.name, words, line, officer.id, cue=moment.cue)
    return None
