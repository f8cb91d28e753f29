"""The numbers that the class typed, as dots along a line, with the answer once it is revealed."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from game.lessons.cards import Target
from game.table.classroom.overview import Count, StepView
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, PLAYER, RAISED, RIGHT, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.classroom.frame import draw_words

ROUND_STEPS, DECADE, TICK_ROOM, WIDE = (1, 2, 2.5, 5, 10), 10, 120, 700
FAR_OUT = 3
"""Widths of the middle half of the numbers. One that is farther from it than this is put at the end of the line."""
LOWEST_LINE = 140
LARGEST_DOT, SMALLEST_DOT, ENDS, ENTRY, ENTRY_TYPE = 17, 3, 26, (300, 130), 84


class Scale(NamedTuple):
    least: float
    step: float
    steps: int

    def along(self, value: float) -> float:
        """From 0 to 1, if it is on the line."""
        return (value - self.least) / (self.step * self.steps)


def _numbers(counts: Sequence[Count]) -> list[float]:
    return [each.given for each in counts if not isinstance(each.given, tuple) for _ in range(each.votes)]


def scale_for(numbers: Sequence[float], answer: float | None, is_share: bool, most_steps: int) -> Scale:
    """It owes nothing to the answer until that is given. A wild guess does not squeeze the rest together."""
    if is_share:
        steps = DECADE if most_steps >= DECADE else 4 if most_steps >= 4 else 2
        return Scale(0, 1 / steps, steps)
    ordered = sorted(numbers) or [0]
    low, high = ordered[(len(ordered) - 1) // 4], ordered[(len(ordered) - 1) * 3 // 4]
    reach = FAR_OUT * max(high - low, abs(high), 1)
    kept = [each for each in ordered if low - reach <= each <= high + reach] + ([] if answer is None else [answer])
    least, most = min(0, *kept), max(1, *kept)
    rough = (most - least) / max(2, most_steps - (least < 0))
    power = DECADE ** math.floor(math.log10(rough))
    step = next(each * power for each in ROUND_STEPS if each * power >= rough)
    first = math.floor(least / step)
    return Scale(first * step, step, math.ceil(most / step) - first)


def draw_entry(ui: Frame, box: Box, target: Target) -> None:
    """While the class is still typing."""
    ui.box(box, RAISED, EDGE)
    _, field, words, _ = box.rows(FILL, min(ENTRY[1], box.height / 2), Height.LARGE_BUTTON, FILL, gap=Space.GAP)
    ui.box(field.placed(ENTRY[0]), PANEL, PLAYER)
    ui.label("? %" if target.is_share else "?", field, min(ENTRY_TYPE, field.height * 0.7), PLAYER, "heading", "centre")
    what = f"Type a {'percentage' if target.is_share else 'number'} on your phone"
    size = size_that_fits(ui, [what], words.width - Space.LOOSE, Type.FIGURE, "strong")
    ui.label(what, words, size, TEXT, "strong", "centre")


def draw_number_line(ui: Frame, box: Box, view: StepView, grown: float) -> None:
    target, now, before = view.card.target, _numbers(view.counts), _numbers(view.earlier)
    assert target
    answer = target.answer.number if view.phase == "revealed" else None
    size = Type.TITLE if box.width >= WIDE else Type.LEAD
    title, room, labels = box.rows(size * 3 / 2, FILL, size * 3 / 2, gap=Space.TIGHT)
    room = room.inset(ENDS + size / 2, 0)
    above, beneath = room.rows(FILL, room.height / 3 * bool(before), gap=Space.TIGHT)
    scale = scale_for([*now, *before], answer, target.is_share, int(room.width * Type.TITLE / size // TICK_ROOM))
    if answer is not None:
        edges = (above.x + above.width * clamp(scale.along(answer + way * target.within)) for way in (-1, 1))
        ui.fill(above.between(*edges), mix(PANEL, RIGHT, 0.16))
        ui.fill(Box(above.x + above.width * clamp(scale.along(answer)) - 1, above.y, 3, above.height), RIGHT)
    _draw_ticks(ui, above, labels, scale, target, size)
    marks = [(RIGHT if each.right else PLAYER if each.right is None else MUTED) for each in view.counts]
    colours = [colour for colour, each in zip(marks, view.counts, strict=True) for _ in range(each.votes)]
    _draw_dots(ui, above, scale, now, colours, grown)
    _draw_dots(ui, beneath, scale, before, None, 1)
    _draw_title(ui, title, view, now, size)


def _draw_title(ui: Frame, row: Box, view: StepView, numbers: Sequence[float], size: int) -> None:
    assert view.card.target
    if view.phase == "revealed":
        right = sum(each.votes for each in view.counts if each.right)
        spans = [("The answer is ", TEXT), (view.card.answer, RIGHT), (f" · {right} had it" * bool(numbers), MUTED)]
    elif numbers:
        spans = [("The middle guess is ", TEXT), (view.card.target.written(median_low(numbers)), PLAYER)]
        spans.append((" · the earlier vote is under the line" * (bool(view.earlier) and row.width >= WIDE), MUTED))
    else:
        spans = [("Nobody answered", MUTED)]
    size = size_that_fits(
        ui, ["".join(words for words, _ in spans) + " "], row.width, max(size, Type.SUBTITLE), "strong"
    )
    ui.spans([each for each in spans if each[0]], row.anchor("left"), size, "strong")


def _draw_ticks(ui: Frame, above: Box, labels: Box, scale: Scale, target: Target, size: int) -> None:
    ui.fill(Box(above.x, above.bottom, above.width, Space.HAIR), MUTED)
    words = [target.written(scale.least + scale.step * step) for step in range(scale.steps + 1)]
    room = min(above.width / scale.steps - Space.GAP, 2 * ENDS + size)
    size = size_that_fits(ui, words, room, size, "heading")
    for step, label in enumerate(words):
        x = above.x + above.width * step / scale.steps
        ui.fill(Box(x - 1, above.bottom, Space.HAIR, Space.GAP), MUTED)
        ui.text(label, (x, labels.centre_y), size, MUTED, "heading", "centre", room)


def _draw_dots(
    ui: Frame, box: Box, scale: Scale, numbers: Sequence[float], colours: Sequence[Colour] | None, grown: float
) -> None:
    """Near numbers share a stack, and those off the line stack beyond its ends. With no `colours` they hang, hollow."""
    if not numbers:
        return
    for radius in range(LARGEST_DOT, SMALLEST_DOT - 1, -1):
        pitch = 2 * radius + 1
        last = int(box.width // pitch)
        slots = [
            -1 if along < 0 else last + 1 if along > 1 else round(along * last) for along in map(scale.along, numbers)
        ]
        tallest = max(Counter(slots).values())
        if tallest * pitch <= box.height or (radius <= Space.GAP and tallest * radius <= box.height):
            break
    rise, stacked = min(pitch, (box.height - pitch) / max(1, tallest - 1)), Counter[int]()
    for place, slot in enumerate(slots):
        x, height = box.x + box.width * slot / last, radius + 1 + rise * stacked[slot] * grown
        stacked[slot] += 1
        if colours:
            ui.circle((x, box.bottom - height), radius + 1, PANEL)
            ui.circle((x, box.bottom - height), radius, colours[place])
        else:
            ui.circle((x, box.y + Space.TIGHT + height), radius, FAINT, Space.HAIR)


def _tempting(view: StepView) -> list[list[Count]]:
    """Guesses that made one of the lesson's known mistakes, the commonest first. The line speaks for the rest."""
    assert view.card.target
    known = dict.fromkeys(why for _, why in view.card.target.mistakes)
    groups = ([each for each in view.counts if each.why == why] for why in known if why)
    return sorted(filter(None, groups), key=lambda group: -sum(each.votes for each in group))


def _heights(ui: Frame, box: Box, sentences: Sequence[str]) -> list[float]:
    """Of as many as can be read and leave room for the line, from the first."""
    width = box.width - 2 * Space.GUTTER - Height.BUTTON - Space.GAP
    for size in range(Type.HEADING, Type.LARGE - 1, -1):
        heights = [ui.prose_height(each, width, size) + Space.GAP for each in sentences]
        if not heights or sum(heights) + Space.GAP * len(heights) <= box.height - LOWEST_LINE:
            return heights
    return _heights(ui, box, sentences[:-1])


def draw_guesses(ui: Frame, box: Box, view: StepView, grown: float, with_why: bool) -> None:
    """The line and, once it is revealed, why the wrong guesses tempted."""
    groups = _tempting(view) * with_why
    sentences = [f"{_span_of(group)}: {group[0].why}" for group in groups]
    heights = _heights(ui, box, sentences)
    line, *rows = box.rows(FILL, *heights, gap=Space.GAP)
    draw_number_line(ui, line, view, grown)
    for sentence, group, row in zip(sentences, groups, rows, strict=False):
        ui.box(row, RAISED, EDGE)
        words, count = row.inset(Space.GUTTER, Space.HAIR).columns(FILL, Height.BUTTON, gap=Space.GAP)
        draw_words(ui, sentence, words, Type.HEADING)
        ui.text(str(sum(each.votes for each in group)), count.anchor("right"), Type.TITLE, TEXT, "heading", "right")


def _span_of(group: Sequence[Count]) -> str:
    return group[0].words if len(group) == 1 else f"{group[0].words} to {group[-1].words}"
