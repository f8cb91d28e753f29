"""A step's task in the largest type that fits. What the column cannot hold goes in a strip over the map."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import PLAYER
from game.ui.kit.widgets import titled_panel
from game.ui.learn.blocks import Answer, Block, Note, Words

UNITS_A_TYPE_SIZE = 15
"""The largest type in a column is its width over this."""
FRAME = Height.PANEL_TITLE + Space.GUTTER
HUGS_WITHIN = 90
"""A panel that would have more height than this to spare is cut down to what it holds."""


class Flow(NamedTuple):
    blocks: tuple[Block, ...]
    size: int
    heights: tuple[float, ...]

    @property
    def gap(self) -> float:
        return Space.GAP if self.size > Type.BODY else Space.TIGHT

    @property
    def height(self) -> float:
        return sum(self.heights) + self.gap * max(0, len(self.blocks) - 1)


def _flow(ui: Frame, blocks: Sequence[Block], width: float, size: int) -> Flow:
    return Flow(tuple(blocks), size, tuple(each.height(ui, width - 2 * Space.MARGIN, size) for each in blocks))


def fitted(ui: Frame, blocks: Sequence[Block], box: Box, smallest: int) -> Flow | None:
    largest = max(Type.LEAD, min(Type.FIGURE, int(box.width / UNITS_A_TYPE_SIZE)))
    flows = (_flow(ui, blocks, box.width, size) for size in range(largest, smallest - 1, -1))
    return next((each for each in flows if each.height <= box.height - FRAME), None)


def arranged(ui: Frame, blocks: Sequence[Block], box: Box, strip_width: float) -> tuple[Flow, Flow]:
    """The column and the strip. Options that were neither chosen nor right give way first, then notes and words."""
    kept = [each for each in blocks if not (isinstance(each, Answer) and each.standing == "other")]
    flow = fitted(ui, blocks, box, Type.CONTROL) or fitted(ui, kept, box, Type.SMALL)
    leaving = sorted(kept, key=lambda each: (isinstance(each, Note), isinstance(each, Words)))[::-1]
    gone = 0
    while not flow:
        gone += 1
        staying = [each for each in kept if each not in leaving[:gone]]
        flow = fitted(ui, staying, box, Type.SMALL) if staying else _flow(ui, (), box.width, Type.SMALL)
    return flow, _flow(ui, [each for each in kept if each in leaving[:gone]], strip_width, Type.CONTROL)


def strip_height(strip: Flow) -> float:
    return strip.height + 2 * Space.GUTTER if strip.blocks else 0


def draw_flow(ui: Frame, name: str, box: Box, title: str, flow: Flow) -> None:
    """With a `title`, its tiles grow into whatever room there is."""
    pairs = zip(flow.blocks, flow.heights, strict=True)
    sizes = [Fill(1, height, max(height, block.grows_to * bool(title))) for block, height in pairs]
    wanted = flow._replace(heights=tuple(each.most for each in sizes)).height + FRAME + Space.TIGHT
    panel = box._replace(height=wanted) if title and box.height - wanted > HUGS_WITHIN else box
    inside = titled_panel(ui, panel, title, PLAYER)

    def draw() -> None:
        for block, row in zip(flow.blocks, inside.rows(*sizes, gap=flow.gap), strict=True):
            block.draw(ui, row, flow.size)

    ui.keep(name, inside.inset(-Space.TIGHT), flow, draw)
