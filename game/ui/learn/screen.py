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
from game.ui.art.models import usual_model
from game.ui.art.ship import Ship, draw_ship
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, RIGHT, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, primary_button, screen_areas, screen_title, section_bar

COLUMNS, LARGEST_COURSE = 4, (1900, 1040)
MARK_ROW, PROGRESS_BAR, PROGRESS_FIGURE = 20, 6, 72
SHIP_LENGTH = 150


class Entry(NamedTuple):
    mark: str
    title: str
    words: str
    name: str
    steps: int
    destination: Callable[[], to.Destination]


def _card_rows(card: Box) -> list[Box]:
    """For its mark, its title, its words and its progress."""
    return card.inset(Space.MARGIN, Space.GUTTER).rows(MARK_ROW, Height.SMALL_BUTTON, FILL, MARK_ROW, gap=0)


def _type_sizes(ui: Frame, card: Box, entries: list[Entry]) -> tuple[int, int]:
    """The largest for titles, and for words, that suit every card."""
    _, title, words, _ = _card_rows(card)
    title_size = size_that_fits(ui, [each.title for each in entries], title.width, Type.HEADING, "heading")
    for size in range(min(Type.LARGE, title_size - 1), Type.LABEL, -1):
        if all(ui.prose_height(each.words, words.width, size) <= words.height for each in entries):
            return title_size, size
    return title_size, Type.LABEL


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
        note = f"{done} of {len(self.course)} done"
        if self.rules:
            note += f" · under {self.rules.name}"
        screen_title(ui, "Learn", note, self.window.back)
        entries, (_, body) = [*self.course, *self.extras], screen_areas(ui)
        cells = body.placed(*LARGEST_COURSE).grid(COLUMNS, (len(entries) + 1) // COLUMNS + 1)
        sizes = _type_sizes(ui, cells[0], entries)
        for entry, cell in zip(entries, cells, strict=False):
            self._draw_entry(ui, cell, entry, *sizes)
        *free, last = [cell for cell in cells[len(entries) :] if cell.y == cells[-1].y]
        self._draw_ships(ui, last.between(free[0].x, free[-1].right))
        _, up_next, go_on = last.rows(FILL, Height.ROW, Height.PRIMARY_BUTTON, gap=Space.GAP)
        words = f"Up next: {self._next.title}"
        ui.label(
            words, up_next, size_that_fits(ui, [words], up_next.width, Type.HEADING, "strong"), TEXT, "strong", "right"
        )
        primary_button(ui, "go on", go_on, "Go on" if done else "Start", partial(self._open, self._next))

    def _draw_ships(self, ui: Frame, box: Box) -> None:
        length = min(SHIP_LENGTH, box.height * 0.8, box.width / 3)
        for side, half in enumerate(box.placed(3 * length).equal_columns(2)):
            draw_ship(ui, Ship(usual_model(side, "medium"), Vector2(half.centre), 180 * side, length), ui.clock)

    def _draw_entry(self, ui: Frame, box: Box, entry: Entry, title_size: int, words_size: int) -> None:
        lit = ui.zone(entry.name or entry.title.lower(), box, partial(self._open, entry)) or entry is self._next
        ui.panel(box, mix(PANEL, PLAYER, 0.08) if lit else PANEL, PLAYER if lit else EDGE)
        mark, title, words, progress = _card_rows(box)
        heading(ui, entry.mark, mark.anchor("left"), PLAYER)
        ui.label(entry.title, title, title_size, TEXT, "heading")
        ui.prose(entry.words, words, words_size, MUTED)
        if entry.steps:
            self._draw_progress(ui, progress, entry)

    def _draw_progress(self, ui: Frame, row: Box, entry: Entry) -> None:
        done, (bar, figure) = self._done(entry), row.columns(FILL, PROGRESS_FIGURE, gap=0)
        finished = done == entry.steps
        section_bar(ui, bar.placed(height=PROGRESS_BAR), entry.steps, done / entry.steps, RIGHT if finished else PLAYER)
        words = "done" if finished else f"{done} of {entry.steps}"
        ui.label(words, figure, Type.BODY, RIGHT if finished else MUTED, "strong", "right")
