"""A lesson: one step at a time, with its question on the left, and the real map and its charts on the right."""

from functools import partial

from pygame import FRect

from game.content.stock import names
from game.dials.setting import Value
from game.lessons.loading import find_lesson, load_lesson
from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui import keys
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, PLAYER, TEXT
from game.ui.kit.widgets import button, primary_button, screen_title
from game.ui.learn import charts
from game.ui.learn.attempt import Attempt
from game.ui.learn.captions import draw_captions
from game.ui.learn.column import draw_column
from game.ui.learn.lesson_stage import LessonStage

COLUMN = 432


class LessonScreen(Screen):
    def __init__(self, window: GameWindow, reference: str, rules: Ruleset | None = None) -> None:
        """`reference` is a stock name or number, or a path. It opens at the first step that is not done."""
        self.window, self.lesson, self.house_rules = window, load_lesson(reference, rules), rules
        path, stock = find_lesson(reference), names("lessons")
        self.number = next((n for n, name in enumerate(stock, 1) if find_lesson(name) == path), 0)
        self.name = stock[self.number - 1] if self.number else str(path.resolve())
        self.attempts: dict[int, Attempt] = {}
        self._judged: object = None
        self._open(max(0, window.progress.steps.get(self.name, 0)) % len(self.lesson.steps))

    def _open(self, place: int) -> None:
        if place not in self.attempts:
            self.attempts[place] = Attempt(self.lesson.scenario, self.lesson.steps[place])
        self.place, self.attempt = place, self.attempts[place]
        self.stage = LessonStage(self.attempt.scenario)
        if not self.attempt.veiled and self.attempt.step.stage == "volley":
            self.stage.fire()

    @property
    def ruleset(self) -> Ruleset:
        return self.attempt.scenario.rules

    def leave(self) -> None:
        for attempt in self.attempts.values():
            attempt.stop()

    def _guess(self, option: int) -> None:
        if self.attempt.veiled and (wording := self.attempt.wording) and option < len(wording.options):
            self.attempt.guess = option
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
            attempt.checked = attempt.moved
            self._play()
        elif attempt.passed:
            progress.steps[self.name] = max(progress.steps.get(self.name, 0), self.place + 1)
            self.window.keep(progress)
            if self.place + 1 < len(self.lesson.steps):
                self._open(self.place + 1)
            else:
                self._finish()

    def _finish(self) -> None:
        window, options = self.window, [("Close the lesson", self.window.back)]
        if 0 < self.number < len(names("lessons")):
            options.insert(
                0, ("Next lesson", lambda: window.go_instead(to.Lesson(str(self.number + 1), self.house_rules)))
            )
        window.open(
            Dialog("Lesson complete", f"{self.lesson.scenario.title}\n{self.lesson.scenario.description}", options)
        )

    def actions(self) -> Actions:
        answers = {action: partial(self._guess, option) for option, action in enumerate(keys.ANSWERS)}
        return {CONFIRM: self._forward, keys.FIRE: self._play, keys.HINT: self._show_me, **answers}

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.window.speaker)
        if (verdicts := self.attempt.verdicts) and verdicts is not self._judged:
            self._judged = verdicts
            self.window.speaker.play("success" if self.attempt.passed else "failure")

    def draw(self, ui: Frame) -> None:
        attempt, step, x = self.attempt, self.attempt.step, COLUMN + 28
        width, live = ui.width - x - 16, any(each.kind in ("dice", "bridge") for each in step.panels)
        tall = bool(step.panels) * (charts.HEIGHT if live else 336)
        floor = ui.height - 12 - tall - 38 * bool(step.note)
        draggable = not attempt.veiled and any(each.dial == "distance" for each in step.controls)
        self.stage.draw(
            ui,
            FRect(x, 80, width, floor - 152),
            step.stage == "map",
            partial(self._move, "distance") if draggable else None,
            not attempt.veiled,
        )
        draw_captions(ui, (x + 30, floor - 68, width - 60, 56), self.stage, step.stage, attempt.veiled)
        if step.stage != "map" and not attempt.veiled:
            words = "Fire again" if step.stage == "volley" else "Play it again" if self.stage.kind else "Play it"
            button(ui, "play", (x + width / 2 - 76, floor - 60, 152, 38), words, self._play, size=16, hotkey=keys.FIRE)
        ready = attempt.wording and attempt.page  # in that order, and both while the learner is still reading
        page = None if attempt.veiled or not ready else ready
        ui.text(page.note if page else "", (x + width / 2, floor + 14), 19, TEXT, align="centre", room=width)
        lower = x, ui.height - 12 - tall, width, tall
        charts.draw_panels(
            ui, lower, step.panels, page.charts if page else None, self.stage, "Predict first" * attempt.veiled
        )
        draw_column(ui, (16, 84, COLUMN, ui.height - 168), attempt, self._guess, self._move)
        self._draw_way(ui)

    def _draw_way(self, ui: Frame) -> None:
        attempt, steps, y = self.attempt, len(self.lesson.steps), ui.height - 72
        where = f"{f'Lesson {self.number} · s' if self.number else 'S'}tep {self.place + 1} of {steps}"
        left = screen_title(ui, self.lesson.scenario.title, where, self.window.back, 1000)
        pitch = min(47, 300 / steps)
        for place in range(steps):
            ui.fill((left - 24 - (steps - place) * pitch, 40, pitch - 4, 5), PLAYER if place <= self.place else EDGE)
        if attempt.step.goals and attempt.verdicts and not attempt.passed:
            button(ui, "show me", (16, y, 130, 60), "Show me", self._show_me, size=16, hotkey=keys.HINT)
        else:
            button(
                ui,
                "previous",
                (16, y, 130, 60),
                "Previous",
                partial(self._open, max(0, self.place - 1)),
                size=17,
                muted=not self.place,
            )
        words = "Check" if attempt.step.goals and not attempt.passed else "Next" if self.place + 1 < steps else "Finish"
        waiting = attempt.checked is not None and attempt.verdicts is None
        primary_button(
            ui,
            "next",
            (156, y, COLUMN - 140, 60),
            "Judging…" if waiting else words,
            self._forward,
            muted=attempt.veiled or waiting,
        )
