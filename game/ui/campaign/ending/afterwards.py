"""The last leaf: what came of the choices that were made, and the deeds that this run was the first to do."""

from game.campaign.telling.ending import epilogues
from game.runs.live import LiveRun
from game.ui.campaign.ending.picture import draw_farewell
from game.ui.campaign.meeting.setting import with_names
from game.ui.campaign.parts import deeds
from game.ui.common.badges import rich_height, rich_prose
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets import heading

WIDEST, DEED_WIDTH, LEAST_STAGE = 1200, 376, 0.3
PROSE_TYPES = Type.SUBTITLE, Type.HEADING, Type.LEAD, Type.LARGE, Type.BODY


class Afterwards:
    def __init__(self, live: LiveRun) -> None:
        self.run, self.deeds = live.run, live.new_deeds
        names = [self.run.flagship.name, *(each.name for each in self.run.roster)]
        self.lines = [with_names(each, names) for each in epilogues(self.run)]

    def draw(self, ui: Frame, box: Box) -> None:
        width, across = min(WIDEST, box.width), max(1, min(len(self.deeds), int(box.width // DEED_WIDTH)))
        rows = [self.deeds[first : first + across] for first in range(0, len(self.deeds), across)]
        shelf = Height.ROW + len(rows) * (deeds.HEIGHT + Space.GAP) if rows else 0

        def heights(size: float) -> list[float]:
            return [rich_height(ui, each, width, size) + size / 2 for each in self.lines]

        room = box.height * (1 - LEAST_STAGE) - shelf
        size = next((each for each in PROSE_TYPES if sum(heights(each)) <= room), Type.LABEL)
        stage, words, done = box.rows(FILL, min(sum(heights(size)), room), shelf)
        draw_farewell(ui, self.run, stage)
        for spans, row in zip(self.lines, words.placed(width).rows(*heights(size), gap=0), strict=True):
            if row.bottom <= words.bottom + 1:
                rich_prose(ui, spans, row, size, "centre")
        if rows:
            title, rest = done.rows(Height.ROW, FILL, gap=0)
            heading(ui, "Done for the first time", title.centre, GOLD, "centre")
            for keys, row in zip(rows, rest.stack(deeds.HEIGHT, Space.GAP), strict=False):
                for key, cell in zip(keys, row.placed(len(keys) * DEED_WIDTH).equal_columns(len(keys)), strict=True):
                    deeds.draw_deed(ui, cell, self.run.book, key, True)
