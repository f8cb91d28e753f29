"""Step 6: recoveries, Saves and knockouts."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.crew import ABLE, DEAD, able
from game.rules.dice import roll_pool
from game.rules.events import KnockedOut, MemberRecovered, Save, SavesRolled
from game.rules.steps.remove import take_off
from game.rules.table import Actor, Table


class Question(NamedTuple):
    """Is this NPC's wound fatal?"""

    unit: int
    member: int


class UnansweredError(Exception):
    """The turn needs one more ruling than it was given."""

    def __init__(self, question: Question) -> None:
        self.question = question


def saves(table: Table, rulings: Iterator[bool] | None) -> None:
    """`rulings` answers, in order, whether each NPC's wound is fatal. Without it the ruleset decides."""
    emptied = []
    for actor in table.actors:
        if actor.fate:
            continue
        if max(actor.out) > ABLE:
            _count_down(table, actor)
        if actor.shaken_by and actor.force.below_half(actor.disposition):
            for attacker in actor.shaken_by:
                _roll_saves(table, actor, attacker, rulings)
            if max(actor.out) == DEAD:
                emptied.append(actor)
    take_off(table, emptied, "broken")


def _count_down(table: Table, actor: Actor) -> None:
    if table.telling:
        table.events.extend(MemberRecovered(actor.id, member) for member, turns in enumerate(actor.out) if turns == 1)
    actor.out = tuple([turns - 1 if turns > ABLE else turns for turns in actor.out])


def _roll_saves(table: Table, actor: Actor, attacker: Actor, rulings: Iterator[bool] | None) -> None:
    rolls = [
        Save(member, roll_pool(table.rules, table.dice, actor.force.save_dice(member))) for member in able(actor.out)
    ]
    if not rolls:
        return
    fewest = min([roll.successes for _, roll in rolls])
    tied = [member for member, roll in rolls if roll.successes == fewest]
    member = tied[table.dice.lot(len(tied))]
    if table.telling:
        table.tell(SavesRolled(actor.id, attacker.id, tuple(rolls), member, len(tied) > 1))
    npc = actor.force.crew[member].npc
    dead, death_roll = _fatal(table, Question(actor.id, member), rulings) if npc else (False, None)
    actor.out = (*actor.out[:member], DEAD if dead else attacker.left, *actor.out[member + 1 :])
    actor.knockouts += 1
    if table.telling:
        table.tell(KnockedOut(actor.id, member, attacker.left, dead, death_roll))


def _fatal(table: Table, question: Question, rulings: Iterator[bool] | None) -> tuple[bool, int | None]:
    if rulings is not None:
        ruling = next(rulings, None)
        if ruling is None:
            raise UnansweredError(question)
        return ruling, None
    if table.rules.npc_deaths != "chance":
        return table.rules.npc_deaths == "always", None
    face = table.dice.d10()
    return face <= table.rules.npc_dies_up_to, face
