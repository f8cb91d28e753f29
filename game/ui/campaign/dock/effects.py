"""Effects run together, so that a line breaks between two of them and not within one."""

from collections.abc import Sequence

from game.campaign.words import Line
from game.ui.campaign.parts.lines import line_spans
from game.ui.common.badges import rich_height
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import MUTED


def flowed(ui: Painter, lines: Sequence[Line], room: float, size: float) -> list[Span]:
    spans: list[Span] = []
    for line in lines:
        own = line_spans([line])
        joined, broken = ([*spans, (between, MUTED), *own] for between in (" · ", "\n"))
        shorter = rich_height(ui, joined, room, size) < rich_height(ui, broken, room, size)
        spans = own if not spans else joined if shorter else broken
    return spans
