"""Step 6: recoveries, Saves and knockouts."""

from game.rules.crew import ABLE, DEAD, able, counted_down
from game.rules.dice import roll_pool
from game.rules.events import KnockedOut, MemberRecovered, Save, SavesRolled
from game.rules.modifiers import SAVE, total
from game.rules.steps.remove import take_off
from game.rules.steps.roll import typed_or_rolled
from game.rules.sums import must_save
from game.rules.turn_state import TurnState, UnitInTurn


def saves(turn: TurnState) -> None:
    emptied = []
    for unit in turn.units:
        if unit.fate:
            continue
        if max(unit.out) > ABLE:
            _count_down(turn, unit)
        if unit.shakes and must_save(unit.stats.save_line, unit.disposition, unit.shakes):
            for attacker in unit.shaken_by:
                _knock_out_lowest(turn, unit, attacker)
            if max(unit.out) == DEAD:
                emptied.append(unit)
    if turn.referee:
        turn.referee.wait_for("wound")  # no Save depends on a ruling, so they are all asked for together
    take_off(turn, emptied, "broken")


def _count_down(turn: TurnState, unit: UnitInTurn) -> None:
    before, unit.out = unit.out, counted_down(unit.out)
    if turn.telling:
        turn.events.extend(MemberRecovered(unit.id, member) for member in able(unit.out) if before[member] != ABLE)


def _roll_saves(turn: TurnState, unit: UnitInTurn) -> list[Save]:
    stats, members = unit.stats, able(unit.out)
    if not turn.referee and not stats.modified:
        return [Save(member, roll_pool(turn.rules, turn.dice, stats.save_dice(member))) for member in members]
    named = {member: turn.modifiers_on(unit, member, SAVE) for member in members}
    sizes = {member: stats.save_dice(member) + total(named[member]) for member in members}
    typed = {}
    if turn.referee:
        typed = {member: turn.referee.ask("save", unit.side, unit.id, member, sizes[member]) for member in members}
        turn.referee.wait_for("save")
    return [Save(member, typed_or_rolled(turn, sizes[member], typed.get(member)), named[member]) for member in members]


def _knock_out_lowest(turn: TurnState, unit: UnitInTurn, attacker: UnitInTurn) -> None:
    rolls = _roll_saves(turn, unit)
    if not rolls:
        return
    fewest = min([save.roll.successes for save in rolls])
    tied = [save.member for save in rolls if save.roll.successes == fewest]
    member = tied[turn.draw_lot(len(tied), unit)]
    if turn.telling:
        turn.tell(SavesRolled(unit.id, attacker.id, tuple(rolls), member, len(tied) > 1))
    dead, death_roll = _fatal(turn, unit, member, attacker.left) if unit.stats.crew[member].npc else (False, None)
    unit.out = (*unit.out[:member], DEAD if dead else attacker.left, *unit.out[member + 1 :])
    unit.knockouts += 1
    if turn.telling:
        turn.tell(KnockedOut(unit.id, member, attacker.left, dead, death_roll))


def _fatal(turn: TurnState, unit: UnitInTurn, member: int, turns: int) -> tuple[bool, int | None]:
    """Whether an NPC dies, and the die that decided it, if one did. A game master's ruling comes first."""
    referee, typed = turn.referee, None
    if referee:
        ruling = referee.ask("wound", unit.side, unit.id, member, turns)
        if ruling is not None or referee.is_open("wound"):
            return bool(ruling), None
    if turn.rules.npc_deaths != "chance":
        return turn.rules.npc_deaths == "always", None
    if referee:
        typed = referee.ask("death", unit.side, unit.id, member, turn.rules.die_sides)
        referee.wait_for("death")
    face = turn.dice.die(turn.rules.die_sides) if typed is None else int(typed)
    return face <= turn.rules.npc_dies_up_to, face
