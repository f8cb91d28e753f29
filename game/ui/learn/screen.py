"""The way into the first battle, the lessons and the sandbox, with what has been done of them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.captains.names import HUMAN
from game.content.loading import load_scenario
from game.content.scenarios import Overrides
from game.content.stock import names
from game.host.host import Host
from game.host.match import fresh_seed
from game.lessons.loading import lesson_outline
from game.rules.ruleset import Ruleset
from game.ui import destinations as to
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.ship import Ship, draw_ship
from game.ui.game_window import GameWindow
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, RIGHT, TEXT, mix
from game.ui.kit.widgets import heading, primary_button, screen_title, section_bar


class Entry(NamedTuple):
    mark: str
    title: str
    words: str
    name: str
    steps: int
    destination: Callable[[], to.Destination]


class LearnScreen(Screen):
    def __init__(self, window: GameWindow, rules: Ruleset | None = None) -> None:
        self.window, self.rules = window, rules
        words = "A guided duel on the real battle screen, one idea at a time."
        self.course = [
            Entry(
                "Start here",
                "Your first battle",
                words,
                to.FIRST_BATTLE,
                1,
                to.FirstBattle,
            )
        ]
        for number, name in enumerate(names("lessons"), 1):
            title, words, steps = lesson_outline(name)
            self.course.append(Entry(f"Lesson {number}", title, words, name, steps, partial(to.Lesson, name, rules)))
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
                partial(to.Sandbox, rules),
            ),
        ]

    @property
    def ruleset(self) -> Ruleset | None:
        return self.rules

    def _cadet(self) -> to.Battle:
        duel = load_scenario("beam-and-missile", Overrides(self.rules, captains=(HUMAN, "cadet"), stretch=True))
        return to.Battle(Host(duel, fresh_seed()))

    def _done(self, entry: Entry) -> int:
        return max(0, min(entry.steps, self.window.progress.steps.get(entry.name, 0)))

    @property
    def _next(self) -> Entry:
        return next((each for each in self.course if self._done(each) < each.steps), self.extras[0])

    def _open(self, entry: Entry) -> None:
        self.window.go(entry.destination())

    def actions(self) -> Actions:
        return {CONFIRM: partial(self._open, self._next)}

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

    def _draw_entry(self, ui: Frame, box: Bounds, entry: Entry) -> None:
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
