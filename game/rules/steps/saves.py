"""Step 6: recoveries, Saves and knockouts."""

from game.rules.crew import ABLE, DEAD, able, counted_down
from game.rules.dice import roll_pool
from game.rules.events import KnockedOut, MemberRecovered, Save, SavesRolled
from game.rules.modifiers import SAVE, total
from game.rules.questions import BY_THE_RULES
from game.rules.steps.remove import take_off
from game.rules.steps.roll import typed_or_rolled
from game.rules.sums import must_save
from game.rules.turn_state import TurnState, UnitInTurn


def saves(turn: TurnState) -> None:
    to_roll_for: list[tuple[UnitInTurn, KnockedOut]] = []
    for unit in turn.units:
        if unit.fate:
            continue
        if max(unit.out) > ABLE:
            _count_down(turn, unit)
        if unit.shakes and must_save(unit.stats.save_line, unit.disposition, unit.shakes):
            for attacker in unit.shaken_by:
                _knock_out_lowest(turn, unit, attacker, to_roll_for)
    if turn.referee:
        turn.referee.wait_for("wound")  # no Save depends on a ruling, so they are all asked for together
    for unit, knockout in to_roll_for:
        _roll_for(turn, unit, knockout)
    take_off(turn, [unit for unit in turn.units if unit.shakes and not unit.fate and max(unit.out) == DEAD], "broken")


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
        typed = {
            member: turn.referee.ask("save", unit.side, unit.id, member, sizes[member], modifiers=named[member])
            for member in members
        }
        turn.referee.wait_for("save")
    return [Save(member, typed_or_rolled(turn, sizes[member], typed.get(member)), named[member]) for member in members]


def _knock_out_lowest(
    turn: TurnState, unit: UnitInTurn, attacker: UnitInTurn, to_roll_for: list[tuple[UnitInTurn, KnockedOut]]
) -> None:
    rolls = _roll_saves(turn, unit)
    if not rolls:
        return
    fewest = min([save.roll.successes for save in rolls])
    tied = [save.member for save in rolls if save.roll.successes == fewest]
    member = tied[turn.draw_lot(len(tied), unit, tied)]
    if turn.telling:
        turn.tell(SavesRolled(unit.id, attacker.id, tuple(rolls), member, len(tied) > 1))
    knockout, ruling = KnockedOut(unit.id, member, attacker.left, False, None), None
    if unit.stats.crew[member].npc:
        referee = turn.referee
        ruling = referee.ask("wound", unit.side, unit.id, member, attacker.left) if referee else None
        if ruling is None and not (referee and referee.is_open("wound")):
            knockout = _by_the_rules(turn, unit, knockout)
        elif ruling is True:
            knockout = knockout._replace(dead=True)
    _put_out(unit, knockout)
    unit.knockouts += 1
    if turn.telling:
        turn.tell(knockout)
    if ruling == BY_THE_RULES:
        to_roll_for.append((unit, knockout))


def _put_out(unit: UnitInTurn, knockout: KnockedOut) -> None:
    member = knockout.member
    unit.out = (*unit.out[:member], DEAD if knockout.dead else knockout.turns, *unit.out[member + 1 :])


def _roll_for(turn: TurnState, unit: UnitInTurn, knockout: KnockedOut) -> None:
    """A wound that the game master leaves to the die. It is rolled after all the Saves, so as to change none."""
    rolled = _by_the_rules(turn, unit, knockout)
    _put_out(unit, rolled)
    turn.events[:] = [rolled if event is knockout else event for event in turn.events]


def _by_the_rules(turn: TurnState, unit: UnitInTurn, knockout: KnockedOut) -> KnockedOut:
    """An NPC's knockout, with whether they die, and the die that decided it, if one did."""
    rules, typed = turn.rules, None
    if rules.npc_deaths in ("never", "always"):
        return knockout._replace(dead=rules.npc_deaths == "always")
    if turn.referee:
        typed = turn.referee.ask("death", unit.side, unit.id, knockout.member, rules.die_sides)
        turn.referee.wait_for("death")
    face = turn.dice.die(rules.die_sides) if typed is None else int(typed)
    return knockout._replace(dead=face <= rules.npc_dies_up_to, death_roll=face)
