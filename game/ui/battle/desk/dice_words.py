"""A plotted order in words: its title, and every die by name and in its colour."""

import math
from collections.abc import Sequence

from game.report import phrases
from game.rules.actions import ACTION_RULES
from game.rules.outlook import Prospect
from game.text import counted, dice, signed
from game.ui.battle.plotting.draft import Draft
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, LEADERSHIP, PLAYER, RIGHT, TEXT

BETWEEN = "  "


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


def extras(prospect: Prospect) -> list[Span]:
    """All that is added to the skill, or taken from it."""
    pool = prospect.pool
    terms = [
        (pool.leadership, "leadership", LEADERSHIP),
        (pool.bank, "banked", TEXT),
        (pool.bonus, "bonus", TEXT),
        (pool.range, prospect.band.title(), PLAYER),
        *[(each.dice, each.name, RIGHT) for each in prospect.modifiers],
    ]
    return [(f"{signed(count)} {name}", ink if count > 0 else CASUALTY) for count, name, ink in terms if count]


def may_grow(draft: Draft, place: int, prospect: Prospect) -> bool:
    """Whether this script's earlier orders may add dice to the pool."""
    earlier = [ACTION_RULES[card.action] for card in draft.cards[:place]]
    hopes_for_bank = draft.orders[place].bank > prospect.pool.bank and any(rule.banks for rule in earlier)
    return hopes_for_bank or any(rule.gives_bonus for rule in earlier[-1:])


def total(draft: Draft, place: int, prospect: Prospect) -> str:
    if draft.is_lost(place):
        return "no roll"
    size = sum(prospect.pool)
    words = "chance die" if size <= 0 else dice(min(size, draft.board.rules.largest_pool))
    return f"{words} +" if may_grow(draft, place, prospect) else words


def flowed(paint: Painter, terms: Sequence[Span], room: float, size: float) -> list[list[Span]]:
    """In lines no wider than `room`, unless one term is."""
    lines: list[list[Span]] = []
    for words, ink in terms:
        if lines and paint.spans_width([*lines[-1], (BETWEEN + words, ink)], size, "strong") <= room:
            lines[-1].append((BETWEEN + words, ink))
        else:
            lines.append([(words, ink)])
    return lines


def draw_line(paint: Painter, spans: Sequence[Span], at: tuple[float, float], room: float, size: float) -> None:
    """Cut short at `room`."""
    x, y = at
    for words, ink in spans:
        x = paint.text(words, (x, y), size, ink, "strong", room=at[0] + room - x + 1)
