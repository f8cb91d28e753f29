"""The last leaf: what came of the choices that were made, and the deeds that this run was the first to do."""

from game.campaign.telling.ending import epilogues
from game.runs.live import LiveRun
from game.ui.campaign.ending.leaf import Leaf
from game.ui.campaign.parts import deeds
from game.ui.common.badges import rich_height, rich_prose
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets import heading

WIDEST, DEED_WIDTH = 1120, 376
LINES_A_PAGE, DEEDS_A_PAGE = 4, 6
PROSE_TYPES, MOST_WORDS = (27, Type.SUBTITLE, Type.HEADING, Type.LEAD, Type.BODY), 0.5


class Afterwards(Leaf):
    """The epilogues come a few at a time, and the deeds with the last of them if there is room."""

    name = "Afterwards"

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        lines, done = [self.named(each) for each in epilogues(self.run)], live.new_deeds
        self.told: list[tuple[list[list[Span]], tuple[str, ...]]] = [
            *((lines[first : first + LINES_A_PAGE], ()) for first in range(0, len(lines), LINES_A_PAGE)),
            *(([], done[first : first + DEEDS_A_PAGE]) for first in range(0, len(done), DEEDS_A_PAGE)),
        ]
        if len(self.told) == 2 and lines and done and len(lines) <= 2:
            self.told = [(lines, done)]
        self.pages = len(self.told)

    def _deed_rows(self, box: Box, done: tuple[str, ...]) -> list[tuple[str, ...]]:
        across = min(DEEDS_A_PAGE // 2, int(box.width // DEED_WIDTH))
        return [done[first : first + across] for first in range(0, len(done), across)]

    def _heights(self, ui: Frame, box: Box, page: int) -> tuple[list[float], float, int]:
        """Of each line and of the deeds, and the lines' type."""
        lines, done = self.told[page]
        shelf = Height.ROW + len(self._deed_rows(box, done)) * (deeds.HEIGHT + Space.GAP) if done else 0
        for size in PROSE_TYPES:
            heights = [rich_height(ui, each, min(WIDEST, box.width), size) + size / 2 for each in lines]
            if sum(heights) + shelf <= box.height * MOST_WORDS:
                break
        return heights, shelf, size

    def stage(self, ui: Frame, box: Box) -> Box:
        """One picture serves every page."""
        pages = (self._heights(ui, box, page) for page in range(len(self.told)))
        return box.trimmed(bottom=max(sum(heights) + shelf for heights, shelf, _ in pages) + Space.LOOSE)

    def draw(self, ui: Frame, box: Box) -> None:
        (lines, done), (heights, shelf, size) = self.told[self.page], self._heights(ui, box, self.page)
        room = box.trimmed(top=self.stage(ui, box).height).placed(height=sum(heights) + shelf)
        *rows, foot = room.rows(*heights, shelf, gap=0)
        for spans, row in zip(lines, rows, strict=True):
            rich_prose(ui, spans, row.placed(WIDEST), size, "centre")
        if done:
            title, rest = foot.rows(Height.ROW, FILL, gap=0)
            heading(ui, "Done for the first time", title.centre, GOLD, "centre")
            for keys, row in zip(self._deed_rows(box, done), rest.stack(deeds.HEIGHT, Space.GAP), strict=False):
                for key, cell in zip(keys, row.placed(len(keys) * DEED_WIDTH).equal_columns(len(keys)), strict=True):
                    deeds.draw_deed(ui, cell, self.run.book, key, True)
