"""A lesson for one student: a step at a time, and then its ending. It follows its file as that is edited."""

from functools import partial

import pygame

from game.errors import UserError
from game.lessons.lesson import Lesson
from game.lessons.loading import place_of
from game.lessons.notebook import Notebook
from game.lessons.workings import Workings
from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.help import KEYS_TAB, Help
from game.ui.common.neighbours import place_beside
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction, meant
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, PLAYER, RIGHT
from game.ui.kit.widgets import button, link, link_width, primary_button, screen_areas, screen_title, title_end
from game.ui.learn.attempt import Attempt
from game.ui.learn.ending import Ending, Ways
from game.ui.learn.fault_banner import banner_height, draw_banner
from game.ui.learn.lesson_stage import LessonStage
from game.ui.learn.rolling import HANDFULS
from game.ui.learn.step_page import StepPage
from game.ui.learn.step_work import StepWork
from game.ui.learn.watch import open_watched
from game.ui.learn.workbench import panels_width
from game.ui.stage.spotlight import Spotlight

COLUMN_SHARE, NARROWEST_COLUMN, USUAL_COLUMN, WIDEST_COLUMN = 0.275, 284, 400, 560
PREVIOUS_BUTTON, BUTTONS_ABREAST = 130, 360
"""A narrower column has a row for each button."""
STEP_MARK, STEP_MARK_HEIGHT, STEP_MARKS = 47, 5, 200
NEWS_LINGERS, HOST = 2.5, "Host a class"


def _column_parts(column: Box) -> list[Box]:
    """The task, the way back and the way forward."""
    if column.width < BUTTONS_ABREAST:
        return column.rows(FILL, Height.SMALL_BUTTON, Height.LARGE_BUTTON, gap=Space.GAP)
    task, buttons = column.rows(FILL, Height.PRIMARY_BUTTON, gap=Space.GAP)
    return [task, *buttons.columns(PREVIOUS_BUTTON, FILL, gap=Space.GAP)]


class LessonScreen(Screen):
    def __init__(self, window: GameWindow, reference: str, rules: Ruleset | None = None, course: str = "") -> None:
        """`reference` is a stock name or number, or a path. It opens at the first step that is not done."""
        self.window, self.house_rules, self.course, self.where = window, rules, course, place_of(reference, course)
        self.lesson, self._poll = open_watched(self.where.path, rules)
        self.number, self.notebook = self.where.number, Notebook(self.lesson)
        self.spotlight, self._page = Spotlight(), StepPage()
        self.works: dict[int, StepWork] = {}
        self.ending: Ending | None = None
        self.fault: UserError | None = None
        """Of the file as it now is."""
        self._news_left, self._problem_told = 0.0, False
        self._open(max(0, window.progress.steps.get(self.where.key, 0)) % len(self.lesson.steps))

    def _open(self, place: int) -> None:
        self._stop()
        if place not in self.works:
            attempt = Attempt(Workings(self.lesson.scenario, self.lesson.steps[place]))
            self.works[place] = StepWork(attempt, place, self.notebook, self.window.speaker, self.spotlight)
        self.place, self.work, self.ending = place, self.works[place], None
        self.work.open()

    def _stop(self) -> None:
        for work in self.works.values():
            work.cancel()

    @property
    def attempt(self) -> Attempt:
        return self.work.attempt

    @property
    def stage(self) -> LessonStage:
        return self.work.bench.stage

    @property
    def ruleset(self) -> Ruleset:
        return self.attempt.scenario.rules

    def leave(self) -> None:
        self._stop()
        if self.ending:
            self.ending.sign()
        self.notebook.wait()

    def _reload(self, lesson: Lesson) -> None:
        """Steps that are as they were keep their work, and a reveal that is being edited stays in view."""
        before, ended = self.work, self.ending
        self._stop()
        steps = dict(enumerate(lesson.steps)) if lesson.scenario == self.lesson.scenario else {}
        self.works = {place: work for place, work in self.works.items() if steps.get(place) == work.step}
        self.lesson, self.fault, self._news_left = lesson, None, NEWS_LINGERS
        self.notebook.follow(lesson)
        self._open(min(self.place, len(lesson.steps) - 1))
        self.ending = ended
        if self.work is not before and self.place == before.place:
            self.attempt.take_over(before.attempt)

    def _forward(self, by_clicker: bool = False) -> None:
        if self.attempt.passed:
            self.work.update(0)  # a verdict that came since the last frame is noted before the step is left
            self.window.progress.reach(self.where.key, self.place + 1, len(self.lesson.steps))
            self.window.keep(self.window.progress)
            if self.place + 1 < len(self.lesson.steps):
                self._open(self.place + 1)
            else:
                self._finish()
        elif by_clicker:
            self.work.press_clicker()
        else:
            self.work.press_main()

    def _previous(self) -> None:
        self._open(max(0, self.place - 1))

    def _go_to(self, key: str) -> None:
        self.window.go_instead(to.Lesson(key, self.house_rules, self.course))

    def _change_lesson(self, step: int) -> None:
        """Round its course. From a lesson that is in none, it is to the first stock lesson or the last."""
        self._go_to(self.where.order[place_beside(self.where.order, self.where.key, step)])

    def _host(self) -> None:
        self._stop()
        self.window.go(to.HostedLesson(self.where.key, self.house_rules, course=self.course))

    def _finish(self) -> None:
        self._stop()
        self.notebook.finish()
        following = partial(self._go_to, key) if (key := self.where.following) else None
        ways = Ways(following, lambda place: self._open(min(place, len(self.lesson.steps) - 1)))
        self.ending = Ending(self.window, self.lesson, self.number, self.notebook, ways)

    @property
    def typing(self) -> bool:
        return self.ending.naming if self.ending else self.work.typing

    def text(self, event: pygame.Event) -> None:
        (self.ending or self.work).entry.take(event)
        self.work.problem = ""

    def key(self, press: KeyPress) -> None:
        """A key that types nothing still does what it does elsewhere."""
        actions = {BACK: self.window.ask_back, **self.window.shortcuts(), **self.actions()}
        edits = any(len(name) == 1 for name in press.names) or press.is_key("space", "left", "right", "backspace")
        if not edits and (action := meant(press, actions)):
            actions[action]()
        else:
            (self.ending or self.work).entry.key(press)

    def actions(self) -> Actions:
        anywhere: Actions = {
            keys.HELP: lambda: self.window.open(Help(self.ruleset, self.window.close, KEYS_TAB)),
            keys.NEXT_BATTLE: partial(self._change_lesson, 1),
            keys.NEXT_BATTLE.with_shift: partial(self._change_lesson, -1),
        }
        if self.ending:
            return {**anywhere, **self.ending.actions()}
        work = self.work
        rolls: dict[InputAction, Callback] = {
            key: partial(work.roll, times) for key, times in zip(keys.NUMBERS, HANDFULS, strict=False)
        }
        rolls |= {
            keys.FIRE: partial(work.roll, 1),
            keys.TRY_IT: work.flip_charts,
            keys.SPOTLIGHT: self.spotlight.toggle,
        }
        return {
            **anywhere,
            CONFIRM: self._forward,
            keys.HINT: work.show_me,
            **{action: partial(work.choose, option) for option, action in enumerate(keys.ANSWERS)},
            **(rolls if work.step.experiment else work.bench.actions(work.attempt.veiled)),
            **({BACK: work.cancel} if work.slow and work.busy else {}),
            keys.FORWARD: partial(self._forward, by_clicker=True),
            keys.BACKWARD: self._previous,
            keys.HOST: self._host,
        }

    def update(self, seconds: float) -> None:
        news, self._news_left = self._poll.news(seconds), self._news_left - seconds
        if isinstance(news, UserError):
            self.fault = news
        elif news:
            self._reload(news)
        if self.notebook.problem and not self._problem_told:
            self._problem_told = True
            self.window.report(f"Your answers could not be saved. {self.notebook.problem}")
        (self.ending or self.work).update(seconds)

    def draw(self, ui: Frame) -> None:
        if self.ending:
            self.ending.draw(ui)
            return
        _, body = screen_areas(ui)
        column, right = body.columns(self._column_width(body.width), FILL)
        banner, right = right.rows(banner_height(ui, right.width, self.fault), FILL, gap=Space.GAP)
        task, back, forward = _column_parts(column)
        self._page.draw(ui, task, right, self.work)
        if self.fault:
            draw_banner(ui, banner, self.fault)
        self._draw_buttons(ui, back, forward)
        self._draw_title(ui)
        self.work.bench.draw_over(ui)

    def _column_width(self, room: float) -> float:
        """The same at every step, and it gives way to the widest row of panels."""
        wanted = min(max(room * COLUMN_SHARE, USUAL_COLUMN), WIDEST_COLUMN)
        return max(NARROWEST_COLUMN, min(wanted, room - Space.GUTTER - panels_width(self.lesson.steps)))

    def _draw_title(self, ui: Frame) -> None:
        steps, end, reloaded = len(self.lesson.steps), title_end(ui), self._news_left > 0
        where = f"step {self.place + 1} of {steps}"
        where = f"Lesson {self.number} · {where}" if self.number else where.capitalize()
        before_link = end.trimmed(right=link_width(ui, HOST, keys.HOST) + Space.WIDE)
        marks = before_link.placed(min(STEP_MARK * steps, STEP_MARKS), STEP_MARK_HEIGHT, across="right")
        link(ui, HOST, keys.HOST, end.anchor("right"), self._host)
        note = f"{where} · reloaded" if reloaded else where
        screen_title(ui, self.lesson.scenario.title, note, self.window.back, marks.x - Space.MARGIN)
        for place, mark in enumerate(marks.equal_columns(steps, min(Space.TIGHT, marks.width / steps / 3))):
            ui.fill(mark, EDGE if place > self.place else RIGHT if reloaded else PLAYER)

    def _draw_buttons(self, ui: Frame, back: Box, forward: Box) -> None:
        work, attempt = self.work, self.attempt
        if waiting := work.slow and work.busy:
            button(ui, "cancel", back, "Cancel", work.cancel, hotkey=BACK)
        elif attempt.verdicts and not attempt.passed:
            button(ui, "show me", back, "Show me", work.show_me, hotkey=keys.HINT)
        else:
            button(ui, "previous", back, "Previous", self._previous, size=Type.LARGE, muted=not self.place)
        words = work.main_words or ("Next" if self.place + 1 < len(self.lesson.steps) else "Finish")
        primary_button(ui, "next", forward, words, self._forward, muted=waiting or (attempt.asking and not work.typing))
