"""Every deed of a campaign, done or not: the chosen run's campaign or, with no run, the stock one."""

from game.campaign.content.campaign import Campaign
from game.runs.hall import Hall
from game.ui.campaign.hall.choosing import Choosing
from game.ui.campaign.hall.runs import Runs, hall_areas
from game.ui.campaign.parts import deeds
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer
from game.ui.kit.theme import GOLD, MUTED


class Deeds(Layer):
    def __init__(self, hall: Hall, runs: Runs) -> None:
        self.hall, self.runs, self.choosing = hall, runs, Choosing(0)

    @property
    def campaign(self) -> Campaign | None:
        return live.run.campaign if (live := self.runs.chosen) else self.runs.archive.stock()

    def actions(self) -> Actions:
        return self.choosing.actions()

    def draw(self, ui: Frame) -> None:
        self.runs.draw_gallery(ui)
        if not (campaign := self.campaign):
            return
        (under, column), keys = hall_areas(ui), list(campaign.book.deeds)
        done = [key for key in keys if key in self.hall.deeds_in(campaign.name)]
        count, note = under.inset(0, Space.WIDE).rows(FILL, Height.ROW, gap=0)
        ui.label(f"{len(done)} OF {len(keys)} DEEDS DONE", count, Type.FIGURE + Space.GAP, GOLD, "heading", "centre")
        ui.label(
            f"{campaign.book.title}: a deed counts even in a run that is lost.", note, Type.LARGE, MUTED, align="centre"
        )
        self.choosing.count = len(keys)
        self.choosing.move(0)
        paged = column.holds(deeds.HEIGHT, Space.TIGHT) < len(keys)
        rows, foot = column.rows(FILL, Height.SMALL_BUTTON * paged, gap=Space.TIGHT)
        shown = self.choosing.shown(1, rows.holds(deeds.HEIGHT, Space.TIGHT))
        height = min(
            deeds.HEIGHT + Space.MARGIN,
            (rows.height + Space.TIGHT) / max(1, min(len(keys), self.choosing.a_page)) - Space.TIGHT,
        )
        for number, row in zip(shown, rows.stack(height, Space.TIGHT), strict=False):
            deeds.draw_deed(ui, row, campaign.book, keys[number], keys[number] in done)
        self.choosing.draw_pager(ui, foot)
