"""The lanes and the places of a sector's map."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.campaign.content.fields import THREATS
from game.ui.art.sector_map import gate_sprite
from game.ui.art.waymarks import draw_arc
from game.ui.campaign.sector.chart import Chart
from game.ui.campaign.sector.marks import WAYS, Mark
from game.ui.common.badges import badge, glyph
from game.ui.effects.light import glow
from game.ui.kit.icons import icon
from game.ui.kit.metrics import Space
from game.ui.kit.painter import Painter
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, PANEL, PLAYER, SPACE, WHITE, Colour, mix
from game.ui.kit.widgets import arrow

DOT_PITCH, ARROWHEAD = 9, 13
PIP, PIP_PITCH = 4.6, 11.5
BRACKETS, BRACKET_ARC = (45, 135, 225, 315), 20


def draw_lanes(ui: Painter, chart: Chart, marks: Sequence[Mark], route: Sequence[int], course: Sequence[int]) -> None:
    """`course` runs from the fleet to the place that is being looked at."""
    travelled, plotted = set(pairwise(route)), set(pairwise(course))
    for mark in marks:
        for other in (marks[each] for each in mark.place.onward):
            here, there, lane = chart.at(mark.place), chart.at(other.place), (mark.place.id, other.place.id)
            start, end = here.move_towards(there, mark.radius + 2), there.move_towards(here, other.radius + 4)
            if lane in travelled:
                ui.line(start, end, PLAYER, 3.5)
            elif mark.standing == "here":
                colour, width = (WHITE, 4) if lane in plotted else (PLAYER, 2.5)
                ui.dashed(start, end.move_towards(start, ARROWHEAD - 2), colour, width)
                arrow(ui, end, (there - here).as_polar()[1], colour, ARROWHEAD)
            elif lane in plotted:
                ui.dashed(start, end, WHITE, 2.5)
            else:
                _draw_dots(ui, start, end, _lane_colour(mark, other), 1.8 if mark.is_open else 1.2)


def _lane_colour(start: Mark, end: Mark) -> Colour:
    ways = {start.place.way, end.place.way} - {"ends"}
    if not start.is_open:
        return FAINT
    if end.place.way == "detours":
        return CASUALTY
    return WAYS[way][1] if len(ways) == 1 and (way := ways.pop()) in WAYS else MUTED


def _draw_dots(ui: Painter, start: Vector2, end: Vector2, colour: Colour, radius: float) -> None:
    for step in range(2, int(start.distance_to(end)), DOT_PITCH):
        ui.circle(start.move_towards(end, step), radius, colour)


def draw_place(ui: Painter, mark: Mark, at: Vector2, chosen: bool) -> None:
    radius, colour = mark.radius, mark.colour
    if mark.standing in ("visited", "here"):
        if mark.standing == "here":
            glow(ui, at, radius * 2.5, PLAYER, 0.5)
        ui.circle(at, radius, PANEL)
        ui.circle(at, radius, PLAYER, 2.2)
        if mark.standing == "visited":
            glyph(ui, at, mark.glyph, PLAYER, radius * 0.44)
    elif mark.place.kind == "gate":
        glow(ui, at, radius * 3, colour, 0.7)
        ui.stamp(gate_sprite(radius, ui.scale), at)
        if colour != PLAYER:
            badge(ui, at, "pursuit" if mark.glyph == "pursuit" else "rival", colour, radius / 2)
    else:
        if mark.is_open:
            glow(ui, at, radius * 3, colour, 0.6 if mark.standing == "next" or chosen else 0.2)
        badge(ui, at, mark.glyph, mix(colour, PANEL, 0.15) if mark.standing == "ahead" else colour, radius)
    if mark.threat:
        draw_threat(ui, at + Vector2(0, PIP - radius), mark.threat, colour)
    for angle in BRACKETS if chosen else ():
        draw_arc(ui, at, radius + Space.GAP, angle - BRACKET_ARC, angle + BRACKET_ARC, WHITE, 2.5)


def draw_threat(ui: Painter, centre: Vector2, threat: int, colour: Colour) -> None:
    """So many solid diamonds, and the rest hollow."""
    width = len(THREATS) * PIP_PITCH + 4
    ui.box((centre.x - width / 2, centre.y - PIP - 2, width, 2 * PIP + 4), SPACE)
    for pip in range(len(THREATS)):
        at = centre + Vector2((pip - (len(THREATS) - 1) / 2) * PIP_PITCH, 0)
        if pip < threat:
            icon(ui, "diamond", at, colour, PIP)
        else:
            icon(ui, "hollow diamond", at, FAINT, PIP * 0.75)
