"""The page that ends a mission."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.rules.battle import Board
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.debrief import cards
from game.ui.battle.debrief.result import Result
from game.ui.battle.debrief.tableau import draw_tableau
from game.ui.common.medal import GOLD
from game.ui.effects.light import streak
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, MUTED, TEXT, WHITE, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, link, link_width, primary_button

VERDICT_TYPE, VERDICT_ROW, FLOURISH, STREAK, STAR = 72, 84, 300, 9, 8
REASON_LINES, BUTTON, PRIMARY_BUTTON = 2, 160, 270
INKS = {0: mix(GOLD, WHITE, 0.45), 1: CASUALTY, None: TEXT}


class Way(NamedTuple):
    words: str
    hotkey: InputAction
    press: Callback


class Debrief:
    def __init__(self, window: GameWindow, mission: str, result: Result, retry: Callback) -> None:
        self.window, self.mission, self.result, self.retry = window, mission, result, retry
        self.statistics = False
        """Whether those are shown in its place."""

    def toggle_statistics(self) -> None:
        self.statistics = not self.statistics

    def _brief(self, mission: str) -> None:
        """In place of the battle, and of the briefing that it was launched from, if that is for another mission."""
        window = self.window
        beneath = window.screens[-2].reached_by if window.screens[1:] else None
        if not isinstance(beneath, to.Mission):
            window.go_instead(to.Mission(mission))
            return
        window.back()
        if beneath.reference != mission:
            window.go_instead(to.Mission(mission))

    def _leave(self) -> None:
        window = self.window
        window.back()
        if window.screens[1:] and isinstance(window.screen.reached_by, to.Mission):
            window.back()

    def _ways_on(self) -> list[Way]:
        """The likeliest first."""
        following = self.result.next_mission
        again = [Way("Retry", keys.RETRY, self.retry), Way("Refit", keys.REFIT, partial(self._brief, self.mission))]
        onward = [Way("Next", keys.NEXT_MISSION, partial(self._brief, following))] if following else []
        if self.result.winner != 0:
            return again + onward
        return (onward or [Way("Done", keys.NEXT_MISSION, self._leave)]) + again[::-1]

    def actions(self) -> Actions:
        if self.statistics:
            return dict.fromkeys((CONFIRM, BACK, keys.STATISTICS), self.toggle_statistics)
        ways = self._ways_on()
        return {
            **{way.hotkey: way.press for way in ways},
            CONFIRM: ways[0].press,
            BACK: self._leave,
            keys.STATISTICS: self.toggle_statistics,
        }

    def draw(self, ui: Frame) -> None:
        result = self.result
        words = None if self.statistics else (result.heading, result.verdict, result.reason)
        row, foot = draw_outcome(ui, result.board, words, INKS[result.winner], cards.HEIGHT)
        if words:
            cards.draw_cards(ui, row, result)
            self._draw_foot(ui, foot, self._ways_on())

    def _draw_foot(self, ui: Frame, row: Box, ways: Sequence[Way]) -> None:
        first, *others = ways
        rest, *cells, primary = row.columns(FILL, *[Fill(2, most=BUTTON)] * len(others), PRIMARY_BUTTON)
        words = "Next mission" if first.words == "Next" else first.words
        primary_button(ui, first.words.lower(), primary, words, first.press)
        for way, cell in zip(others, reversed(cells), strict=True):
            button(ui, way.words.lower(), cell, way.words, way.press, size=Type.LEAD, hotkey=way.hotkey)
        left = rest.x + Space.GAP
        for way in (Way("Statistics", keys.STATISTICS, self.toggle_statistics), Way("Leave", BACK, self._leave)):
            left += link_width(ui, way.words, way.hotkey)
            link(ui, way.words, way.hotkey, (left, rest.centre_y), way.press)
            left += Space.LOOSE


def draw_outcome(
    ui: Frame, board: Board, words: tuple[str, str, str] | None, ink: Colour, row_height: float
) -> tuple[Box, Box]:
    """The picture, and any heading, verdict and reason. Returns the room for a row of cards, and for the buttons."""
    page = ui.whole.inset(Space.MARGIN, Space.GUTTER)
    room = min(page.width, cards.WIDEST)
    title, verdict, stage, reason, row, foot = page.rows(
        Height.ROW, VERDICT_ROW, FILL, Height.LARGE_BUTTON, row_height, Height.PRIMARY_BUTTON, gap=Space.GAP
    )
    draw_tableau(ui, stage, board)
    if words:
        ui.label(words[0].upper(), title.moved(down=Space.GAP), Type.CONTROL, mix(ink, MUTED, 0.3), "heading", "centre")
        _draw_verdict(ui, verdict, words[1], ink)
        _draw_reason(ui, reason.placed(room), words[2])
    return row.trimmed(bottom=Space.TIGHT), foot.placed(room)


def _draw_reason(ui: Frame, box: Box, reason: str) -> None:
    size = Type.SUBTITLE if ui.text_width(reason, Type.SUBTITLE, "strong") < box.width else Type.LARGE
    lines = list(ui.wrap(reason, box.width, size, "strong"))
    lines[REASON_LINES - 1 :] = ["".join(lines[REASON_LINES - 1 :])] if lines[1:] else []
    for words, line in zip(lines, box.equal_rows(len(lines), 0), strict=True):
        ui.label(words.rstrip(), line, size, TEXT, "strong", "centre")


def _draw_verdict(ui: Frame, row: Box, verdict: str, ink: Colour) -> None:
    words = verdict.upper()
    size = size_that_fits(ui, [words], row.width - 2 * Space.LOOSE, VERDICT_TYPE, "heading")
    ui.label(words, row, size, ink, "heading", "centre")
    half = ui.text_width(words, size, "heading") / 2 + Space.LOOSE
    for way in (-1, 1):
        near = row.centre_x + way * half, row.centre_y
        streak(ui, (near[0] + way * FLOURISH, near[1]), near, STREAK, ink)
        icon(ui, "diamond", near, ink, STAR)
