"""Changing a draft as a `plot` message asks. Each of its fields sets a value, so to send it again does no harm."""

from collections.abc import Mapping

from game.captains.captain import Luck
from game.drafts.draft import Draft, RefusedError
from game.drafts.points import snapped
from game.rules.actions import ACTION_RULES, a_or_an
from game.rules.legality import lacks_words
from game.rules.orders import Script
from game.table import messages as m
from game.table.places import Place, seat_of_member
from game.text import counted, is_plain


def edited(draft: Draft, plot: m.Plot, last: Script | None) -> Draft:
    """Raises `RefusedError`."""
    if plot.repeat:
        if last is None:
            raise RefusedError("There is no earlier script to repeat.")
        draft = draft.following(last)
    if plot.target is not None:
        side = draft.board.squadrons[draft.squadron].side
        if plot.target not in [each.id for each in draft.board.targets_for(side)]:
            raise RefusedError("The target must be an enemy squadron that is still in the battle.")
        draft = draft.aimed_at(plot.target)
    if plot.focus is not None:
        draft = draft.focused(plot.focus - draft.focus)
    if (order := plot.order) is None:
        return draft
    if order.place >= len(draft.cards):
        raise RefusedError(f"This script has {counted(len(draft.cards), 'order')}.")
    return _with_words(_with_move(_with_dice(_with_duty(draft, order), order), order), order)


def _with_duty(draft: Draft, order: m.PlotOrder) -> Draft:
    place = order.place
    if order.action is not None:
        draft = draft.with_action(place, order.action, _luck(draft, place))
    named = draft.cards[place].member
    if order.member == "any":
        return draft if named is None else draft.with_member(place, named)
    if order.member is None or order.member == named:
        return draft
    if order.member >= len(draft.stats.crew):
        raise RefusedError(f"This crew has {counted(len(draft.stats.crew), 'member')}.")
    return draft.with_member(place, order.member)


def _with_dice(draft: Draft, order: m.PlotOrder) -> Draft:
    place = order.place
    if order.leadership is not None and order.leadership != draft.orders[place].leadership:
        draft = draft.with_leadership(place, order.leadership - draft.orders[place].leadership)
    if order.bank is not None and order.bank != banked(draft, place):
        draft = draft.with_bank(place, order.bank - banked(draft, place))
    return draft


def banked(draft: Draft, place: int) -> int:
    """From 0 to `most_banked`, which stands for the whole bank."""
    return min(draft.orders[place].bank, draft.most_banked(place))


def _with_move(draft: Draft, order: m.PlotOrder) -> Draft:
    place, action = order.place, draft.cards[order.place].action
    if (order.move or order.point) and not ACTION_RULES[action].moves:
        raise RefusedError(f"Order {place + 1} is {a_or_an(action)}, which has no move.")
    if order.point:
        return draft.with_point(place, snapped(draft, place, complex(*order.point), order.slack))
    return draft.with_move(place, order.move) if order.move else draft


def _with_words(draft: Draft, order: m.PlotOrder) -> Draft:
    place, action = order.place, draft.cards[order.place].action
    if order.words is None and order.stock_words is None:
        return draft
    if not ACTION_RULES[action].spoken:
        raise RefusedError(f"Order {place + 1} is {a_or_an(action)}, which has no words.")
    if order.words is None:
        return draft.with_stock_words(place, _luck(draft, place, order.stock_words or 0))
    if not is_plain(order.words):
        raise RefusedError("A Speech must be plain text, with no control characters.")
    return draft.with_words(place, order.words)


def _luck(draft: Draft, place: int, choice: int = 0) -> Luck:
    """It is made of what everyone knows, and never of the seed."""
    return Luck(choice, draft.squadron, draft.board.turn + place)


def spoken_for(draft: Draft, places: Mapping[str, Place], held: Mapping[str, object]) -> Draft:
    """A person will make their own Speech. If it was plotted with no words, stock ones stand by in case they do not."""
    for place, member in enumerate(draft.members):
        if (
            lacks_words(draft.board.rules, draft.cards[place])
            and seat_of_member(places, draft.squadron, member) in held
        ):
            draft = draft.with_stock_words(place, _luck(draft, place))
    return draft
