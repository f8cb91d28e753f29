"""What a question is about, large enough for a room: its dice or its ships, less what a worksheet would keep back."""

import math
from dataclasses import replace
from typing import NamedTuple

from pygame import Vector2

from game.dials.reading import reading
from game.dials.setting import SIDES, parts_of
from game.lessons.experiments import Apparatus
from game.lessons.lesson import Step
from game.lessons.showing import crews, ships
from game.lessons.showing.asked import PLACING, Asked, key_of
from game.lessons.workings import Workings
from game.report.phrases import dice_rolled
from game.rules.design import Design
from game.rules.dice import is_chance_die
from game.rules.sums import dice_in_pool
from game.text import spaced
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.dice import draw_blank_die
from game.ui.art.likeness import ship_shown, show_sides
from game.ui.art.ship import draw_ship
from game.ui.kit.controls import Frame
from game.ui.kit.fonts import Face
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, SPACE, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits

MOST_SHIPS, MOST_FACTS, LARGEST_DIE, DIE_SIZE, HULL_SHAPE, LONGEST_HULL = 16, 5, 190, 0.44, 1.4, 330
WORDS_SHARE, TYPE_SHARE = 0.36, 0.85
"""The most of the height that the captions take, and of a row that its type does."""
EXHAUST = 0.08
"""Of a hull's room, kept clear behind it."""
TITLE_TYPE, LINE, ORDER, HULLS, BOB = 44, 34, 76, Fill(1, most=340), 3
UNROLLED = mix(MUTED, TEXT, 0.5)


class _Side(NamedTuple):
    hulls: list[Design]
    name: str
    facts: list[str]
    order: tuple[str, list[str]] | None


def _is_of_nerve(step: Step, asked: Asked) -> bool:
    return any(each.kind == "bridge" for each in step.panels) or any(
        key_of(each) == "disposition" for each in asked.set
    )


def _side(workings: Workings, asked: Asked, side: int) -> _Side:
    case, dial = workings.case(), ships.compared_hulls(asked)
    ship = ships.shown(case, asked, case.own[side])
    hulls = [ship.design] * (1 if asked.hides(side, "count", "size") else min(MOST_SHIPS, len(case.stats(side).units)))
    apart = [each for line in ship.fit for each in line.split(", ")]
    name, facts = ship.name, apart if len(apart) <= MOST_FACTS else ship.fit
    if _is_of_nerve(workings.step, asked) and case.rules.crews:
        now, full = reading(case.scenario, f"{SIDES[side]}.disposition"), case.stats(side).full_disposition
        facts = ["Disposition " + ("?" if asked.hides(side, "disposition", "full_disposition") else f"{now} of {full}")]
    if dial and (parts_of(dial)[0] or 0) == side:
        sizes = ships.compared_sizes(workings, dial)
        hulls = [replace(ship.design, size=each, weapons={}, defences={}) for each in sizes]
        name, facts = case.stats(side).name, [f"{spaced(sizes[0])} to {spaced(sizes[-1])} hulls"]
    order = crews.first_order(case, asked, side) if case.rules.crews and crews.is_a_contest(asked) else None
    return _Side(hulls, name, facts, order)


def _cells(box: Box, count: int, shape: float, widest: float) -> list[Box]:
    """As large as so many can be, each `shape` times as wide as it is high, with every row in the middle."""

    def width(rows: int) -> float:
        return min(widest, box.width / math.ceil(count / rows), box.height / rows * shape)

    rows = max(range(1, count + 1), key=width)
    across, cells = math.ceil(count / rows), list[Box]()
    for row in box.placed(height=rows * width(rows) / shape).equal_rows(rows, 0):
        abreast = min(across, count - len(cells))
        cells += row.placed(abreast * width(rows)).equal_columns(abreast, 0)
    return cells


def _draw_line(ui: Frame, words: str, row: Box, largest: int, colour: Colour, face: Face = "body") -> None:
    ui.label(
        words,
        row,
        size_that_fits(ui, [words], row.width, min(largest, max(Type.LABEL, int(row.height * TYPE_SHARE))), face),
        colour,
        face,
        "centre",
    )


class Subject:
    def __init__(self, workings: Workings, apparatus: Apparatus | None) -> None:
        step, asked = workings.step, Asked.of(workings.step)
        self.case, self.apparatus = workings.case(), apparatus
        told, board = crews.told_pools(step), self.case.board
        one_pool = len(told) == 1 and (apparatus or not (crews.is_a_contest(asked) or asked.chooses("attack")))
        self.pool = self.case.pool(told[0]) if one_pool else None
        places_matter = step.marks or board.on_surface or board.arena.zones or board.squadrons[2:]
        self.needs_the_map = bool(places_matter) and not (apparatus and apparatus.rolled == "successes")
        """The real map is then shown instead."""
        self.sides = [] if places_matter else [_side(workings, asked, side) for side in (0, 1)]
        self._lines = 1 + max((len(each.facts) for each in self.sides), default=0)
        self.has_bands = self.case.rules.crews and step.stage != "volley" and asked.is_of_range
        self.band = None if asked.hides(0, *PLACING) else board.band(*self.case.own)

    def draw(self, ui: Frame, box: Box) -> None:
        """It paints the sky over the whole screen, so it comes first."""
        show_sides(ui, self.case.scenario.sides)
        draw_backdrop(ui)
        if self.pool is not None:
            self._draw_dice(ui, box.inset(Space.WIDE), self.pool)
            return
        volley = [self.apparatus.what, self.apparatus.how] if self.apparatus else []
        words = min(self._lines * LINE, box.height * WORDS_SHARE)
        heights = words, ORDER * bool(self.sides[0].order), Height.LARGE_BUTTON * self.has_bands
        room = box.inset(Space.GAP).placed(height=HULLS.most + sum(heights) + len(volley) * LINE + 4 * Space.GUTTER)
        *rows, bands, notes = room.rows(HULLS, *heights, len(volley) * LINE, gap=Space.GUTTER)
        for side in (0, 1):
            self._draw_side(ui, side, *(row.equal_columns(2, Space.MARGIN)[side] for row in rows))
        if self.has_bands:
            self._draw_bands(ui, bands)
        for line, row, colour in zip(volley, notes.stack(LINE), (PLAYER, MUTED), strict=False):
            _draw_line(ui, line, row, Type.TITLE, colour)

    def _draw_dice(self, ui: Frame, box: Box, pool: int) -> None:
        rules = self.case.rules
        count = 1 if is_chance_die(pool) else dice_in_pool(rules.largest_pool, pool)
        tray, title, how = box.rows(FILL, Height.PRIMARY_BUTTON, LINE, gap=0)
        for place, cell in enumerate(_cells(tray, count, 1, LARGEST_DIE)):
            at, size = Vector2(cell.moved(down=BOB * math.sin(ui.clock + place)).centre), round(cell.width * DIE_SIZE)
            draw_blank_die(ui, rules.die_sides, at, size, UNROLLED, success=True, dimmed=False)
            ui.text("?" * (size > Type.LABEL), at, max(Type.LABEL, size * 0.8), SPACE, "heading", "centre")
        _draw_line(ui, dice_rolled(rules, pool).upper(), title, TITLE_TYPE, PLAYER, "heading")
        _draw_line(ui, self.apparatus.how if self.apparatus else f"of {rules.die_sides} sides", how, Type.TITLE, TEXT)

    def _draw_side(self, ui: Frame, side: int, hulls: Box, words: Box, order: Box) -> None:
        shown, colour = self.sides[side], ui.sides[side]
        for design, cell in zip(shown.hulls, _cells(hulls, len(shown.hulls), HULL_SHAPE, LONGEST_HULL), strict=True):
            at = Vector2(cell.moved(cell.width * EXHAUST * (1 - 2 * side), BOB * math.sin(ui.clock / 2 + side)).centre)
            length = cell.width * ships.length_of(self.case, design) * (1 - 2.5 * EXHAUST)
            draw_ship(ui, ship_shown(ui, self.case.rules, side, design, at, length), ui.clock)
        name, *rows = words.equal_rows(self._lines, 0)
        _draw_line(ui, shown.name.upper(), name, Type.FIGURE, colour, "heading")
        for fact, row in zip(shown.facts, rows, strict=False):
            _draw_line(ui, fact, row, Type.SUBTITLE + 2, TEXT)
        if shown.order:
            action, facts = shown.order
            ui.box(order, mix(PANEL, colour, 0.14), colour)
            upper, lower = order.inset(Space.GAP, Space.TIGHT).rows(FILL, Height.ROW * bool(facts), gap=0)
            _draw_line(ui, action.upper(), upper, Type.FIGURE, colour, "heading")
            _draw_line(ui, ", ".join(facts), lower, Type.HEADING, TEXT)

    def _draw_bands(self, ui: Frame, row: Box) -> None:
        """The one that the ships are in is lit, unless that is what is asked."""
        bands = list(self.case.rules.bands)
        for band, cell in zip(bands, row.equal_columns(len(bands), Space.TIGHT), strict=True):
            lit = band == self.band
            ui.box(cell, mix(PANEL, PLAYER, 0.25 * lit), PLAYER if lit else EDGE)
            _draw_line(
                ui, spaced(band).upper(), cell.inset(Space.GAP, 0), Type.SUBTITLE, TEXT if lit else MUTED, "heading"
            )
