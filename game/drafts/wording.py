"""A plotted order in words: its title, every die by name, and where its fire falls."""

import math
from typing import Literal, NamedTuple

from game.drafts.draft import Draft
from game.drafts.order_odds import why_lost
from game.report import phrases
from game.report.reference import action_effect
from game.report.terrain import kind_name
from game.rules.actions import ACTION_RULES
from game.rules.crew import ABLE, DEAD, back_by
from game.rules.dice import is_chance_die
from game.rules.orders import WHOLE_BANK
from game.rules.outlook import Prospect
from game.rules.ranges import shifted
from game.rules.ruleset import Ruleset
from game.rules.sums import dice_in_pool
from game.rules.terms import Band, Move
from game.text import counted, dice, listed, signed, spaced

MOST_NAMED = 3


class Term(NamedTuple):
    kind: Literal["leadership", "bank", "bonus", "range", "modifier"]
    dice: int
    name: str

    @property
    def words(self) -> str:
        return f"{signed(self.dice)} {self.name}"


class Note(NamedTuple):
    words: str
    bad: bool = False


def order_title(draft: Draft, place: int) -> str:
    """A point is told by how far off it is, since the map shows no coordinates."""
    order = draft.cards[place]
    if order.to:
        return f"{order.action.title()}, {round(math.dist(draft.prospects[place].origin, order.to))} to a point"
    return phrases.order_title(order)


def base(draft: Draft, place: int, prospect: Prospect) -> str:
    """The dice that the pool starts from."""
    count = prospect.pool.skill
    if not ACTION_RULES[draft.cards[place].action].spoken:
        return f"skill {count}"
    return f"Speech {count}" if draft.board.rules.speech == "salient" else counted(count, "detail")


def terms(prospect: Prospect) -> list[Term]:
    """All that is added to the skill, or taken from it."""
    pool = prospect.pool
    every = [
        Term("leadership", pool.leadership, "leadership"),
        Term("bank", pool.bank, "banked"),
        Term("bonus", pool.bonus, "bonus"),
        Term("range", pool.range, prospect.band.title()),
        *[Term("modifier", each.dice, each.name) for each in prospect.modifiers],
    ]
    return [term for term in every if term.dice]


def may_grow(draft: Draft, place: int, prospect: Prospect) -> bool:
    """Whether this script's earlier orders may add dice to the pool."""
    earlier = {each: ACTION_RULES[draft.cards[each].action] for each in range(place) if not draft.is_missed(each)}
    hopes_for_bank = draft.orders[place].bank > prospect.pool.bank and any(rule.banks for rule in earlier.values())
    return hopes_for_bank or (place - 1 in earlier and earlier[place - 1].gives_bonus)


def total(draft: Draft, place: int, prospect: Prospect) -> str:
    if draft.is_lost(place):
        return "no roll"
    size = sum(prospect.pool)
    words = "chance die" if is_chance_die(size) else dice(dice_in_pool(draft.board.rules.largest_pool, size))
    return f"{words} +" if may_grow(draft, place, prospect) else words


def banked(draft: Draft, place: int) -> str:
    asked = draft.orders[place].bank
    return {WHOLE_BANK: "all", 0: "none"}.get(asked, f"up to {asked}") if draft.most_banked(place) else "empty"


def member_dice(draft: Draft, place: int, member: int) -> str:
    """What the member would start this order's pool with, or why they would not roll."""
    turns, action = draft.unit.out[member], draft.cards[place].action
    if turns != ABLE and (draft.why_not(place, member) or not back_by(draft.unit.out, member, place)):
        return "dead" if turns == DEAD else f"out {turns}"
    if ACTION_RULES[action].skill is None:
        return dice(draft.prospects[place].pool.skill)
    return dice(draft.stats.crew[member].skill(action))


def member_note(draft: Draft, place: int, member: int) -> str:
    """Their dice, or the order that keeps them from this one."""
    if draft.unit.out[member] == ABLE and draft.why_not(place, member):
        return f"order {[card.member for card in draft.cards].index(member) + 1}"
    return member_dice(draft, place, member)


def leads(rules: Ruleset, band: Band, move: Move) -> str:
    """Where a move from this band heads, such as "to Close" or, where it may fall short, "for Close"."""
    if move == "withdraw":
        return "to leave"
    goal = shifted(rules, band, move)
    return f"{'at' if goal == band else 'for' if rules.move_distance else 'to'} {spaced(goal).title()}"


def effect(draft: Draft, place: int) -> str:
    rules, action = draft.board.rules, draft.cards[place].action
    if not (ACTION_RULES[action].strikes and rules.volleys):
        return action_effect(rules, action)
    aim = draft.victim(place)
    victim = draft.board.stats[draft.target if aim is None else aim]
    return f"A success fires {phrases.volley(draft.stats.volley(victim))}."


def focus_note(rules: Ruleset) -> str:
    sharing = "How many of the squadron's units share one victim, weakest first."
    if rules.spill_fire:
        sharing = (
            "How many units share one victim, weakest first, counting on through friends with the same target. "
            "When the target's units are all taken, fire spills on to other enemies."
        )
    return f"{sharing} Damage beyond a kill is wasted."


def fire_notes(draft: Draft, place: int) -> list[Note]:
    """Where an Attack's fire falls, unless it all falls on the target."""
    board, spread, origin = draft.board, draft.spreads[place], draft.prospects[place].origin
    target, name = board.squadrons[draft.target], board.stats[draft.target].name
    notes: list[Note] = []
    if solid := next((zone for zone in board.arena.solids if zone.touches(origin, target.station)), None):
        notes.append(Note(f"The {kind_name(solid.kind).lower()} hides {name}.", bad=True))
    elif spread and draft.target not in spread:
        notes.append(Note(f"Friends take all of {name}: raise the focus."))
    if not spread or draft.is_missed(place):
        notes.append(Note(f"The {draft.cards[place].action.title()} is lost: {why_lost(draft, place)}.", bad=True))
    elif list(spread) != [draft.target]:
        shares = [f"{count} on {board.stats[each].name}" for each, count in spread.items()]
        if len(shares) > MOST_NAMED:
            shares[MOST_NAMED - 1 :] = [f"{sum(list(spread.values())[MOST_NAMED - 1 :])} on others"]
        notes.append(Note(f"Fire spills: {listed(shares)}."))
    return notes
