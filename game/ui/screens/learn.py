"""The way into the first battle, the lessons and the sandbox, with what has been done of them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.captains import HUMAN
from game.chronicle import Chronicle
from game.content.loading import lesson_outline, load_scenario
from game.content.scenarios import Overrides
from game.content.stock import names
from game.match import fresh_seed
from game.rules.ruleset import Ruleset
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.canvas import Box
from game.ui.art.ship import Ship, draw_ship
from game.ui.controls import ENTER, Frame
from game.ui.screens import first_battle
from game.ui.screens.battle import BattleScreen
from game.ui.screens.lesson import LessonScreen
from game.ui.screens.sandbox import SandboxScreen
from game.ui.screens.screen import Screen
from game.ui.theme import EDGE, MUTED, PANEL, PLAYER, RIGHT, TEXT, mix
from game.ui.widgets import heading, primary_button, screen_title, section_bar
from game.ui.window import Window


class Entry(NamedTuple):
    mark: str
    title: str
    words: str
    name: str
    steps: int
    screen: Callable[[], Screen]


class LearnScreen(Screen):
    def __init__(self, window: Window, rules: Ruleset | None = None) -> None:
        self.window, self.rules = window, rules
        words = "A guided duel on the real battle screen, one idea at a time."
        self.course = [
            Entry(
                "Start here",
                "Your first battle",
                words,
                first_battle.NAME,
                1,
                partial(first_battle.FirstBattle, window),
            )
        ]
        for number, name in enumerate(names("lessons"), 1):
            title, words, steps = lesson_outline(name)
            self.course.append(
                Entry(f"Lesson {number}", title, words, name, steps, partial(LessonScreen, window, name, rules))
            )
        self.extras = [
            Entry(
                "Put it to use", "Face the cadet", "A real duel: your beams against its missiles.", "", 0, self._cadet
            ),
            Entry(
                "Experiment",
                "Range sandbox",
                "Any two ships: drag them, refit them, and fire.",
                "",
                0,
                partial(SandboxScreen, window, rules),
            ),
        ]

    @property
    def ruleset(self) -> Ruleset | None:
        return self.rules

    def _cadet(self) -> Screen:
        duel = load_scenario("beam-and-missile", Overrides(self.rules, captains=(HUMAN, "cadet"), stretch=True))
        return BattleScreen(self.window, Chronicle(duel, fresh_seed()))

    def _done(self, entry: Entry) -> int:
        return max(0, min(entry.steps, self.window.progress.steps.get(entry.name, 0)))

    @property
    def _next(self) -> Entry:
        return next((each for each in self.course if self._done(each) < each.steps), self.extras[0])

    def _open(self, entry: Entry) -> None:
        self.window.push(entry.screen())

    def key(self, event: pygame.Event) -> bool:
        if event.key in ENTER:
            self._open(self._next)
        return event.key in ENTER

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        done = sum(self._done(each) == each.steps for each in self.course)
        screen_title(
            ui,
            "Learn",
            f"{done} of {len(self.course)} done" + (f" · under {self.rules.name}" if self.rules else ""),
            self.window.back,
        )
        wide, tall = (ui.width - 20) / 4, (ui.height - 92) / 4
        for place, entry in enumerate([*self.course, *self.extras]):
            self._draw_entry(ui, (16 + place % 4 * wide, 88 + place // 4 * tall, wide - 12, tall - 12), entry)
        x, y = 16 + 2 * wide, 88 + 3 * tall
        for side in (0, 1):
            draw_ship(
                ui,
                Ship(side, "medium", Vector2(x - wide * (0.74 - 0.5 * side), y + tall / 2 - 6), 180 * side, 150),
                ui.clock,
            )
        ui.text(f"Up next: {self._next.title}", (x + 2 * wide - 12, y + tall - 104), 21, TEXT, "strong", "right")
        primary_button(
            ui,
            "go on",
            (x + wide, y + tall - 80, wide - 12, 68),
            "Go on" if done else "Start",
            partial(self._open, self._next),
        )

    def _draw_entry(self, ui: Frame, box: Box, entry: Entry) -> None:
        (x, y, width, height), done = box, self._done(entry)
        lit = ui.zone(entry.name or entry.title.lower(), box, partial(self._open, entry)) or entry is self._next
        ui.panel(box, mix(PANEL, PLAYER, 0.08 * lit), PLAYER if lit else EDGE)
        heading(ui, entry.mark, (x + 18, y + 24), PLAYER)
        ui.text(entry.title, (x + 18, y + 54), 21, TEXT, "heading", room=width - 36)
        ui.paragraph(entry.words, (x + 18, y + 88), width - 36, 17, MUTED, most=3)
        if entry.steps:
            finished = done == entry.steps
            section_bar(
                ui,
                (x + 18, y + height - 24, width - 130, 6),
                entry.steps,
                done / entry.steps,
                RIGHT if finished else PLAYER,
            )
            ui.text(
                "done" if finished else f"{done} of {entry.steps}",
                (x + width - 18, y + height - 22),
                15,
                RIGHT if finished else MUTED,
                "strong",
                "right",
            )
