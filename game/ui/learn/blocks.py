"""What a step's task is made of. Each block says how tall it is at a width and a size of type, and draws itself."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, Protocol

from game.lessons.workings import Verdict
from game.ui import keys
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.prompt import draw_field
from game.ui.kit.text_entry import TextEntry
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PANEL, PLAYER, RAISED, RIGHT, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import KEYCAP, keycap
from game.ui.learn.shapes import OPTION_COLOURS, draw_shape
from game.ui.learn.waiting import draw_waiting

LETTERS = "abcd"
TICK, TALLEST_TILE, STRIPE = 7, 108, 4
Standing = Literal["open", "held", "right", "wrong", "other"]
"""A `held` answer has been given, and waits for its experiment."""
EDGES: dict[Standing, Colour] = {"open": EDGE, "held": PLAYER, "right": RIGHT, "wrong": CASUALTY, "other": EDGE}


class Block(Protocol):
    grows_to: ClassVar[float]

    def height(self, ui: Frame, width: float, size: int) -> float: ...

    def draw(self, ui: Frame, box: Box, size: int) -> None: ...


def _lesser(size: int, share: float = 0.86) -> int:
    return max(Type.LABEL, round(size * share))


def _line(size: int) -> float:
    return size * Type.LINE_SPACING


@dataclass(frozen=True)
class Words:
    words: str
    asks: bool
    grows_to: ClassVar[float] = 0

    def height(self, ui: Frame, width: float, size: int) -> float:
        return ui.prose_height(self.words, width, size, "strong" if self.asks else "body") + size / 3

    def draw(self, ui: Frame, box: Box, size: int) -> None:
        ui.prose(self.words, box, size, TEXT, "strong" if self.asks else "body")


@dataclass(frozen=True)
class Answer:
    """An option with its shape and its key or, with no `place`, a number."""

    place: int | None
    words: str
    standing: Standing
    remark: str = ""
    press: Callback | None = field(default=None, compare=False)
    grows_to: ClassVar[float] = TALLEST_TILE

    def _columns(self, box: Box, size: int) -> list[Box]:
        shape = 0 if self.place is None else size + Space.GAP
        return box.inset(size * 0.6, 0).columns(shape, FILL, KEYCAP, gap=size / 2)

    def _words_height(self, ui: Frame, width: float, size: int) -> float:
        return ui.prose_height(self.words, width, _lesser(size, 0.92), "strong")

    def height(self, ui: Frame, width: float, size: int) -> float:
        words = self._words_height(ui, self._columns(Box(0, 0, width, 0), size)[1].width, size)
        return max(Height.BUTTON, words + _line(_lesser(size, 0.62)) * bool(self.remark) + size * 0.7)

    def draw(self, ui: Frame, box: Box, size: int) -> None:
        edge, place, faded = EDGES[self.standing], self.place, self.standing == "other"
        if self.press and place is not None and ui.zone(f"option {LETTERS[place]}", box, self.press):
            edge = OPTION_COLOURS[place]
        ui.box(box, PANEL if faded else RAISED if edge == EDGE else mix(RAISED, edge, 0.14), edge)
        shape, label, end = self._columns(box, size)
        if place is not None:
            draw_shape(ui, place, shape.centre, shape.width * 0.45, FAINT if faded else None)
        if self.standing == "open" and place is not None:
            keycap(ui, keys.ANSWERS[place], end.anchor("right"))
        elif self.standing in ("right", "wrong"):
            icon(ui, "tick" if self.standing == "right" else "cross", end.centre, edge, TICK + 1)
        small, height = _lesser(size, 0.62), self._words_height(ui, label.width, size)
        _, words, remark, _ = label.rows(FILL, height, _line(small) * bool(self.remark), FILL, gap=0)
        ui.prose(self.words, words, _lesser(size, 0.92), MUTED if faded else TEXT, "strong")
        ui.label(self.remark, remark, small, edge, "strong")


@dataclass(frozen=True)
class Aim:
    """One goal of a challenge."""

    words: str
    target: str
    verdict: Verdict | None
    grows_to: ClassVar[float] = TALLEST_TILE

    def _heights(self, ui: Frame, width: float, size: int) -> tuple[float, float, float]:
        why, room = self.verdict.why if self.verdict else "", width - 2 * Space.GUTTER
        name = ui.prose_height(self.words, room, _lesser(size), "strong")
        return name, _line(size), ui.prose_height(why, room, _lesser(size, 0.7)) if why else 0

    def height(self, ui: Frame, width: float, size: int) -> float:
        return sum(self._heights(ui, width, size)) + size * 0.7

    def draw(self, ui: Frame, box: Box, size: int) -> None:
        verdict = self.verdict
        colour = (RIGHT if verdict.met else CASUALTY) if verdict else EDGE
        ui.box(box, mix(RAISED, colour, 0.1) if verdict else RAISED, colour)
        _, name, row, why, _ = box.inset(Space.GUTTER, 0).rows(FILL, *self._heights(ui, box.width, size), FILL, gap=0)
        ui.prose(self.words, name, _lesser(size), TEXT, "strong")
        if verdict:
            width = min(row.width / 3, ui.text_width(verdict.reached, size, "heading") + Space.HAIR)
            row, reached, tick = row.columns(FILL, width, KEYCAP, gap=Space.TIGHT)
            fitting = size_that_fits(ui, [verdict.reached], width, size, "heading")
            ui.label(verdict.reached, reached, fitting, TEXT, "heading", "right")
            icon(ui, "tick" if verdict.met else "cross", tick.centre, colour, TICK)
            ui.prose(verdict.why, why, _lesser(size, 0.7), mix(colour, TEXT, 0.5))
        ui.label(self.target, row, size_that_fits(ui, [self.target], row.width, _lesser(size, 0.75)), MUTED)


@dataclass(frozen=True)
class Note:
    """Feedback, a reveal or a hint. One with `done` has a bar of progress."""

    title: str
    words: str
    colour: Colour
    done: float | None = None
    grows_to: ClassVar[float] = 0

    def _heights(self, ui: Frame, width: float, size: int) -> tuple[float, float, float]:
        words = ui.prose_height(self.words, width - STRIPE - 2 * Space.GUTTER, _lesser(size)) if self.words else 0
        return _line(_lesser(size, 0.62)) + size / 4, words, 0 if self.done is None else Space.MARGIN

    def height(self, ui: Frame, width: float, size: int) -> float:
        return sum(self._heights(ui, width, size)) + size * 0.8

    def draw(self, ui: Frame, box: Box, size: int) -> None:
        ui.fill(box, mix(PANEL, self.colour, 0.09))
        ui.fill(box._replace(width=STRIPE), self.colour)
        inside = box.trimmed(left=STRIPE).inset(Space.GUTTER, 0)
        _, title, words, bar, _ = inside.rows(FILL, *self._heights(ui, box.width, size), FILL, gap=0)
        ui.label(self.title.upper(), title, _lesser(size, 0.62), self.colour, "heading")
        ui.prose(self.words, words, _lesser(size))
        if self.done is not None:
            draw_waiting(ui, bar.placed(height=Space.GAP), self.done)
            ui.stand_ins += 1


@dataclass(frozen=True)
class Field:
    """Where a number is typed."""

    entry: TextEntry
    is_share: bool
    grows_to: ClassVar[float] = TALLEST_TILE - Space.WIDE

    def height(self, ui: Frame, width: float, size: int) -> float:
        return max(Height.BUTTON, size * 2)

    def draw(self, ui: Frame, box: Box, size: int) -> None:
        large = round(box.height * 0.48)
        field, unit = box.columns(FILL, large * 1.2 if self.is_share else 0, gap=Space.GAP)
        draw_field(ui, field, self.entry, large)
        if self.is_share:
            ui.label("%", unit, large, MUTED, "heading", "centre")
        ui.stand_ins += 1
