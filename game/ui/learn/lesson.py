"""A lesson: one step at a time, with its question on the left, and the real map and its charts on the right."""

from collections.abc import Sequence
from functools import partial

from game.content.stock import names
from game.dials.setting import Value
from game.lessons.loading import find_lesson, load_lesson
from game.lessons.workings import Workings
from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.help import KEYS_TAB, Help
from game.ui.common.neighbours import place_beside
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, PLAYER, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, primary_button, screen_areas, screen_title, title_end
from game.ui.learn import captions
from game.ui.learn.attempt import Attempt
from game.ui.learn.column import draw_column
from game.ui.learn.lesson_stage import LessonStage
from game.ui.learn.panels import draw_panels, least_width
from game.ui.stage import scripts
from game.ui.stage.delay import draw_delay
from game.ui.stage.spotlight import Spotlight

COLUMN_SHARE, NARROWEST_COLUMN, USUAL_COLUMN, WIDEST_COLUMN = 0.275, 284, 400, 560
CHART_SHARE, DICE_SHARE, TALLEST_PANELS = 0.41, 0.35, 460
"""Of the height, for the panels."""
NOTE_ROW, CAPTION, PLAY_BUTTON, PREVIOUS_BUTTON = 34, 430, 152, 130
BUTTONS_ABREAST = 360
"""The narrowest column that holds both buttons in one row."""
STEP_MARK, STEP_MARK_HEIGHT, STEP_MARKS = 47, 5, 200


def _column_parts(column: Box) -> list[Box]:
    """The task, the way back and the way forward."""
    if column.width < BUTTONS_ABREAST:
        return column.rows(FILL, Height.SMALL_BUTTON, Height.LARGE_BUTTON, gap=Space.GAP)
    task, buttons = column.rows(FILL, Height.PRIMARY_BUTTON, gap=Space.GAP)
    return [task, *buttons.columns(PREVIOUS_BUTTON, FILL, gap=Space.GAP)]


class _Completion(Dialog):
    """A clicker goes on from it, or back into the lesson."""

    def __init__(self, words: str, options: Sequence[tuple[str, Callback]], close: Callback) -> None:
        super().__init__("Lesson complete", words, options)
        self.close = close

    def actions(self) -> Actions:
        onward = dict.fromkeys((CONFIRM, keys.FORWARD, keys.NEXT_BATTLE), self.options[0][1])
        return {**onward, keys.BACKWARD: self.close}


class LessonScreen(Screen):
    def __init__(self, window: GameWindow, reference: str, rules: Ruleset | None = None) -> None:
        """`reference` is a stock name or number, or a path. It opens at the first step that is not done."""
        self.window, self.lesson, self.house_rules = window, load_lesson(reference, rules), rules
        path, stock = find_lesson(reference), names("lessons")
        self.number = next((n for n, name in enumerate(stock, 1) if find_lesson(name) == path), 0)
        self.name = stock[self.number - 1] if self.number else str(path.resolve())
        self.attempts: dict[int, Attempt] = {}
        self._judged: object = None
        self.spotlight = Spotlight()
        self._open(max(0, window.progress.steps.get(self.name, 0)) % len(self.lesson.steps))

    def _open(self, place: int) -> None:
        if place not in self.attempts:
            self.attempts[place] = Attempt(Workings(self.lesson.scenario, self.lesson.steps[place]))
        self.place, self.attempt = place, self.attempts[place]
        self.stage = LessonStage(self.attempt.scenario, self.spotlight)
        if not self.attempt.veiled and self.attempt.step.stage == "volley":
            self.stage.fire()

    @property
    def ruleset(self) -> Ruleset:
        return self.attempt.scenario.rules

    def leave(self) -> None:
        for attempt in self.attempts.values():
            attempt.stop()

    def _guess(self, option: int) -> None:
        if self.attempt.veiled and (wording := self.attempt.card) and option < len(wording.options):
            self.attempt.answer(option)
            self.window.speaker.play("success" if option in wording.right else "failure")
            self._play(first=True)

    def _move(self, dial: str, value: Value) -> None:
        self.attempt.move(dial, value)
        self.stage.show(self.attempt.scenario)
        if self.attempt.step.stage == "volley":
            self.stage.fire()

    def _play(self, first: bool = False) -> None:
        step = self.attempt.step
        if step.stage == "volley" and not self.attempt.veiled:
            self.stage.fire()
        elif step.stage == "turns" and not self.attempt.veiled:
            self.stage.play(step.turns, first and any(each.kind == "bridge" for each in step.panels))

    def _show_me(self) -> None:
        for dial, value in (self.attempt.solutions or [()])[0]:
            self._move(dial, value)

    def _forward(self) -> None:
        attempt, progress = self.attempt, self.window.progress
        if attempt.step.goals and not attempt.passed:
            attempt.check()
            self._play()
        elif attempt.passed:
            progress.steps[self.name] = max(progress.steps.get(self.name, 0), self.place + 1)
            self.window.keep(progress)
            if self.place + 1 < len(self.lesson.steps):
                self._open(self.place + 1)
            else:
                self._finish()

    def _click_forward(self) -> None:
        """As the main button, but a clicker cannot answer: so it reveals an answer, and solves a challenge."""
        attempt = self.attempt
        if attempt.veiled:
            attempt.answer(None)
            self._play(first=True)
        elif attempt.checked is None or attempt.passed:
            self._forward()
        elif attempt.verdicts:
            self._show_me()
            self._forward()

    def _previous(self) -> None:
        self._open(max(0, self.place - 1))

    def _change_lesson(self, step: int) -> None:
        """Round the stock lessons. From one's own, it is to the first or the last."""
        stock = names("lessons")
        self.window.go_instead(to.Lesson(stock[place_beside(stock, self.name, step)], self.house_rules))

    def _finish(self) -> None:
        scenario, options = self.lesson.scenario, [("Close the lesson", self.window.back)]
        if 0 < self.number < len(names("lessons")):
            options.insert(0, ("Next lesson", partial(self._change_lesson, 1)))
        self.window.open(_Completion(f"{scenario.title}\n{scenario.description}", options, self.window.close))

    def actions(self) -> Actions:
        return {
            CONFIRM: self._forward,
            keys.FIRE: self._play,
            keys.HINT: self._show_me,
            keys.HELP: lambda: self.window.open(Help(self.ruleset, self.window.close, KEYS_TAB)),
            **{action: partial(self._guess, option) for option, action in enumerate(keys.ANSWERS)},
            **self.stage.actions(self._play),
            keys.FORWARD: self._click_forward,
            keys.BACKWARD: self._previous,
            keys.NEXT_BATTLE: partial(self._change_lesson, 1),
            keys.NEXT_BATTLE.with_shift: partial(self._change_lesson, -1),
        }

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.window.speaker)
        if (verdicts := self.attempt.verdicts) and verdicts is not self._judged:
            self._judged = verdicts
            self.window.speaker.play("success" if self.attempt.passed else "failure")

    def draw(self, ui: Frame) -> None:
        step, (_, body) = self.attempt.step, screen_areas(ui)
        column, right = body.columns(self._column_width(body.width), FILL)
        stage, ships, note, panels = right.rows(
            FILL, captions.HEIGHT, NOTE_ROW if step.note else Space.GAP, self._panels_height(body.height), gap=0
        )
        self._draw_stage(ui, stage, ships)
        self._draw_page(ui, note, panels)
        task, back, forward = _column_parts(column)
        draw_column(ui, task, self.attempt, self._guess, self._move)
        self._draw_title(ui)
        self._draw_buttons(ui, back, forward)
        draw_delay(ui, self.stage.pacer)
        self.stage.draw_spotlight(ui)

    def _column_width(self, room: float) -> float:
        """The same at every step, and it gives way to the widest row of panels."""
        wanted = min(max(room * COLUMN_SHARE, USUAL_COLUMN), WIDEST_COLUMN)
        spare = room - Space.GUTTER - max(least_width(step.panels) for step in self.lesson.steps)
        return max(NARROWEST_COLUMN, min(wanted, spare))

    def _panels_height(self, room: float) -> float:
        kinds = {panel.kind for panel in self.attempt.step.panels}
        if not kinds:
            return 0
        share = DICE_SHARE if kinds & {"dice", "bridge"} else CHART_SHARE
        return min(max(room * share, scripts.LEAST_HEIGHT), TALLEST_PANELS)

    def _draw_stage(self, ui: Frame, arena: Box, beneath: Box) -> None:
        step, veiled = self.attempt.step, self.attempt.veiled
        draggable = not veiled and any(each.dial == "distance" for each in step.controls)
        drag = partial(self._move, "distance") if draggable else None
        self.stage.draw(ui, arena, step.stage == "map", drag, labelled=not veiled)
        playable = step.stage != "map"
        first, play, second = beneath.columns(FILL, PLAY_BUTTON if playable else 0, FILL, gap=Space.TIGHT)
        for side, box in enumerate((first, second)):
            captions.draw_caption(ui, box.placed(CAPTION), self.stage, side, step.stage, veiled)
        if playable and not veiled:
            words = "Play it again" if self.stage.kind else "Play it"
            if step.stage == "volley":
                words = "Fire again"
            cell = play.placed(height=Height.BUTTON).moved(down=-Space.HAIR)
            button(ui, "play", cell, words, self._play, size=Type.CONTROL, hotkey=keys.FIRE)

    def _draw_page(self, ui: Frame, note: Box, panels: Box) -> None:
        attempt = self.attempt
        ready = attempt.card and attempt.page  # in that order, and both while the learner is still reading
        page = None if attempt.veiled or not ready else ready
        if page:
            size = size_that_fits(ui, [page.note], note.width, Type.LEAD)
            ui.label(page.note, note.trimmed(bottom=Space.TIGHT), size, TEXT, align="centre")
        draw_panels(ui, panels, attempt.step.panels, page.charts if page else None, self.stage, attempt.veiled)

    def _draw_title(self, ui: Frame) -> None:
        steps = len(self.lesson.steps)
        where = f"step {self.place + 1} of {steps}"
        where = f"Lesson {self.number} · {where}" if self.number else where.capitalize()
        marks = title_end(ui).placed(min(STEP_MARK * steps, STEP_MARKS), STEP_MARK_HEIGHT, across="right")
        screen_title(ui, self.lesson.scenario.title, where, self.window.back, marks.x - Space.MARGIN)
        for place, mark in enumerate(marks.equal_columns(steps, Space.TIGHT)):
            ui.fill(mark, PLAYER if place <= self.place else EDGE)

    def _draw_buttons(self, ui: Frame, back: Box, forward: Box) -> None:
        attempt = self.attempt
        unmet = bool(attempt.step.goals) and not attempt.passed
        if unmet and attempt.verdicts:
            button(ui, "show me", back, "Show me", self._show_me, hotkey=keys.HINT)
        else:
            button(ui, "previous", back, "Previous", self._previous, size=Type.LARGE, muted=not self.place)
        waiting = attempt.checked is not None and attempt.verdicts is None
        if waiting:
            words = "Judging…"
        elif unmet:
            words = "Check"
        else:
            words = "Next" if self.place + 1 < len(self.lesson.steps) else "Finish"
        primary_button(ui, "next", forward, words, self._forward, muted=attempt.veiled or waiting)
