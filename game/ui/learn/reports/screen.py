"""One report: its debrief, its questions, and who answered what."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.lessons.reports import wording
from game.lessons.reports.exports import CSV, PAGE
from game.lessons.reports.findings import Findings
from game.text import printable
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.scenery.muster import paint_muster
from game.ui.common.scenery import draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import DOWN, LEFT, RIGHT, TO_END, TO_START, UP, Actions, InputAction
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import ENEMY, MUTED, PLAYER
from game.ui.kit.widgets import button, primary_button, screen_areas, screen_title, title_end
from game.ui.learn.reports.debrief import draw_debrief, pages_of
from game.ui.learn.reports.grid import Grid
from game.ui.learn.reports.question import draw_step, steps_of
from game.ui.learn.reports.reading import Following, Read, read_again
from game.ui.learn.reports.saving import Saving

DEBRIEF, QUESTIONS, STUDENTS = TABS = "Debrief", "Questions", "Students"
TAB, SAVE_CSV, SAVE_PAGE, TAKE_UP, NEWS, PROBLEM = 136, 140, 210, 240, 190, (760, 200)


class ReportScreen(Screen):
    def __init__(self, window: GameWindow, path: Path) -> None:
        self.window, self.path = window, path
        self.tab, self.page, self.step, self.names = DEBRIEF, 0, 0, False
        self.grid, self.saving = Grid(self._show, self._flip_names), Saving(window)
        self.file = Following[Read | None](self._read, None)

    def _read(self, last: Read | None) -> Iterator[Read]:
        yield read_again(self.path, last)

    @property
    def found(self) -> Findings | None:
        read = self.file.latest
        return (read.named if self.names else read.nameless) if read else None

    def update(self, seconds: float) -> None:
        self.file.update(seconds)
        self.saving.update()
        if found := self.found:
            steps = steps_of(found)
            self.tab = self.tab if self.tab in _tabs(found) else DEBRIEF
            self.page, self.step = (
                min(self.page, pages_of(found) - 1),
                self.step if self.step in steps else min(steps, default=0),
            )

    def leave(self) -> None:
        self.file.stop()
        self.saving.finish()

    def _choose(self, tab: str) -> None:
        self.tab = tab

    def _show(self, step: int) -> None:
        self.tab, self.step = QUESTIONS, step

    def _flip_names(self) -> None:
        self.names, self.grid.first = not self.names, 0

    def _turn(self, found: Findings, way: int) -> None:
        """To the next page of ideas, the next step or the next screenful of students; or with -1, back."""
        if self.tab == DEBRIEF:
            self.page = max(0, min(self.page + way, pages_of(found) - 1))
        elif self.tab == QUESTIONS:
            steps = steps_of(found)
            self.step = steps[max(0, min(steps.index(self.step) + way, len(steps) - 1))]
        else:
            self.grid.scroll(way * self.grid.seen)

    def _save(self, suffix: str) -> None:
        if (read := self.file.latest) and read.report:
            self.saving.ask(read.report, suffix)

    def _take_up(self, found: Findings) -> None:
        self.window.go_instead(to.HostedLesson(found.report.title, kept=self.path))

    def actions(self) -> Actions:
        if not (read := self.file.latest) or not (found := self.found):
            return {}
        turn, far = partial(self._turn, found), found.report.steps + len(found.scores) + len(found.ideas)
        actions: dict[InputAction, Callback] = {
            **{key: partial(self._choose, tab) for key, tab in zip(keys.NUMBERS, _tabs(found), strict=False)},
            **{key: partial(turn, -1) for key in (LEFT, keys.PREVIOUS_PAGE)},
            **{key: partial(turn, 1) for key in (RIGHT, keys.NEXT_PAGE)},
            TO_START: partial(turn, -far),
            TO_END: partial(turn, far),
            keys.SAVE_CSV: partial(self._save, CSV),
            keys.SAVE_PAGE: partial(self._save, PAGE),
        }
        if self.tab == STUDENTS:
            actions |= {UP: partial(self.grid.scroll, -1), DOWN: partial(self.grid.scroll, 1)}
            actions[keys.SHOW_NAMES] = self._flip_names
        if read.may_be_taken_up:
            actions[keys.TAKE_UP] = partial(self._take_up, found)
        return actions

    def draw(self, ui: Frame) -> None:
        draw_scenery(ui, ui.whole, "muster", paint_muster)
        read, found, (_, page) = self.file.latest, self.found, screen_areas(ui)
        if not read or not found:
            screen_title(ui, "Report", "", self.window.back)
            _draw_problem(ui, page.placed(*PROBLEM), read.problem if read else "")
            return
        news = "Its file cannot be read now" if read.problem else "The class is still open" * read.open
        title, state = title_end(ui).columns(FILL, NEWS if news else 0)
        screen_title(ui, found.report.title, wording.occasion(found.report), self.window.back, title.right)
        if news:
            ui.label(news, state, Type.BODY, ENEMY if read.problem else PLAYER, "strong", "right")
        body, foot = page.rows(FILL, Height.LARGE_BUTTON)
        if self.tab == DEBRIEF:
            draw_debrief(ui, body, found, self.page, partial(self._turn, found), self._show)
        elif self.tab == QUESTIONS:
            draw_step(ui, body, found, self.step, self._show)
        else:
            self.grid.draw(ui, body, found, self.names)
        self._draw_foot(ui, foot, found, read.may_be_taken_up)

    def _draw_foot(self, ui: Frame, box: Box, found: Findings, unfinished: bool) -> None:
        tabs = _tabs(found)
        *cells, _, take_up, csv, page = box.columns(
            *[TAB] * len(tabs), Fill(least=1), TAKE_UP * unfinished, SAVE_CSV, SAVE_PAGE, gap=Space.GAP
        )
        for tab, key, cell in zip(tabs, keys.NUMBERS, cells, strict=False):
            choose = partial(self._choose, tab)
            button(ui, tab.lower(), cell, tab, choose, chosen=tab == self.tab, size=Type.LARGE, hotkey=key)
        if unfinished:
            go, words = partial(self._take_up, found), "Take this class up again"
            button(ui, "take up", take_up, words, go, size=Type.LARGE, hotkey=keys.TAKE_UP)
        button(ui, "save csv", csv, "Save CSV", partial(self._save, CSV), size=Type.LARGE, hotkey=keys.SAVE_CSV)
        primary_button(ui, "save page", page, "Save page", partial(self._save, PAGE), keys.SAVE_PAGE)


def _tabs(found: Findings) -> list[str]:
    offered = True, bool(steps_of(found)), bool(found.questions) and not found.report.alone
    return [tab for tab, is_offered in zip(TABS, offered, strict=True) if is_offered]


def _draw_problem(ui: Frame, box: Box, problem: str) -> None:
    title, words = box.rows(Height.BUTTON, FILL)
    ui.label("THIS REPORT CANNOT BE READ" if problem else "READING…", title, Type.TITLE, face="heading")
    ui.prose(" ".join(printable(problem).split()), words, Type.LEAD, MUTED)
