"""Reading what each officer did from a battle's events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.campaign.stages import Blow, Service
from game.report.roster import Roster
from game.rules import events as told
from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Squadron, Unit
from game.rules.turn import Turn

OWN = 0
"""The flagship or the party, as a unit and as a squadron."""
FOR_BEING_THERE, FOR_A_SUCCESS, FOR_A_KILL, FOR_A_KNOCKOUT = 12, 2, 8, 4


def experience_for(service: Service) -> int:
    deeds = FOR_A_SUCCESS * service.successes + FOR_A_KILL * service.kills
    return FOR_BEING_THERE + deeds + FOR_A_KNOCKOUT * bool(service.knockouts)


def only_unit(squadron: Squadron) -> Unit:
    """Of a squadron of one, whatever has become of it."""
    return (squadron.survivors or squadron.lost)[0]


def services_in(turns: Iterable[Turn], officers: Sequence[int]) -> tuple[Service, ...]:
    """`officers` are ids, in the order of the crew list. The turns must tell their totals."""
    services = [Service(each) for each in officers]
    for turn in turns:
        for event in turn.events:
            if isinstance(event, told.DiceRolled) and event.unit == OWN and event.member < len(services):
                services[event.member] = _after_order(services[event.member], event, turn)
            elif isinstance(event, told.KnockedOut) and event.unit == OWN and event.member < len(services):
                service = services[event.member]
                services[event.member] = replace(service, knockouts=service.knockouts + 1, out_on=turn.number)
    return tuple(services)


def _after_order(service: Service, rolled: told.DiceRolled, turn: Turn) -> Service:
    added, left = Counter[str](orders=1), rolled.roll.successes
    for event in turn.events:
        match event:
            case told.Countered() if event.unit == OWN:
                left = event.left
            case told.Countered() if event.by == OWN and ACTION_RULES[rolled.action].guards:
                added["spoiled"] += event.rolled - event.left
            case told.DispositionChanged() if event.unit == OWN:
                added["restored"] += max(0, min(event.evade, event.after - event.before + event.shakes))
            case told.BonusGained() if event.unit == OWN:
                added["bonus"] += event.dice
            case told.DiceBanked() if event.unit == OWN:
                added["banked"] += event.dice
            case told.AttackLanded() if event.unit == OWN:
                service = _after_attack(service, event, turn)
    added["successes"] += left
    return replace(service, **{name: getattr(service, name) + amount for name, amount in added.items()})


def _after_attack(service: Service, attack: told.AttackLanded, turn: Turn) -> Service:
    board = turn.before.board
    damage = _harm(board, attack)
    fates = [each.fate for each in turn.events if isinstance(each, told.UnitRemoved) and each.unit == attack.victim]
    fate = fates[0] if fates and damage else ""
    service = replace(service, damage=service.damage + damage, kills=service.kills + bool(fate))
    if not fate and (service.best_fate or damage <= service.best_damage):
        return service
    victim = Roster(board).squadron_of[attack.victim]
    return replace(
        service,
        best_turn=turn.number,
        best_damage=damage,
        best_victim=_unit_called(board, victim),
        best_band=board.band(OWN, victim),
        best_fate=fate,
    )


def _harm(board: Board, attack: told.AttackLanded) -> int:
    return attack.damage if board.rules.volleys else attack.shakes


def _unit_called(board: Board, squadron: int) -> str:
    """By its squadron's name or, where that does not agree with how many they are, by its class."""
    stats = board.stats[squadron]
    name, kind, several = stats.name, stats.design.name, len(stats.units) > 1
    plural = name != kind and name.endswith("s") and not name.endswith(("ss", "us"))
    if several != plural:
        return f"{'an' if kind[:1] in 'AEIOU' else 'a'} {kind}"
    return f"one of the {name.removeprefix('The ').removeprefix('the ')}" if several else name


def worst_blow(turns: Iterable[Turn]) -> Blow | None:
    blows = []
    for turn in turns:
        board, last = turn.before.board, bool(turn.after.board.squadrons[OWN].lost)
        for event in turn.events:
            if isinstance(event, told.AttackLanded) and event.victim == OWN and (damage := _harm(board, event)):
                by = Roster(board).squadron_of[event.unit]
                blows.append(Blow(turn.number, damage, _unit_called(board, by), board.band(OWN, by), last))
    return max(blows, key=lambda each: (each.last, each.damage), default=None)


def worst_weapon(turns: Iterable[Turn], squadron: int) -> str:
    """The main weapon of those who did a squadron most harm, or nothing if nobody did any."""
    harm = Counter[str]()
    for turn in turns:
        board = turn.before.board
        for event in turn.events:
            if isinstance(event, told.AttackLanded) and event.victim in board.stats[squadron].units and event.damage:
                harm[Roster(board).stats(event.unit).weapon or ""] += event.damage
    return max(harm, key=harm.__getitem__, default="")
