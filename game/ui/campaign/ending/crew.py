"""The third leaf: everyone who served, and what became of them."""

from functools import partial

from game.campaign.run import Officer
from game.campaign.telling.fates import fates_of
from game.runs.live import LiveRun
from game.ui.campaign.ending.leaf import Leaf
from game.ui.campaign.parts.sheets.officer import OfficerSheet
from game.ui.common.badges import lit_panel
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, GOLD, MOURNING, MUTED, PANEL, TEXT, dim
from game.ui.kit.type_size import size_that_fits

A_PAGE, WIDEST_CARD, NAMES, MOST_CARD = 6, 270, 62, 0.6
PROSE_TYPES = Type.LARGE, Type.CONTROL, Type.BODY, Type.SMALL


class Crew(Leaf):
    name = "The crew"

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        self.everyone = [*self.run.officers, *(each for each in self.run.roster if each.fate != "aboard")]
        self.fates, self.pages = fates_of(self.run), -(-len(self.everyone) // A_PAGE)
        self.across = -(-len(self.everyone) // self.pages)

    def _card(self, ui: Frame, box: Box) -> tuple[float, float, int]:
        """Its width, its height, and the type of its story."""
        width = min(WIDEST_CARD, (box.width + Space.GUTTER) / self.across - Space.GUTTER)
        for size in PROSE_TYPES:
            words = max(ui.prose_height(each, width - 2 * Space.GUTTER, size) for each in self.fates.values())
            if (height := width + NAMES + words) <= box.height * MOST_CARD:
                break
        return width, height, size

    def stage(self, ui: Frame, box: Box) -> Box:
        return box.trimmed(bottom=self._card(ui, box)[1] + Space.GUTTER)

    def draw(self, ui: Frame, box: Box) -> None:
        shown, (width, height, size) = self.everyone[self.page * self.across :][: self.across], self._card(ui, box)
        row = box.placed(len(shown) * (width + Space.GUTTER) - Space.GUTTER, height, down="bottom")
        for officer, cell in zip(shown, row.equal_columns(len(shown)), strict=True):
            self._draw_card(ui, cell, officer, size)

    def _open(self, officer: Officer) -> None:
        self.window.open(OfficerSheet(self.window, self.live, officer.id))

    def _draw_card(self, ui: Frame, box: Box, officer: Officer, prose: int) -> None:
        dead, story = officer.fate == "dead", self.fates[officer.id]
        if ui.zone(f"officer {officer.id}", box, None if officer.fate == "left" else partial(self._open, officer)):
            lit_panel(ui, box)
        else:
            ui.panel(box, PANEL, dim(MOURNING, 0.6) if dead else EDGE)
        inside = box.inset(Space.GUTTER)
        picture, name, post, words = inside.rows(inside.width, Height.SMALL_BUTTON, Height.LINE, FILL, gap=Space.HAIR)
        draw_portrait(ui, picture, face_of(self.run, officer))
        size = size_that_fits(ui, [officer.name.upper()], name.width, Type.HEADING, "heading")
        ui.label(officer.name.upper(), name.moved(down=Space.TIGHT), size, MOURNING if dead else TEXT, "heading")
        title = f"{self.run.book.names.ranks[officer.rank]} · {officer.post}"
        ui.label(title, post, Type.SMALL, MUTED if dead or not officer.rank else GOLD, "strong")
        ui.prose(story, words, prose, MUTED if dead else TEXT)
