"""The cards before and after a battle: a scene of its two sides, with a few large words over it."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.host.playlist import Entry, Playlist
from game.report import phrases
from game.report.summary import losses
from game.report.tug import balance
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.rules.terms import other_side
from game.text import counted
from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.art.ground import draw_soil
from game.ui.art.models import colours_of
from game.ui.battle.show.array import Array, draw_arrays, opening_array, remaining_array
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ramp
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import OPAQUE, blank
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import MUTED, TEXT, mix
from game.ui.kit.type_size import size_that_fits

LEAST_SECONDS, MOST_SECONDS, LETTERS_A_SECOND = 3.5, 9.0, 32
RESULT_SECONDS, SKIPPED_SECONDS = 6.0, 5.0
TITLE_TYPE, NAME_TYPE, COUNT_TYPE, POINT_TYPES = 88, 40, 26, (32, 28, 24)
POINT_LINES, WIDEST_POINT, SIDE_MARGIN, SOIL_TILE = 3, 1180, 56, 900
TOP_SHADE, FOOT_SHADE, SHADE_EDGE = 0.5, 0.6, 130
LEVEL = 0.03
"""Sides whose shares of the strength are this near a half are called level."""


class Card(NamedTuple):
    scenario: Scenario
    title: str
    words: str
    foot: str
    seconds: float
    arrays: tuple[Array, ...] = ()
    counts: tuple[str, ...] = ()
    favoured: int | None = None
    """The side in whose colour the title is."""

    @property
    def skipped(self) -> bool:
        return not self.arrays


def _place_in(playlist: Playlist, place: int) -> str:
    count = len(playlist.entries)
    return f"{playlist.title}  ·  {place + 1} of {count}" if count > 1 else playlist.title


def title_card(playlist: Playlist, place: int) -> Card:
    entry = playlist.entries[place]
    scenario, first = entry.scenario, entry.turns.first
    arrays = opening_array(scenario, 0), opening_array(scenario, 1)
    counts = tuple(
        phrases.units(sum(each.count for each in side.squadrons), scenario.on_surface) for side in scenario.sides
    )
    foot = "  ·  ".join(filter(None, (_place_in(playlist, place), f"from turn {first}" if first > 1 else "")))
    seconds = min(MOST_SECONDS, LEAST_SECONDS + len(entry.point) / LETTERS_A_SECOND)
    return Card(scenario, entry.title, entry.point, foot, seconds, arrays, counts)


def skipped_card(playlist: Playlist, place: int, why: str) -> Card:
    entry = playlist.entries[place]
    words = f"This battle is skipped. {' '.join(why.split())}"
    return Card(entry.scenario, entry.title, words, _place_in(playlist, place), SKIPPED_SECONDS)


def result_card(entry: Entry, board: Board, onward: str) -> Card:
    """`board` is as the last turn that was shown left it, which need not be the battle's end."""
    scenario, outcome = entry.scenario, board.outcome
    if outcome:
        favoured = outcome.winner
        title = "A draw" if favoured is None else f"Victory for {scenario.sides[favoured].name}"
        words = f"{phrases.reason(scenario, board)} It took {counted(board.turn, 'turn')}."
    else:
        favoured, title, words = _standing(scenario, board)
    beaten = other_side(favoured) if outcome and favoured is not None else None
    arrays = tuple(remaining_array(scenario, board, side, side == beaten) for side in (0, 1))
    counts = tuple(_toll(board, side) for side in (0, 1))
    return Card(scenario, title, words, onward, RESULT_SECONDS, arrays, counts, favoured)


def _standing(scenario: Scenario, board: Board) -> tuple[int | None, str, str]:
    share, when = balance(board), f"After turn {board.turn}"
    if abs(share - 0.5) < LEVEL:
        return None, "Evenly matched", f"{when} neither side is ahead."
    ahead = int(share < 0.5)
    words = f"{when} they have {max(share, 1 - share):.0%} of the fighting strength that is left."
    return ahead, f"Advantage {scenario.sides[ahead].name}", words


def _toll(board: Board, side: int) -> str:
    toll = losses(board, side)
    words = f"{toll.left + toll.awaited:,} of {phrases.units(sum(toll), board.on_surface)} left"
    return f"{words}, {toll.withdrawn:,} withdrawn" if toll.withdrawn else words


def draw_card(ui: Frame, card: Card, age: float) -> None:
    ui.sides = colours_of(card.scenario.sides)
    page = ui.whole.inset(SIDE_MARGIN, Space.LOOSE)
    prose = page.placed(WIDEST_POINT)
    size, lines = _point_lines(ui, card.words, prose.width)
    names, stage, title, words, foot = page.rows(
        NAME_TYPE + COUNT_TYPE + Space.MARGIN,
        FILL,
        TITLE_TYPE + Space.GAP,
        len(lines) * size * Type.LINE_SPACING,
        Height.BUTTON,
        gap=Space.GAP,
    )
    if card.scenario.on_surface:
        draw_soil(ui, (0, 0), SOIL_TILE)
    else:
        draw_backdrop(ui, 0, sky_of(card.scenario))
    draw_arrays(ui, stage.between(0, ui.width), card.arrays, age)
    _darken(ui, names.bottom + SHADE_EDGE / 2, TOP_SHADE, at_foot=False)
    _darken(ui, ui.height - title.centre_y + SHADE_EDGE, FOOT_SHADE, at_foot=True)
    for side, (box, count) in enumerate(zip(names.equal_columns(2, SIDE_MARGIN), card.counts, strict=False)):
        _draw_side(ui, box, card.scenario.sides[side].name, count, side)
    colour = TEXT if card.favoured is None else ui.sides[card.favoured]
    ui.label(
        card.title,
        title,
        size_that_fits(ui, [card.title], title.width, TITLE_TYPE, "heading"),
        colour,
        "heading",
        "centre",
    )
    for line, row in zip(lines, words.placed(WIDEST_POINT).stack(size * Type.LINE_SPACING), strict=False):
        ui.label(line, row, size, mix(TEXT, MUTED, 0.25), align="centre")
    ui.label(card.foot, foot, Type.HEADING, MUTED, "heading", "centre")


def _point_lines(ui: Frame, words: str, room: float) -> tuple[int, list[str]]:
    """The largest type that holds them, and lines of about equal length. The last has all that is too much."""
    size = next((each for each in POINT_TYPES if len(ui.wrap(words, room, each)) < POINT_LINES), POINT_TYPES[-1])
    lines = ui.wrap(words, room, size) if words else ()
    if 1 < len(lines) <= POINT_LINES:
        even = ui.wrap(words, min(room, ui.text_width(words, size) / len(lines) + size * POINT_LINES), size)
        lines = even if len(even) == len(lines) else lines
    kept = [*lines[: POINT_LINES - 1], "".join(lines[POINT_LINES - 1 :])]
    return size, [line.rstrip() for line in kept if line]


def _draw_side(ui: Frame, box: Box, name: str, count: str, side: int) -> None:
    above, below = box.rows(FILL, COUNT_TYPE + Space.TIGHT, gap=0)
    size = size_that_fits(ui, [name.upper()], box.width, NAME_TYPE, "heading")
    ui.label(name.upper(), above, size, ui.sides[side], "heading", "right" if side else "left")
    ui.label(count, below, COUNT_TYPE, TEXT, "strong", "right" if side else "left")


def _darken(ui: Frame, height: float, depth: float, at_foot: bool) -> None:
    """The scene under the words, along the top or the foot."""
    shade = _shade((ui.surface.width, ui.px(height)), ui.px(SHADE_EDGE), depth, at_foot)
    ui.surface.blit(shade, (0, ui.surface.height - shade.height if at_foot else 0), None, pygame.BLEND_RGB_MULT)


@sprite
def _shade(size: tuple[int, int], edge: int, depth: float, at_foot: bool) -> Surface:
    shade, (width, height) = blank(size), size
    for row in range(height):
        share = ramp(row if at_foot else height - 1 - row, 0, edge)
        shade.fill([round(OPAQUE * (1 - depth * share * share * (3 - 2 * share)))] * 3, (0, row, width, 1))
    return shade
