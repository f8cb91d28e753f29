"""The end of a lesson: the way that was flown through its questions, and what to look at again."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game import limits
from game.lessons.lesson import Lesson
from game.lessons.notebook import Notebook
from game.lessons.reports.findings import Findings, Idea, findings_of
from game.text import counted
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.vista import Planet, Vista, draw_vista
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.prompt import draw_field
from game.ui.kit.text_entry import TextEntry
from game.ui.kit.theme import EDGE, ENEMY, GOLD, MUTED, PANEL, RIGHT, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, heading, link, primary_button, screen_areas
from game.ui.learn.flight import draw_flight

HARBOUR = Vista(
    (((0.74, 0.3), 0.2, (96, 58, 30)), ((0.45, 0.42), 0.3, (12, 58, 92)), ((0.1, 0.2), 0.22, (44, 26, 88))),
    Planet((0.95, 0.58), 0.27, (20, 52, 78), (128, 170, 172), (110, 190, 230)),
    (0.76, 0.22),
    29,
)
TITLE, CARDS, MOST_CARDS, WIDEST_CARD = 56, 176, 3, 620
NAME_FIELD, REPORT_BUTTON, MAIN_BUTTON = 320, 220, 290


class Ways(NamedTuple):
    next_lesson: Callback | None
    to_step: Callable[[int], object]


class Ending:
    def __init__(self, window: GameWindow, lesson: Lesson, number: int, notebook: Notebook, ways: Ways) -> None:
        self.window, self.lesson, self.number, self.notebook, self.ways = window, lesson, number, notebook, ways
        self.entry, self.naming, self.age = TextEntry(notebook.name, limits.TYPED_NAME), False, 0.0
        self._found = findings_of(notebook.report)
        self._onward = ways.next_lesson or window.back

    @property
    def found(self) -> Findings:
        if self._found.report is not (report := self.notebook.report):
            self._found = findings_of(report)
        return self._found

    def _name(self) -> None:
        self.entry, self.naming = TextEntry(self.notebook.name, limits.TYPED_NAME), True
        self.window.controls.focus = None

    def sign(self) -> None:
        if self.naming:
            self.naming = False
            self.notebook.sign(" ".join(unicodedata.normalize("NFC", self.entry.text).split()))

    def _report(self) -> None:
        self.sign()
        self.notebook.wait()
        if self.notebook.problem:
            self.window.report(f"Your report could not be saved. {self.notebook.problem}")
        elif self.notebook.path:
            self.window.go(to.Reports(self.notebook.path))

    def _to_step(self, place: int) -> None:
        self.sign()
        self.ways.to_step(place)

    def actions(self) -> Actions:
        clicker: Actions = {
            keys.FORWARD: self._onward,
            keys.BACKWARD: partial(self._to_step, len(self.lesson.steps) - 1),
        }
        if self.naming:
            return {**clicker, CONFIRM: self.sign, BACK: self.sign}
        kept = {keys.OWN_REPORT: self._report, keys.OWN_NAME: self._name} if self._has_report else {}
        return {**clicker, **kept, CONFIRM: self._onward}

    @property
    def _has_report(self) -> bool:
        return bool(self.found.questions or self.found.trials)

    def update(self, seconds: float) -> None:
        self.age += seconds

    def draw(self, ui: Frame) -> None:
        draw_vista(ui, HARBOUR)
        top, body = screen_areas(ui)
        title, score, flight, cards, buttons = body.inset(Space.WIDE, 0).rows(
            TITLE, Height.BUTTON, FILL, CARDS, Height.PRIMARY_BUTTON, gap=Space.GUTTER
        )
        draw_flight(ui, flight, self.lesson, self.found, self.age, self._to_step)
        done = f"Lesson {self.number} complete" if self.number else "Lesson complete"
        ui.text(done.upper(), (title.x, top.bottom - Space.GAP), Type.HEADING, GOLD, "heading")
        name = self.lesson.scenario.title.upper()
        ui.label(name, title, size_that_fits(ui, [name], title.width, TITLE, "heading"), TEXT, "heading")
        self._draw_score(ui, score)
        self._draw_ideas(ui, cards)
        self._draw_buttons(ui, buttons)
        link(ui, "Back", BACK, top.anchor("right"), self.window.back)

    def _draw_score(self, ui: Frame, box: Box) -> None:
        right, rolls = self.found.right, sum(each.hits.of for each in self.found.trials)
        spans = [(f"{right.some} of {right.of}", RIGHT), (" right at the first try", TEXT)] if right.of else []
        spans = spans or [("No answers were given this time", TEXT)]
        spans += [(f"  ·  {counted(rolls, 'roll')} made", MUTED)] * bool(rolls)
        ui.spans(spans, box.anchor("left"), Type.TITLE, "strong")

    def _draw_ideas(self, ui: Frame, box: Box) -> None:
        missed = self.found.missed
        ideas = missed or self.found.ideas
        title, row = box.rows(Height.LINE, FILL, gap=Space.TIGHT)
        if not ideas:
            ui.prose(self.lesson.scenario.description, row._replace(width=row.width * 0.7), Type.SUBTITLE)
            return
        shown, words = ideas[:MOST_CARDS], "Look at these again" if missed[1:] else "Look at this again"
        more = f" · {len(ideas) - len(shown)} more in your report" * (len(ideas) > len(shown))
        words = (words if missed else "What you have shown") + more
        ui.label(words.upper(), title, Type.CONTROL, ENEMY if missed else RIGHT, "heading")
        cells = row.placed(WIDEST_CARD * len(shown), across="left").equal_columns(len(shown))
        for idea, cell in zip(shown, cells, strict=True):
            self._draw_idea(ui, cell, idea)

    def _draw_idea(self, ui: Frame, box: Box, idea: Idea) -> None:
        asked, colour = idea.questions[0], ENEMY if idea.missed else RIGHT
        lit = ui.zone(f"idea {asked.step}", box, partial(self._to_step, asked.step - 1))
        ui.panel(box, mix(PANEL, colour, 0.1) if lit else PANEL, colour if lit else EDGE)
        step, name, rest = box.inset(Space.MARGIN, Space.GAP).rows(
            Height.LINE, Height.SMALL_BUTTON, FILL, gap=Space.HAIR
        )
        heading(ui, f"Step {asked.step}", step.anchor("left"), colour)
        ui.label(idea.name, name, size_that_fits(ui, [idea.name], name.width, Type.SUBTITLE, "strong"), TEXT, "strong")
        mistake = asked.mistake
        said, words = "", asked.text
        if mistake:
            yours, answer = ("You tried", "Try") if asked.kind == "challenge" else ("You said", "The answer is")
            said, words = f"{yours}: {mistake.given.rstrip('.')}. ", mistake.why or f"{answer}: {asked.answer}"
        if ui.prose_height(said + words, rest.width, Type.BODY) <= rest.height:
            words = said + words
        sizes = range(Type.HEADING, Type.LABEL, -1)
        size = next((each for each in sizes if ui.prose_height(words, rest.width, each) <= rest.height), Type.LABEL)
        ui.prose(words, rest, size, MUTED)

    def _draw_buttons(self, ui: Frame, row: Box) -> None:
        name, report, _, onward = row.columns(NAME_FIELD, REPORT_BUTTON, FILL, MAIN_BUTTON)
        if self.naming:
            primary_button(ui, "next", onward, "Keep the name", self.sign)
            draw_field(ui, name, self.entry)
        else:
            primary_button(ui, "next", onward, "Next lesson" if self.ways.next_lesson else "Close", self._onward)
        if self._has_report and not self.naming:
            words = self.notebook.name or "Add your name, if you like"
            button(ui, "name", name, words, self._name, size=Type.LARGE, hotkey=keys.OWN_NAME)
        if self._has_report:
            key = None if self.naming else keys.OWN_REPORT
            button(ui, "report", report, "Your report", self._report, size=Type.LARGE, hotkey=key)
