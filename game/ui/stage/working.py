"""Where a pool's dice came from, written over them in as many lines as it needs."""

from game.report import phrases
from game.rules import events as ev
from game.rules.modifiers import NamedDice
from game.text import dice
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, LEADERSHIP, MUTED, RIGHT

LINE = 17


def _term(part: NamedDice, named: bool) -> Span:
    colour = RIGHT if part.dice > 0 else CASUALTY
    plain = LEADERSHIP if part.name == "leadership" else MUTED
    return f"{'+' if part.dice > 0 else '−'} {abs(part.dice)} {part.name} ", colour if named else plain


def _terms(rolled: ev.DiceRolled, most: int) -> list[Span]:
    """Beyond the `most`, the parts are added together."""
    skill, *parts = phrases.pool_parts(rolled.pool, rolled.modifiers)
    terms = [_term(part, part in rolled.modifiers) for part in parts[:most]]
    if rest := parts[most:]:
        terms.append(_term(NamedDice(f"from {len(rest)} more", sum(part.dice for part in rest)), False))
    first = f"{skill.dice} " if terms or rolled.roll.chance else dice(skill.dice)
    return [(first, MUTED), *terms, *[("→ a chance die", MUTED)] * rolled.roll.chance]


def lines_of(paint: Painter, rolled: ev.DiceRolled, first_width: float, width: float, most: int) -> list[list[Span]]:
    """No term is broken. Only if `most` lines cannot hold them all do the last go unnamed; the tooltip has them."""
    for named in range(len(rolled.pool) + len(rolled.modifiers), -1, -1):
        lines: list[list[Span]] = [[]]
        for term in _terms(rolled, named):
            if paint.spans_width([*lines[-1], term], Type.LABEL) > (width if lines[1:] else first_width) and lines[-1]:
                lines.append([])
            lines[-1].append(term)
        if len(lines) <= most:
            break
    return lines[:most]


def draw_lines(paint: Painter, box: Box, lines: list[list[Span]]) -> None:
    for line, row in zip(lines, box.stack(LINE), strict=False):
        left = row.x
        for words, colour in line:
            left = paint.label(words, row.between(left, row.right + 1), Type.LABEL, colour)
