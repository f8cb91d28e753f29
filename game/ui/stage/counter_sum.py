"""The sum under the dice: the counter's subtraction, or each side's successes, and what they come to."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.report.reference import dice_rule
from game.rules import events as ev
from game.rules.actions import ACTION_RULES, Action
from game.ui.common import explain
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, RAISED, TEXT, Colour
from game.ui.stage.pauses import Pause
from game.ui.stage.timeline import Timeline


class Term(NamedTuple):
    figure: str
    """A large number or sign."""
    words: str = ""
    colour: Colour = MUTED
    """The figure's."""


class _Sizes(NamedTuple):
    figure: int
    words: int


TYPE_SIZES = (
    _Sizes(Type.FIGURE, Type.LEAD),
    _Sizes(Type.TITLE, Type.LARGE),
    _Sizes(Type.SUBTITLE, Type.BODY),
    _Sizes(Type.HEADING, Type.SMALL),
)
"""The largest that fits is used."""


def draw_sum(ui: Frame, box: Box, timeline: Timeline, time: float) -> None:
    rules, beat, line = timeline.before.rules, timeline.beats["counter"], box.inset(Space.GAP, 0)
    ui.box(box, RAISED)
    if time < beat.start or not timeline.turn.events or timeline.pause is Pause.ORDERS:
        ui.label(dice_rule(rules), line, Type.LARGE, MUTED, align="centre")
    elif countered := timeline.all(ev.Countered):
        terms = _subtraction(ui.sides, timeline, countered[0], in_full=True)
        if not _fits(ui, line, terms, TYPE_SIZES[1]):
            terms = _subtraction(ui.sides, timeline, countered[0], in_full=False)
        _write(ui, line, terms, _sizes_for(ui, line, [terms]), beat.share(time))
        ui.zone("sum", box, tip=partial(explain.action, rules, countered[0].action))
    elif not timeline.all(ev.DiceRolled):
        ui.label("Nobody rolls this turn", line, Type.LARGE, MUTED, align="centre")
    else:
        halves, rolls = line.equal_columns(2, Space.MARGIN), timeline.all(ev.DiceRolled)
        sums = [_outcome(ui.sides, timeline, rolled) for rolled in rolls]
        sizes = _sizes_for(ui, halves[0].inset(Space.GUTTER, 0), sums)
        for rolled, terms in zip(rolls, sums, strict=True):
            _write(ui, halves[rolled.unit], terms, sizes, beat.share(time))
            ui.zone(f"sum {rolled.unit}", halves[rolled.unit], tip=partial(explain.action, rules, rolled.action))


def _effect(timeline: Timeline, unit: int, action: Action, left: int) -> tuple[int, str]:
    """What the unit's successes came to, as the turn's events tell it."""
    rule, one, many, count = ACTION_RULES[action], "success", "successes", left
    if timeline.pause is Pause.DICE:
        one, many = ("volley to roll", "volleys to roll") if rule.strikes else (one, many)
    elif rule.strikes and timeline.before.rules.volleys:
        one, many = "volley fired", "volleys fired"
        count = sum(each.successes for each in timeline.of(ev.AttackLanded, unit))
    elif rule.strikes:
        one, many = "shake", "shakes"
        count = sum(each.shakes for each in timeline.of(ev.AttackLanded, unit))
    elif rule.gives_bonus:
        one, many = "bonus die", "bonus dice"
        count = sum(each.dice for each in timeline.of(ev.BonusGained, unit))
    elif rule.restores:
        one = many = "Disposition"
        count = sum(each.evade for each in timeline.of(ev.DispositionChanged, unit))
    elif rule.banks:
        one, many = "die banked", "dice banked"
        count = sum(each.dice for each in timeline.of(ev.DiceBanked, unit))
    return count, one if count == 1 else many


def _outcome(colours: tuple[Colour, Colour], timeline: Timeline, rolled: ev.DiceRolled) -> list[Term]:
    won = rolled.roll.successes
    count, effect = _effect(timeline, rolled.unit, rolled.action, won)
    return [Term(str(won), rolled.action.title(), colours[rolled.unit]), Term("→"), Term(str(count), effect, TEXT)]


def _subtraction(colours: tuple[Colour, Colour], timeline: Timeline, event: ev.Countered, in_full: bool) -> list[Term]:
    def successes(count: int, action: Action, unit: int) -> Term:
        noun = "success" if count == 1 else "successes"
        return Term(str(count), f"{action.title()} {noun}" if in_full else action.title(), colours[unit])

    count, effect = _effect(timeline, event.unit, event.action, event.left)
    if not event.left:
        effect = f"left: the {event.action.title()} fails"
    elif count != event.left:
        effect = f"left: {count} {effect}"
    return [
        successes(event.rolled, event.action, event.unit),
        Term("−"),
        successes(event.minus, timeline.of(ev.DiceRolled, event.by)[0].action, event.by),
        Term("=" if event.rolled >= event.minus else "→"),
        Term(str(event.left), effect, TEXT),
    ]


def _width(ui: Frame, term: Term, sizes: _Sizes) -> float:
    figure = ui.text_width(term.figure, sizes.figure, "heading")
    return figure + Space.GAP + ui.text_width(term.words, sizes.words, "strong") if term.words else figure


def _fits(ui: Frame, box: Box, terms: Sequence[Term], sizes: _Sizes) -> bool:
    return sum(_width(ui, term, sizes) for term in terms) + Space.GAP * (len(terms) - 1) <= box.width


def _sizes_for(ui: Frame, box: Box, sums: Sequence[Sequence[Term]]) -> _Sizes:
    return next((sizes for sizes in TYPE_SIZES if all(_fits(ui, box, terms, sizes) for terms in sums)), TYPE_SIZES[-1])


def _write(ui: Frame, box: Box, terms: Sequence[Term], sizes: _Sizes, written: float) -> None:
    """Term by term, as `written` goes from 0 to 1."""
    widths, gaps = [_width(ui, term, sizes) for term in terms], len(terms) - 1
    gap = min(sizes.figure * 0.8, (box.width - sum(widths)) / gaps)
    cells = box.placed(sum(widths) + gap * gaps).columns(*widths, gap=gap)
    for term, cell in zip(terms[: 1 + int(written * 1.25 * len(terms))], cells, strict=False):
        ui.text(term.figure, cell.anchor("left"), sizes.figure, term.colour, "heading")
        if term.words:
            ui.text(term.words, cell.anchor("right"), sizes.words, TEXT, "strong", "right")
