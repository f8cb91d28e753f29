"""Damage against distance: a staircase for each ship or each weapon, and a marker that follows the dragged ship."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.dials.reading import distances
from game.lessons.lesson import Panel
from game.lessons.readouts import Curve, distance_of
from game.rules.ruleset import Ruleset
from game.rules.terms import Band
from game.text import spaced
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import (
    EDGE,
    FAINT,
    FIRE,
    GOLD,
    LEADERSHIP,
    MUTED,
    PANEL,
    RAISED,
    RIGHT,
    TEXT,
    WHITE,
    Colour,
    mix,
)
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, titled_panel
from game.ui.learn.maps.live import Live
from game.ui.stage.map.rings import limits_of
from game.ui.stage.map.room import Room

OTHER_WEAPONS = (GOLD, RIGHT, LEADERSHIP, FIRE, TEXT)
LINE, DOT, FIGURE_ROW, HEADROOM, SWATCH = 3, 5, 17, 1.18, 14
MOST_FIGURED = 5


class Axes(NamedTuple):
    plot: Box
    near: float
    far: float
    top: float

    def x(self, distance: float) -> float:
        return self.plot.x + self.plot.width * clamp((distance - self.near) / (self.far - self.near or 1))

    def y(self, damage: float) -> float:
        return self.plot.bottom - self.plot.height * damage / self.top

    def columns(self, rules: Ruleset) -> dict[Band, Box]:
        edges = [self.plot.x, *map(self.x, limits_of(rules)), self.plot.right]
        return {band: self.plot.between(*ends) for band, ends in zip(rules.bands, pairwise(edges), strict=True)}


def _inks(ui: Frame, live: Live, panel: Panel, curves: Sequence[Curve]) -> list[Colour]:
    if panel.kind != "by_weapon":
        return [ui.sides[each.side] for each in curves]
    carried = live.position.stats(panel.side).weapon
    return [
        ui.sides[panel.side] if each.weapon == carried else OTHER_WEAPONS[place % len(OTHER_WEAPONS)]
        for place, each in enumerate(curves)
    ]


def draw_curves(ui: Frame, box: Box, live: Live, panel: Panel) -> None:
    position, curves = live.position, live.curves(panel)
    inks, rules = _inks(ui, live, panel, curves), position.rules
    title, plot, names = box.inset(Space.MARGIN, Space.GAP).rows(Height.ROW, FILL, Height.LINE, gap=Space.HAIR)
    span = distances(rules)
    axes = Axes(plot, span[0], span[-1], max(1, *(max(each.damage.values()) for each in curves)) * HEADROOM)
    band = position.board.band(position.own[panel.side], position.target(panel.side))

    def draw_still() -> None:
        titled_panel(ui, box)
        _draw_title(ui, title, curves, inks, "in the open" if position.board.arena.zones else "by distance")
        _draw_bands(ui, axes, names, rules, band)
        if panel.kind == "by_distance":
            _draw_gaps(ui, axes, rules, curves, inks)
        _draw_stairs(ui, axes, rules, curves, inks)

    ui.keep(f"curves {panel.kind} {panel.side}", box, (curves, inks, band, rules.bands), draw_still)
    mark = partial(_draw_marker, ui, axes, panel, curves, inks)
    there = live.there(panel.side)
    markers = [mark(each, stroke) for each, stroke in ((there, ui.dashed), (live, ui.line)) if each]
    _draw_figures(ui, axes, rules, curves, inks, markers)


def _draw_title(ui: Frame, row: Box, curves: Sequence[Curve], inks: Sequence[Colour], words: str) -> None:
    """The key has the room first."""
    right, widest = row.right, row.width / len(curves) - SWATCH - Space.GUTTER
    for curve, ink in reversed(list(zip(curves, inks, strict=True))):
        width = min(widest, ui.text_width(curve.name, Type.SMALL, "strong") + 1)
        ui.label(curve.name, row.between(right - width, right), Type.SMALL, ink, "strong")
        ui.fill((right - width - SWATCH, row.centre_y - 1, SWATCH - Space.TIGHT, LINE), ink)
        right -= width + SWATCH + Space.GAP
    for title in (f"Damage {words}", "Damage"):
        if ui.text_width(title.upper(), Type.LABEL, "heading") < right - row.x:
            heading(ui, title, row.anchor("left"))
            return


def _draw_bands(ui: Frame, axes: Axes, row: Box, rules: Ruleset, present: Band) -> None:
    columns, edges = axes.columns(rules), [f"{each:,}" for each in limits_of(rules)]
    names, room = [spaced(each).title() for each in columns], min(each.width for each in columns.values())
    size = size_that_fits(ui, names, room, Type.BODY, "strong")
    for (band, column), name in zip(columns.items(), names, strict=True):
        if band == present:
            ui.fill(column, RAISED)
        ui.label(
            name, row.between(column.x, column.right), size, TEXT if band == present else MUTED, "strong", "centre"
        )
    widest = max(ui.text_width(each, size, "strong") for each in names)
    for words, column in zip(edges, columns.values(), strict=False):
        ui.fill((column.right, column.y, 1, column.height + Space.TIGHT), EDGE)
        if widest + ui.text_width(words, Type.LABEL) + Space.GUTTER < room:
            ui.text(words, (column.right, row.centre_y + 1), Type.LABEL, MUTED, align="centre")
    ui.fill((axes.plot.x, axes.plot.bottom, axes.plot.width, 1), FAINT)


def _draw_gaps(ui: Frame, axes: Axes, rules: Ruleset, curves: Sequence[Curve], inks: Sequence[Colour]) -> None:
    """In the colour of whoever is ahead."""
    for band, column in axes.columns(rules).items():
        own, theirs = (axes.y(each.damage[band]) for each in curves)
        ui.fill((column.x, min(own, theirs), column.width, abs(own - theirs)), mix(PANEL, inks[own > theirs], 0.3))
        lead = round(curves[0].damage[band]) - round(curves[1].damage[band])
        words, foot = f"{abs(lead):,} ahead" if lead else "even", column.placed(height=FIGURE_ROW + LINE, down="bottom")
        if max(own, theirs) + FIGURE_ROW < foot.y and ui.text_width(words, Type.SMALL, "strong") < foot.width:
            ui.label(words, foot, Type.SMALL, inks[lead < 0] if lead else MUTED, "strong", "centre")


def _shift(axes: Axes, curves: Sequence[Curve], place: int, band: Band) -> float:
    """Lines that would lie on one another lie side by side."""
    y = axes.y(curves[place].damage[band])
    return y + LINE * sum(abs(axes.y(each.damage[band]) - y) < 1 for each in curves[:place])


def _draw_stairs(ui: Frame, axes: Axes, rules: Ruleset, curves: Sequence[Curve], inks: Sequence[Colour]) -> None:
    for place, ink in enumerate(inks):
        treads = [(column, _shift(axes, curves, place, band)) for band, column in axes.columns(rules).items()]
        for (column, y), (_, following) in pairwise(treads):
            x = column.right + 2 * place - len(inks) + 1
            ui.fill((x, min(y, following), 1, abs(following - y)), mix(PANEL, ink, 0.7))
        for column, y in treads:
            ui.fill((column.x, y - LINE / 2, column.width, LINE), ink)


def _draw_figures(
    ui: Frame, axes: Axes, rules: Ruleset, curves: Sequence[Curve], inks: Sequence[Colour], markers: list[float]
) -> None:
    """Over each tread, and each curve's in its own part of the band, unless it can step aside from a marker there."""
    lines = [FRect(axes.plot.between(x - DOT - Space.HAIR, x + DOT + Space.HAIR)) for x in markers]
    for band, column in axes.columns(rules).items() if len(curves) <= MOST_FIGURED else ():
        figures = [f"{each.damage[band]:,.0f}" for each in curves]
        cells = column.inset(Space.HAIR, 0).equal_columns(len(curves), 0)
        size = size_that_fits(ui, figures, cells[0].width - Space.HAIR, Type.CONTROL, "heading")
        room = Room(ui, FRect(column.inset(0, -FIGURE_ROW)))
        for curve, figure, ink, cell in zip(curves, figures, inks, cells, strict=True):
            y = axes.y(curve.damage[band])
            crowded = any(1 <= y - axes.y(each.damage[band]) < FIGURE_ROW + LINE for each in curves)
            y += (FIGURE_ROW / 2 + LINE) * (1 if crowded and y + FIGURE_ROW < axes.plot.bottom else -1)
            if (width := ui.text_width(figure, size, "heading")) <= cell.width:
                ui.text(figure, _clear_spot(room, (cell.centre_x, y), width, lines), size, ink, "heading", "centre")


def _clear_spot(room: Room, wanted: Point, width: float, markers: Sequence[FRect]) -> Point:
    """The nearest at the same height. If none is clear, the markers are blanked out at the one that is `wanted`."""
    x, y, size = wanted[0], wanted[1], (width + Space.HAIR, FIGURE_ROW - Space.HAIR)
    aside = [edge + way * (size[0] / 2 + 1) for each in markers for edge, way in ((each.left, -1), (each.right, 1))]
    if box := room.claim(size, [(each, y) for each in sorted([x, *aside], key=lambda each: abs(each - x))], markers):
        return box.center
    room.ui.fill(Box(x, y, 0, 0).inset(-size[0] / 2, -size[1] / 2), PANEL)
    return wanted


def _draw_marker(
    ui: Frame,
    axes: Axes,
    panel: Panel,
    curves: Sequence[Curve],
    inks: Sequence[Colour],
    live: Live,
    stroke: Callable[[tuple[float, float], tuple[float, float], Colour], None],
) -> float:
    """Returns where it is."""
    position = live.position
    band = position.board.band(position.own[panel.side], position.target(panel.side))
    x = axes.x(distance_of(position, panel.side))
    stroke((x, axes.plot.y), (x, axes.plot.bottom - FIGURE_ROW - LINE), mix(PANEL, WHITE, 0.7))
    for place, ink in enumerate(inks):
        ui.circle((x, _shift(axes, curves, place, band)), DOT + 1.5, WHITE)
        ui.circle((x, _shift(axes, curves, place, band)), DOT - 0.5, ink)
    return x
