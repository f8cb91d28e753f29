"""Whom the table is waiting for, in the caption's place, and how long it will wait."""

import math

from game.table.overview import Overview
from game.ui.battle.room.headline import STRIPE
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, TEXT, mix
from game.ui.kit.type_size import size_that_fits

WORDS_TYPE, CLOCK_TYPE, CLOCK, HURRY, MINUTE = 36, 44, 120, 10, 60
BREATH = 2.5


def seconds_left(overview: Overview, now: float) -> int | None:
    """Until the computer next acts for someone."""
    ends = [wait.ends for wait in overview.waits if wait.ends is not None]
    return max(0, math.ceil(min(ends) - now)) if ends else None


def _spans(ui: Frame, overview: Overview) -> list[Span]:
    """Each name is in its side's colour."""
    words, spans = overview.waiting_words, list[Span]()
    if overview.options.paused:
        return [(words, GOLD)]
    lead = len("Waiting for ")
    spans.append((words[:lead], TEXT))
    words = words[lead:]
    while found := [(words.find(each.name), -len(each.name), each) for each in overview.waits if each.name in words]:
        at, _, wait = min(found, key=lambda each: each[:2])
        end = at + len(wait.name)
        whole = not words[max(0, at - 1) : at].isalnum() and not words[end : end + 1].isalnum()
        spans += [(words[:at], TEXT), (wait.name, ui.sides[wait.side] if whole else TEXT)]
        words = words[end:]
    return [each for each in (*spans, (words, TEXT)) if each[0]]


def draw_banner(ui: Frame, box: Box, overview: Overview, now: float) -> None:
    left = seconds_left(overview, now)
    stripe, words, clock = box.columns(STRIPE, FILL, 0 if left is None else CLOCK, gap=Space.MARGIN)
    ui.fill(stripe.inset(0, Space.TIGHT), mix(MUTED, GOLD, (1 + math.sin(ui.clock * BREATH)) / 2))
    if away := [wait.name for wait in overview.waits if not wait.present and not overview.options.paused]:
        words, note = words.rows(FILL, Type.HEADING, gap=0)
        who = f"{away[0]} is" if len(away) == 1 else f"{len(away)} of them are"
        ui.label(f"{who} away. Opening the page again brings a seat back.", note, Type.LARGE, MUTED)
    spans = _spans(ui, overview)
    size = size_that_fits(ui, [overview.waiting_words], words.width - Space.WIDE, WORDS_TYPE, "heading")
    for part, ink in spans:
        if words.width > size:
            words = words.between(ui.label(part, words, size, ink, "heading"), words.right)
    if left is not None:
        ink = CASUALTY if left <= HURRY else GOLD
        ui.text(f"{left // MINUTE}:{left % MINUTE:02}", clock.anchor("right"), CLOCK_TYPE, ink, "heading", "right")
