"""What these pages share: a picture on the left, and beside it a column of words that shrinks until it fits."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.art.scenery.easel import Sitting
from game.ui.art.scenery.subjects import paint_subject
from game.ui.campaign.parts.strip import above_strip
from game.ui.common.badges import glyph, rich_height, rich_prose
from game.ui.common.scenery import Backdrop
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Align, Span
from game.ui.kit.theme import PLAYER, SHIELD, SPACE, TEXT, Colour
from game.ui.kit.widgets import heading

COLUMN = Fill(0.78, 640, 780)
BUTTON_WIDTH, KICKER_GLYPH, TITLE_SPACING, SMALLEST_TITLE = 300, 11, 1.15, 26
SCRIM_OPACITY = 215


class Sizes(NamedTuple):
    title: int
    prose: int
    label: int
    small: int
    face: int
    gap: int


SIZES = (
    Sizes(46, 23, 23, 17, 112, 12),
    Sizes(42, 21, 21, 16, 96, 10),
    Sizes(38, 20, 20, 16, 84, 8),
    Sizes(34, 18, 19, 15, 72, 7),
    Sizes(30, 17, 17, 14, 60, 5),
)
"""From the roomiest."""
LAST_RESORT = Sizes(26, 14, 15, 13, 48, 3)


class Block(NamedTuple):
    """A row of a column, measured and ready to draw."""

    height: float
    draw: Callable[[Box], object] = lambda _: None


def height_of(blocks: Iterable[Block]) -> float:
    return sum(each.height for each in blocks)


def fitted(
    build: Callable[[Sizes], list[Block]], room: float, sizes: Sequence[Sizes] = (*SIZES, LAST_RESORT)
) -> list[Block]:
    """At the largest sizes that fit, or else at the smallest."""
    for each in sizes:
        if height_of(blocks := build(each)) <= room:
            break
    return blocks


def draw_blocks(blocks: Iterable[Block], box: Box) -> Box:
    """From the top. Returns what is left."""
    for block in blocks:
        block.draw(box._replace(height=block.height))
        box = box.trimmed(top=block.height)
    return box


def draw_column(blocks: Sequence[Block], box: Box) -> None:
    """A little above the middle."""
    draw_blocks(blocks, box.trimmed(top=max(0, box.height - height_of(blocks)) * 0.4))


def draw_over_picture(ui: Frame, blocks: Sequence[Block], stage: Box) -> Box:
    """At the foot of the stage, darkened beneath. They are as wide as `caption_width`. Returns the room above."""
    scrim = stage.placed(height=height_of(blocks) + 2 * Space.GUTTER, down="bottom")
    ui.box(scrim, SPACE, radius=Space.GAP, alpha=SCRIM_OPACITY)
    draw_blocks(blocks, scrim.inset(Space.MARGIN, Space.GUTTER))
    return stage.trimmed(bottom=scrim.height + Space.GAP)


def caption_width(stage: Box) -> float:
    return stage.width - 2 * Space.MARGIN


def areas(ui: Frame) -> tuple[Box, Box]:
    """The stage, and the column."""
    stage, column = above_strip(ui).columns(FILL, COLUMN, gap=Space.WIDE)
    return stage, column


def backdrop_of(ui: Frame, sitting: Sitting, clear_of: float = 0) -> Backdrop:
    """Its subject keeps to the stage, and `clear_of` so much of the stage's foot."""
    stage, column = areas(ui)
    shares = 0, 0, round(column.x / ui.width, 3), round((stage.bottom - clear_of) / ui.height, 3)
    return (sitting, shares), partial(paint_subject, sitting, shares)


def with_names(text: str, names: Iterable[str]) -> list[Span]:
    """Each of the names is in the player's colour, wherever it is a whole word."""
    choice = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({choice})(?!\w)", text) if choice else [text]
    return [(part, PLAYER if number % 2 else TEXT) for number, part in enumerate(parts) if part]


def prose_block(ui: Frame, spans: Sequence[Span], width: float, size: float, align: Align = "left") -> Block:
    return Block(rich_height(ui, spans, width, size), lambda box: rich_prose(ui, spans, box, size, align))


def title_block(ui: Frame, title: str, width: float, largest: int, align: Align = "left") -> Block:
    """It shrinks to keep to one line, and wraps only if it must."""
    words, sizes = title.upper(), range(largest, SMALLEST_TITLE, -2)
    size = next((each for each in sizes if ui.text_width(words, each, "heading") <= width), SMALLEST_TITLE)
    lines = ui.wrap(words, width, size, "heading")

    def draw(box: Box) -> None:
        for line, row in zip(lines, box.stack(size * TITLE_SPACING), strict=False):
            ui.label(line.rstrip(), row, size, TEXT, "heading", align)

    return Block(len(lines) * size * TITLE_SPACING, draw)


def head_blocks(
    ui: Frame, icon: str, kicker: str, title: str, width: float, sizes: Sizes, colour: Colour = SHIELD
) -> list[Block]:
    """What kind of place this is, and the title."""

    def draw(box: Box) -> None:
        glyph(ui, (box.x + KICKER_GLYPH, box.centre_y), icon, colour, KICKER_GLYPH)
        words = box.trimmed(left=Space.LOOSE)
        heading(ui, kicker, words.anchor("left"), colour, room=words.width)

    above = Block(max(0, sizes.title - Type.FIGURE))
    return [above, Block(Height.ROW, draw), title_block(ui, title, width, sizes.title), Block(sizes.gap)]


def footer_of(column: Box) -> tuple[Box, Box, Box]:
    """The room above the primary button, the room beside it, and the button's."""
    words, row = column.rows(FILL, Height.LARGE_BUTTON, gap=Space.GAP)
    beside, button = row.columns(FILL, BUTTON_WIDTH)
    return words, beside, button
