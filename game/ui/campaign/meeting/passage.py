"""Entering a sector: its name over the fleet, and what awaits there."""

from functools import partial

from game.campaign.casting import filled
from game.campaign.choices import GoOn
from game.campaign.travel import gathered_at_the_gate
from game.runs.live import LiveRun
from game.ui.art.scenery.arrival import paint_arrival
from game.ui.campaign.meeting.setting import (
    BUTTON_WIDTH,
    Block,
    Sizes,
    draw_blocks,
    fitted,
    height_of,
    prose_block,
    title_block,
    with_names,
)
from game.ui.campaign.page import Page
from game.ui.campaign.parts.sittings import sitting_of
from game.ui.common.faces import ship_model
from game.ui.common.scenery import Backdrop, draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import GOLD, MUTED, SHIELD
from game.ui.kit.widgets import primary_button

WIDEST, MOST_OF_THE_HEIGHT, TITLE_GROWTH = 1080, 0.5, 1.8


class PassagePage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        self._heard = False

    def update(self, seconds: float) -> None:
        if not self._heard:
            self._heard = True
            self.window.speaker.play("jump_in")

    def actions(self) -> Actions:
        return {CONFIRM: self.go_on}

    def go_on(self) -> None:
        self.choose(GoOn())

    def _draw_kicker(self, ui: Frame, box: Box) -> None:
        run = self.run
        words = f"{run.book.title} · Sector {run.sector + 1} of {len(run.maps)}"
        ui.label(words.upper(), box, Type.CONTROL, SHIELD, "heading", "centre")

    def _blocks(self, ui: Frame, width: float, sizes: Sizes) -> list[Block]:
        run, gap = self.run, Block(sizes.gap)
        names = [run.flagship.name, *(each.name for each in run.officers)]
        title = title_block(ui, run.region.name, width, round(sizes.title * TITLE_GROWTH), "centre")
        blocks = [Block(Height.ROW, partial(self._draw_kicker, ui)), title]
        for text in filter(None, ("" if run.sector else run.book.opening, run.region.text)):
            blocks += [gap, prose_block(ui, with_names(filled(run, text), names), width, sizes.prose, "centre")]
        if gathered := gathered_at_the_gate(run):
            words = [("With time in hand, you gathered ", MUTED), (f"{gathered} salvage", GOLD), (".", MUTED)]
            blocks += [gap, prose_block(ui, words, width, sizes.label - 2, "centre")]
        return [
            *blocks,
            gap,
            prose_block(ui, [(run.region.advice, GOLD)], width, sizes.label - 2, "centre"),
        ]

    def _layout(self, ui: Frame) -> tuple[list[Block], Box, Box]:
        """The words, their room, and the button's."""
        room, button = ui.whole.inset(Space.LOOSE).placed(WIDEST).rows(FILL, Height.LARGE_BUTTON, gap=Space.MARGIN)
        blocks = fitted(partial(self._blocks, ui, room.width), ui.height * MOST_OF_THE_HEIGHT)
        return blocks, room.placed(height=height_of(blocks), down="bottom"), button.placed(BUTTON_WIDTH)

    def backdrop(self, ui: Frame) -> Backdrop:
        run, (_, words, _) = self.run, self._layout(ui)
        escorts = tuple(ship_model(run, each) for each in run.escorts)
        scene = sitting_of(run, "arrival", run.region.light), escorts, run.sector > 0, round(words.y / ui.height, 2)
        return scene, partial(paint_arrival, *scene)

    def draw(self, ui: Frame) -> None:
        blocks, words, button = self._layout(ui)
        draw_scenery(ui, ui.whole, *self.backdrop(ui))
        draw_blocks(blocks, words)
        primary_button(ui, "continue", button, "To the chart", self.go_on)
