"""A plotted order's dice, each by name and in its colour."""

from collections.abc import Sequence

from game.drafts import wording
from game.rules.outlook import Prospect
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, LEADERSHIP, PLAYER, RIGHT, TEXT

BETWEEN = "  "
INKS = {"leadership": LEADERSHIP, "bank": TEXT, "bonus": TEXT, "range": PLAYER, "modifier": RIGHT}


def extras(prospect: Prospect) -> list[Span]:
    return [(term.words, INKS[term.kind] if term.dice > 0 else CASUALTY) for term in wording.terms(prospect)]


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
