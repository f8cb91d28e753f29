"""The third leaf: everyone who served, and what became of them."""

from functools import partial

from game.campaign.run import Officer
from game.campaign.telling.fates import fates_of
from game.runs.live import LiveRun
from game.ui.campaign.ending.picture import draw_farewell
from game.ui.campaign.sheets.officer import OfficerSheet
from game.ui.common.badges import lit_panel
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, GOLD, MOURNING, MUTED, PANEL, TEXT, dim
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import PAGER, pager

A_PAGE, WIDEST_CARD, WORDS = 6, 270, 196
PROSE_TYPES = Type.LARGE, Type.CONTROL, Type.BODY, Type.SMALL


class Crew:
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live, self.run, self.page = window, live, live.run, 0
        self.everyone = [*self.run.officers, *(each for each in self.run.roster if each.fate != "aboard")]
        self.fates = fates_of(self.run)
        self.pages = -(-len(self.everyone) // A_PAGE)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages

    def draw(self, ui: Frame, box: Box) -> None:
        across = -(-len(self.everyone) // self.pages)
        shown = self.everyone[self.page * across :][:across]
        width = min(WIDEST_CARD, (box.width + Space.GUTTER) / across - Space.GUTTER)
        stage, row = box.rows(FILL, width + WORDS)
        draw_farewell(ui, self.run, stage)
        cells = row.placed(len(shown) * (width + Space.GUTTER) - Space.GUTTER).equal_columns(len(shown))
        for officer, cell in zip(shown, cells, strict=True):
            self._draw_card(ui, cell, officer)
        if self.pages > 1:
            pager(ui, stage.placed(PAGER, Height.SMALL_BUTTON, down="bottom"), self.page, self.pages, self._turn)

    def _open(self, officer: Officer) -> None:
        self.window.open(OfficerSheet(self.window, self.live, officer.id))

    def _draw_card(self, ui: Frame, box: Box, officer: Officer) -> None:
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
        fitting = (each for each in PROSE_TYPES if ui.prose_height(story, words.width, each) <= words.height)
        ui.prose(story, words, next(fitting, Type.LABEL), MUTED if dead else TEXT)
