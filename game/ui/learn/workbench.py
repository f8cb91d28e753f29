"""The right of a lesson: the real map with its captions, and the step's note and charts beneath it."""

from collections.abc import Iterable
from functools import partial
from typing import get_args

from game.dials.setting import Value
from game.lessons.lesson import LivePanel, Step
from game.ui import keys
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button
from game.ui.learn import captions
from game.ui.learn.attempt import Attempt
from game.ui.learn.lesson_stage import LessonStage
from game.ui.learn.maps.marked import play_corner
from game.ui.learn.panels import draw_panels, least_width
from game.ui.learn.views import view_of
from game.ui.learn.waiting import draw_waiting
from game.ui.sound.speaker import Speaker
from game.ui.stage import scripts
from game.ui.stage.delay import draw_delay
from game.ui.stage.spotlight import Spotlight

CHART_SHARE, DICE_SHARE, TALLEST_PANELS = 0.41, 0.35, 460
"""Of the height, for the panels."""
LIVE_SHARE, LIVE_HEIGHTS, POOLS_HEIGHT = 0.28, (184, 250), 120
"""Panels that follow a dragged ship leave more to the map."""
NOTE_ROW, PLAY_BUTTON, LOWEST_STAGE = 34, 152, 130


def panels_width(steps: Iterable[Step]) -> float:
    """The least in which each of these steps' panels lie side by side."""
    return max(least_width(step.panels) for step in steps)


class Workbench:
    def __init__(self, attempt: Attempt, spotlight: Spotlight | None = None) -> None:
        self.attempt, self.step = attempt, attempt.step
        self.stage = LessonStage(attempt.scenario, spotlight, self.step)

    def move(self, dial: str, value: Value) -> None:
        self.attempt.move(dial, value)
        self.stage.show(self.attempt.scenario)
        if self.step.stage == "volley":
            self.stage.fire()

    def play(self, first: bool = False) -> None:
        """The `first` play of a step that shows a bridge is on dice that knock somebody out."""
        if self.step.stage == "volley":
            self.stage.fire()
        elif self.step.stage == "turns":
            self.stage.play(self.step.turns, first and any(each.kind == "bridge" for each in self.step.panels))

    def play_on_the_map(self) -> None:
        self.stage.play(self.step.turns or 1)

    def actions(self, veiled: bool) -> Actions:
        play = (lambda: None) if veiled else self.play_on_the_map if self.step.marks else self.play
        return {keys.FIRE: play, **self.stage.actions(play)}

    def update(self, seconds: float, speaker: Speaker) -> None:
        self.stage.update(seconds, speaker)
        _ = self.attempt.card and self.attempt.page  # asked for in that order, while the learner is still reading

    def draw(self, ui: Frame, box: Box, veiled: bool, zoom: float = 1) -> None:
        """It paints the sky over the whole screen, so it comes first. While `veiled` it is the stage alone.

        The captions, the note and the charts are `zoom` times as large, where they have room to be.
        """
        too_narrow = box.width < least_width(self.step.panels) * zoom
        if too_narrow or self._has_dice or box.height - sum(self._heights(ui, box, zoom)) < LOWEST_STAGE:
            zoom = 1
        captioned, paged = self._heights(ui, box, zoom)
        stage, ships, page = box.rows(FILL, captioned, paged * (not veiled), gap=0)
        if self.step.marks:
            self._draw_marked(ui, stage, veiled)
        else:
            self._draw_stage(ui, stage, ships, veiled, zoom)
        if not veiled:
            with ui.enlarged(zoom, page) as inside:
                self.draw_page(ui, inside)

    def _heights(self, ui: Frame, box: Box, zoom: float) -> tuple[float, float]:
        """Of the captions, and of the page."""
        with ui.enlarged(zoom, box) as inside:
            return (0 if self.step.marks else captions.HEIGHT * zoom), self.page_height(ui, inside) * zoom

    @property
    def _has_dice(self) -> bool:
        return any(each.kind in ("dice", "bridge") for each in self.step.panels)

    def draw_over(self, ui: Frame) -> None:
        """Last of all: the spotlight, and word of a captain who is still thinking."""
        draw_delay(ui, self.stage.pacer)
        self.stage.draw_spotlight(ui)

    def page_height(self, ui: Frame, box: Box) -> float:
        """Of the note and the panels."""
        kinds = {panel.kind for panel in self.step.panels}
        share = DICE_SHARE if self._has_dice else CHART_SHARE
        panels = min(max(box.height * share, scripts.LEAST_HEIGHT), TALLEST_PANELS) if kinds else 0
        if kinds and kinds <= set(get_args(LivePanel)):
            panels = POOLS_HEIGHT if kinds == {"pools"} else clamp(box.height * LIVE_SHARE, *LIVE_HEIGHTS)
        return self._note_height(ui, box.width) + panels

    def _note_height(self, ui: Frame, width: float) -> float:
        if not self.step.note:
            return Space.GAP
        page = self.attempt.card and self.attempt.page
        return max(NOTE_ROW, ui.prose_height(page.note if page else "", width, Type.BODY) + Space.GUTTER)

    def _draw_marked(self, ui: Frame, arena: Box, veiled: bool) -> None:
        self.stage.draw(ui, arena, "map", None, not veiled, None if veiled else self.move)
        if not veiled:
            words = "Play a turn" if (self.step.turns or 1) == 1 else "Play it"
            button(ui, "play", play_corner(arena), words, self.play_on_the_map, hotkey=keys.FIRE)

    def _draw_stage(self, ui: Frame, arena: Box, beneath: Box, veiled: bool, zoom: float) -> None:
        step = self.step
        draggable = not veiled and any(each.dial == "distance" for each in step.controls)
        drag = partial(self.move, "distance") if draggable else None
        self.stage.draw(ui, arena, view_of(step, self.attempt.scenario, veiled), drag, labelled=not veiled)
        playable = step.stage != "map"
        first, play, second = beneath.columns(FILL, PLAY_BUTTON if playable else 0, FILL, gap=Space.TIGHT)
        captions.draw_captions(ui, arena, (first, second), self.stage, step.stage, veiled, zoom)
        if playable and not veiled:
            words = "Play it again" if self.stage.kind else "Play it"
            if step.stage == "volley":
                words = "Fire again"
            cell = play.placed(height=Height.BUTTON).moved(down=-Space.HAIR)
            button(ui, "play", cell, words, self.play, size=Type.CONTROL, hotkey=keys.FIRE)

    def draw_page(self, ui: Frame, box: Box) -> None:
        attempt = self.attempt
        note, panels = box.rows(self._note_height(ui, box.width), FILL, gap=0)
        if page := attempt.card and attempt.page:
            size = max(Type.BODY, size_that_fits(ui, [page.note], note.width, Type.LEAD))
            lines = ui.wrap(page.note, note.width, size) or ("",)
            for line, row in zip(lines, note.trimmed(bottom=Space.TIGHT).equal_rows(len(lines), gap=0), strict=True):
                ui.text(line.rstrip(), row.centre, size, TEXT, align="centre")
        if self.step.panels:
            draw_panels(ui, panels, self.step.panels, page.charts if page else None, self.stage)
        if attempt.page_is_late:
            draw_waiting(ui, note.placed(height=Space.TIGHT, down="bottom").moved(down=-Space.HAIR))
