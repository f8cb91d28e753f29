"""Who answered what: a row for each student, and a column for each question."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from game.lessons.reports import wording
from game.lessons.reports.bars import Bar, bars_of, letter_of
from game.lessons.reports.findings import Asked, Findings, Score
from game.lessons.reports.report import Response
from game.ui import keys
from game.ui.kit.controls import Callback, Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import ENEMY, MUTED, PANEL, PLAYER, RAISED, RIGHT, TEXT, Colour, mix
from game.ui.kit.widgets import button, heading, says, scrollbar, titled_panel
from game.ui.learn.reports.marks import ink_of

NAME, SCORE, NAMES_BUTTON, SCROLLBAR, MARK, WORDY, ROOMY = 180, 76, 164, 8, 5, 84, 44
ROWS_A_NOTCH, FEWEST_LETTERS, MOST_LETTERS = 3, 6, 60


def _draw_cell(ui: Frame, box: Box, asked: Asked, bars: list[Bar], response: Response | None) -> None:
    if response is None:
        ui.label("–", box, Type.SMALL, MUTED, align="centre")
        return
    ink, wordy = (RIGHT if response.right else ENEMY) if asked.counts else MUTED, box.width > WORDY
    ui.fill(box.inset(1), mix(PANEL, ink, 0.08 if response.right else 0.2))
    words = response.given if wordy else "" if response.right else letter_of(bars, response)
    inside = box.inset(Space.GAP, 0) if wordy else box.placed(2 * MARK + (Type.LABEL + 1) * bool(words))
    if asked.counts:
        icon(
            ui,
            "tick" if response.right else "cross",
            (inside.x + MARK, box.centre_y),
            ink,
            MARK - (not wordy and bool(words)),
        )
    if wordy:
        ui.label(words, inside.trimmed(left=2 * MARK + Space.GAP), Type.BODY, TEXT)
    elif words:
        ui.label(words, inside, Type.LABEL, TEXT, "strong", "right")


def _draw_rows(ui: Frame, rows: list[tuple[Score, Box]], steps: list[tuple[Asked, Box]], ink: Colour) -> None:
    bars = [bars_of(asked) for asked, _ in steps]
    for place, ((learner, right), row) in enumerate(rows):
        if place % 2:
            ui.fill(row, mix(PANEL, RAISED, 0.7))
        name, score, _ = row.columns(NAME, SCORE, FILL, gap=0)
        ui.label(learner.name, name.trimmed(left=Space.GAP), colour=ink)
        ui.label(wording.out_of(right) if right.of else "–", score, face="strong", align="centre")
        for (asked, column), its_bars in zip(steps, bars, strict=True):
            _draw_cell(ui, row.between(column.x, column.right), asked, its_bars, asked.first.get(learner.id))


def _widths(head: Box, found: Findings) -> list[Fill]:
    """Where there is room for words, the longer answers get more of it."""
    even = (head.width - NAME - SCORE - Space.MARGIN) / len(found.questions)
    longest = (max(len(each.given) for each in asked.answers) for asked in found.questions)
    return [Fill(min(MOST_LETTERS, letters + FEWEST_LETTERS), min(even, WORDY + 1)) for letters in longest]


class Grid:
    def __init__(self, show: Callable[[int], object], flip_names: Callback) -> None:
        """`show` is told the step whose heading is chosen."""
        self.first, self.seen, self._total = 0, 1, 0
        """In rows."""
        self._show, self._flip_names = show, flip_names

    def scroll(self, rows: float) -> None:
        self.first = max(0, min(self.first + round(rows), self._total - self.seen))

    def draw(self, ui: Frame, box: Box, found: Findings, names: bool) -> None:
        inside = titled_panel(ui, box, "Who answered what", PLAYER, wording.MARKING)
        head, body, foot = inside.rows(Height.SMALL_BUTTON, FILL, Height.ROW, gap=Space.TIGHT)
        self.seen, self._total = body.holds(Height.ROW), len(found.scores)
        self.scroll(0)
        name, score, *columns, track = head.columns(NAME, SCORE, *_widths(head, found), Space.MARGIN, gap=0)
        self._draw_head(ui, name, columns, found, names)
        heading(ui, "Right", score.centre, align="centre")
        rows = list(
            zip(found.scores[self.first :], body.between(body.x, track.x).equal_rows(self.seen, 0), strict=False)
        )
        steps = list(zip(found.questions, columns, strict=True))
        ui.keep("grid", body, (found, self.first), partial(_draw_rows, ui, rows, steps, TEXT if names else MUTED))
        self._draw_foot(ui, foot, columns, found)
        self._declare_cell(ui, rows, steps)
        ui.zone("grid", body, scroll=lambda steps: self.scroll(-steps * ROWS_A_NOTCH))
        track = body.between(track.x, track.right)
        ui.zone("scrollbar", track, click=partial(self._slide, track), drag=lambda at, _: self._slide(track, at))
        scrollbar(ui, track.placed(SCROLLBAR, across="right"), self.first, self.seen, self._total)

    def _slide(self, track: Box, to: Vector2) -> None:
        self.scroll((to.y - track.y) / track.height * self._total - self.seen / 2 - self.first)

    def _draw_head(self, ui: Frame, name: Box, columns: Sequence[Box], found: Findings, names: bool) -> None:
        words = "Hide names" if names else "Show names"
        button(ui, "names", name.placed(NAMES_BUTTON, across="left"), words, self._flip_names, hotkey=keys.SHOW_NAMES)
        for asked, column in zip(found.questions, columns, strict=True):
            words = f"Step {asked.step}" if column.width > WORDY else str(asked.step)
            show, tip = partial(self._show, asked.step), says(wording.place_of(asked), asked.text)
            button(ui, f"step {asked.step}", column.inset(1, 0), words, show, size=Type.SMALL, tip=tip)

    def _draw_foot(self, ui: Frame, foot: Box, columns: Sequence[Box], found: Findings) -> None:
        rows = f"{self.first + 1}–{min(self.first + self.seen, self._total)} of {self._total} students"
        ui.label(rows, foot.between(foot.x + Space.GAP, foot.x + NAME), Type.SMALL, MUTED)
        ui.label(str(found.right), foot.between(foot.x + NAME, foot.x + NAME + SCORE), face="strong", align="centre")
        for asked, column in zip(found.questions, columns, strict=True):
            share = str(asked.right) if column.width > ROOMY else str(asked.right).strip("%<>")
            ink = ink_of(asked.missed) if asked.counts else MUTED
            ui.label(share, foot.between(column.x, column.right), Type.SMALL, ink, "strong", "centre")

    def _declare_cell(self, ui: Frame, rows: list[tuple[Score, Box]], columns: list[tuple[Asked, Box]]) -> None:
        """Only the one under the pointer has a tip, or Tab would have hundreds to pass."""
        x, y = ui.controls.pointer
        for score, row in (each for each in rows if each[1].y <= y < each[1].bottom):
            for asked, column in (each for each in columns if each[1].x <= x < each[1].right):
                title, note = f"{score.learner.name} · step {asked.step}", wording.said_by(asked, score.learner.id)
                key = f"cell {score.learner.id} {asked.step}"
                ui.zone(key, row.between(column.x, column.right), tip=partial(Tip, title, note=note))
