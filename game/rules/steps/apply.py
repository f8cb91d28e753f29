"""Step 4: apply the successes that are left."""

from collections.abc import Callable, Sequence

from game.rules.dice import Dice
from game.rules.events import (
    AttackBlocked,
    AttackLanded,
    BonusGained,
    DiceBanked,
    DispositionChanged,
    ShotFired,
    ZoneShook,
)
from game.rules.gunnery import Shot, dealt, shakes_from
from game.rules.referee import Referee
from game.rules.sums import banked_dice, bonus_dice, disposition_after
from game.rules.turn_state import TurnState, UnitInTurn


def apply(turn: TurnState) -> None:
    for unit in turn.units:
        if not unit.left:
            continue
        rule = unit.rule
        if rule.strikes and unit.victim:
            _attack(turn, unit, unit.victim)
        if rule.gives_bonus:
            unit.bonus = bonus_dice(turn.rules, unit.left)
            if turn.telling:
                turn.tell(BonusGained(unit.id, unit.bonus))
        if rule.banks:
            banked = banked_dice(turn.rules, unit.left)
            unit.bank += banked
            if turn.telling:
                turn.tell(DiceBanked(unit.id, banked, unit.bank))
    if turn.board.arena.zones:
        _shake_in_zones(turn)
    for unit in turn.units:
        restored = unit.left if unit.rule.restores else 0
        if restored or unit.shakes:
            before = unit.disposition
            unit.disposition = max(0, disposition_after(unit.stats.full_disposition, before, restored, unit.shakes))
            if turn.telling:
                turn.tell(DispositionChanged(unit.id, before, restored, unit.shakes, unit.disposition))


def fire_one_volley_each(turn: TurnState) -> None:
    """The whole of this step where there are no crews."""
    for unit in turn.units:
        if unit.squadron in turn.board.arena.routes:
            continue
        unit.left = 1
        if unit.victim:
            _attack(turn, unit, unit.victim)
        elif turn.telling:
            turn.tell(AttackBlocked(unit.id, None, turn.all_squadrons[unit.squadron].target.id))


def _shake_in_zones(turn: TurnState) -> None:
    """These shakes come from no Attack, so they force no Saves."""
    for squadron in turn.squadrons:
        inside = turn.board.arena.kinds_at(squadron.station)
        for kind, rule in turn.rules.terrain.items():
            if rule.shakes and kind in inside:
                for unit in squadron.units:
                    unit.shakes += rule.shakes
                if turn.telling:
                    turn.tell(ZoneShook(squadron.id, kind, rule.shakes))


def _attack(turn: TurnState, unit: UnitInTurn, victim: UnitInTurn) -> None:
    rules = turn.rules
    shots = excess = blocked = damage = 0
    shakes = unit.left
    if rules.volleys:
        shots, excess, blocked = _fire(turn, unit, victim)
        damage = min(excess, victim.hull)
        shakes = shakes_from(rules, damage, victim.hull, victim.stats.full_hull) if rules.crews else 0
        victim.hull -= damage
        turn.hull_damaged |= damage > 0
    if shakes:
        victim.shakes += shakes
        victim.shaken_by += (unit,)
    if turn.telling:
        wasted = excess - damage
        turn.tell(AttackLanded(unit.id, victim.id, unit.left, shots, damage, wasted, blocked, victim.hull, shakes))


def _fire(turn: TurnState, unit: UnitInTurn, victim: UnitInTurn) -> tuple[int, int, int]:
    """Fire a volley a success. Returns the number of shots, what got through, and what the defence stopped."""
    shots = unit.stats.volley(victim.stats)
    random = _with_real_dice(turn.referee, turn.dice, unit, victim, shots) if turn.referee else turn.dice.random
    telling = turn.telling_shots
    through = rolled = 0
    for volley in range(1, unit.left + 1):
        for weapon, attack_rating, defence_rating in shots:
            attack = int(random() * (attack_rating + 1))
            defence = int(random() * (defence_rating + 1))
            rolled += attack
            if attack > defence:
                through += attack - defence
            if telling:
                rolls = attack_rating, defence_rating, attack, defence, dealt(attack, defence)
                turn.tell(ShotFired(unit.id, victim.id, volley, weapon, *rolls))
    return unit.left * len(shots), through, rolled - through


def _with_real_dice(
    referee: Referee, dice: Dice, unit: UnitInTurn, victim: UnitInTurn, shots: Sequence[Shot]
) -> Callable[[], float]:
    """The Attack's draws, in which a number that a person rolled stands in for the game's own."""
    rolls = []
    for _, attack, defence in tuple(shots) * unit.left:
        rolls.append((referee.ask("shot", unit.side, unit.id, size=attack), attack))
        rolls.append((referee.ask("defence", victim.side, victim.id, size=defence), defence))
    referee.wait_for("shot", "defence")
    return (dice.random() if typed is None else (int(typed) + 0.5) / (most + 1) for typed, most in rolls).__next__
