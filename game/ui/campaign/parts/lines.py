"""Gains and losses, each in the colour of its tone."""

from collections.abc import Sequence

from game.campaign.words import Line, Tone
from game.ui.common.badges import rich_height, rich_prose
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, TEXT, Colour
from game.ui.kit.widgets import arrow

TONES: dict[Tone, Colour] = {"good": GOLD, "bad": CASUALTY, "plain": TEXT}
UPWARDS = -90


def line_spans(lines: Sequence[Line], between: str = " · ") -> list[Span]:
    """Run together, for `rich_prose` or `Painter.spans`."""
    return [span for text, tone in lines for span in ((between, MUTED), (text, TONES[tone]))][1:]


def lines_height(ui: Painter, lines: Sequence[Line], room: float, size: float = Type.CONTROL) -> float:
    return sum(rich_height(ui, line_spans([line]), room - size * 1.1, size) for line in lines)


def draw_lines(ui: Painter, lines: Sequence[Line], box: Box, size: float = Type.CONTROL) -> Box:
    """A list from the top of `box`, as far as it fits. Each is marked up, down or with a dot. Returns what is left."""
    for line in lines:
        if box.height < size:
            break
        x, y, reach = box.x + size * 0.36, box.y + size * 0.74, size * 0.28
        if line.tone == "plain":
            ui.circle((x, y), reach * 0.6, MUTED)
        else:
            way = 1 if line.tone == "good" else -1
            arrow(ui, (x, y - way * reach), way * UPWARDS, TONES[line.tone], reach * 2.3)
        below = rich_prose(ui, line_spans([line]), box.trimmed(left=size * 1.1), size)
        box = box.trimmed(top=below.y - box.y)
    return box
