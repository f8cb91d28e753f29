"""The moments of a turn that an officer might remark on. Each has the name of a field of `Lines`."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.campaign.aftermath import flight_ends_the_run
from game.campaign.run import Run
from game.campaign.scenarios import crew_in
from game.campaign.service import OWN, only_unit
from game.campaign.stages import Fight
from game.campaign.wounds import is_at_risk
from game.report.roster import Roster
from game.rules import events as told
from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Unit
from game.rules.turn import Turn

TURNING_POINTS = (
    *("won", "beaten", "ground_won", "ground_beaten", "grave", "escort_lost", "down", "ground_down", "kill"),
    *("crippled", "shaken", "ground_shaken", "reinforced", "stalled"),
)
ASIDES = (
    *("back", "ground_back", "rout", "escort_kill", "heavy_hit", "missed", "dodged", "ground_hit", "bounced"),
    *("closed", "held"),
)
"""Both are in order of weight."""
HEAVY_HIT, CRIPPLED = 1 / 6, 1 / 3
"""Of the flagship's whole hull."""
PLENTY_OF_DICE, WORTH_DODGING, BADLY_SHAKEN = 6, 2, 3


class Moment(NamedTuple):
    name: str
    cue: told.Event | None = None
    """What must have been seen first."""
    by: int | None = None
    """The only member who may speak of it, if it is their own doing."""
    officer: int | None = None
    """The id of the one whom it is about."""
    names: Mapping[str, str] = {}


def own_unit(board: Board) -> Unit:
    """The flagship or the party, wherever it is."""
    return only_unit(board.squadrons[OWN])


def opening_moments(run: Run, fight: Fight) -> Iterator[Moment]:
    if fight.kind == "landing":
        yield Moment("ground_opening")
        return
    for each in reversed(run.log):
        if each.kind == "battle":
            break
        if each.kind == "died":
            yield Moment("mourning", officer=each.officer)
    yield Moment("cornered" if flight_ends_the_run(run, fight) else "opening")


def moments_in(run: Run, fight: Fight, turn: Turn) -> list[Moment]:
    """The weightiest first."""
    found = [*_of_the_crew(run, fight, turn)]
    if turn.before.board.on_surface:
        found = [each._replace(name=f"ground_{each.name}") for each in found]
    else:
        found += [*_of_the_flagship(turn), *_of_the_others(run, turn)]
    order = (*TURNING_POINTS, *ASIDES)
    return sorted((each for each in found if each.name in order), key=lambda each: order.index(each.name))


def _own_roll(turn: Turn) -> told.DiceRolled | None:
    return next((each for each in turn.events if isinstance(each, told.DiceRolled) and each.unit == OWN), None)


def _of_the_crew(run: Run, fight: Fight, turn: Turn) -> Iterator[Moment]:
    crew, stats, rolled = crew_in(run, fight), turn.before.board.stats[OWN], _own_roll(turn)
    for event in turn.events:
        match event:
            case told.BattleEnded(winner):
                yield Moment("won" if winner == 0 else "beaten", event)
            case told.KnockedOut(unit, member) if unit == OWN and member < len(crew):
                if is_at_risk(run, crew[member]):
                    yield Moment("grave", event, officer=crew[member].id)
                yield Moment("down", event, officer=crew[member].id)
            case told.MemberRecovered(unit, member) if unit == OWN:
                yield Moment("back", event, member)
            case told.DispositionChanged(unit, before, after=after) if unit == OWN:
                if stats.below_half(after) and not stats.below_half(before):
                    yield Moment("shaken", event)
            case told.AttackLanded(unit, shakes=shakes) if unit == OWN and rolled and shakes >= BADLY_SHAKEN:
                yield Moment("hit", event, rolled.member)


def _of_the_flagship(turn: Turn) -> Iterator[Moment]:
    board, rolled = turn.before.board, _own_roll(turn)
    before, after, whole = own_unit(board).hull, own_unit(turn.after.board).hull, board.stats[OWN].full_hull
    taken = [each for each in turn.events if isinstance(each, told.AttackLanded) and each.victim == OWN and each.shots]
    if taken and after < whole * CRIPPLED <= before:
        yield Moment("crippled", taken[-1])
    if taken and (before - after >= whole * HEAVY_HIT or before == after):
        yield Moment("held" if before == after else "heavy_hit", taken[-1])
    if not rolled:
        return
    rule, nearest = ACTION_RULES[rolled.action], next(iter(board.rules.bands))
    stayed = board.squadrons[OWN].station == turn.after.board.squadrons[OWN].station
    if rule.strikes and sum(rolled.pool) >= PLENTY_OF_DICE and not rolled.roll.successes:
        yield Moment("missed", rolled, rolled.member)
    for event in turn.events:
        match event:
            case told.AttackLanded(unit, shots=shots, damage=0, wasted=0) if unit == OWN and shots:
                yield Moment("bounced", event)
            case told.Countered(by=by, left=0) if by == OWN and rule.guards and not taken:
                if event.rolled >= WORTH_DODGING:
                    yield Moment("dodged", event, rolled.member)
            case told.Countered(unit, left=0) if unit == OWN and rule.moves and event.rolled and stayed:
                yield Moment("stalled", event, rolled.member)
            case told.SquadronMoved(squadron, target) if squadron == OWN and event.station != event.origin:
                if board.band(OWN, target) != nearest == turn.after.board.band(OWN, target):
                    yield Moment("closed", event, rolled.member)


def _of_the_others(run: Run, turn: Turn) -> Iterator[Moment]:
    board, rolled = turn.before.board, _own_roll(turn)
    squadron_of = Roster(board).squadron_of
    for event in turn.events:
        if isinstance(event, told.SquadronArrived) and board.squadrons[event.squadron].side:
            yield Moment("reinforced", event)
        if not isinstance(event, told.UnitRemoved):
            continue
        number = squadron_of[event.unit]
        stats, destroyed = board.stats[number], event.fate == "destroyed"
        name = f"that {stats.design.name}"
        if not board.squadrons[number].side:
            if destroyed and 0 < number < len(run.ships):
                yield Moment("escort_lost", event, names={"escort": stats.name})
        elif not destroyed:
            yield Moment("rout", event, names={"enemy": name})
        else:
            hits = [each for each in turn.events if isinstance(each, told.AttackLanded) and each.victim == event.unit]
            killer = squadron_of[max(hits, key=lambda each: each.damage).unit] if hits else None
            if killer == OWN and rolled:
                yield Moment("kill", event, rolled.member, names={"enemy": name})
            elif killer and killer < len(run.ships):
                yield Moment("escort_kill", event, names={"escort": board.stats[killer].name})
