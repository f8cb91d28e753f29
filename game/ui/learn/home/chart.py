"""The star chart: a route through each course, with a picture at every stop."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.storage.profile import Progress
from game.text import counted
from game.ui.art.emblems import draw_emblem
from game.ui.art.waymarks import draw_arc, draw_chevron
from game.ui.effects.light import glow
from game.ui.kit.canvas import polar
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, FAINT, GOLD, MUTED, PANEL, PLAYER, RIGHT, SPACE, TEXT, WHITE, Colour, mix
from game.ui.kit.widgets import BADGE, badge, pill
from game.ui.learn.home.stops import ABREAST, LANES_A_PAGE, Lane, Standing, Stop

LARGEST, LARGE, WORDS = 86, 56, 64
"""Radii of a stop: the most, and the least that has larger type. Then the room under it."""
OF_A_CELL, SWELL, DOT_PITCH, CURVE_STEPS = 0.375, 16, 11, 28
RING_GAP, BRACKET, BADGE_AT, NUMBER_AT, NUMBER, TICK = 5, 20, -42, -138, 14, 5
NORTH, LEADING, PLATE_ALPHA = -90, 1.16, 170
DISC = mix(SPACE, PANEL, 0.7)


class Chart(NamedTuple):
    lanes: Sequence[Lane]
    spread: bool
    """Whether each lane takes the whole width, however few its stops."""
    chosen: str
    upcoming: str
    """Both are ids of stops."""


def share_across(chart: Chart, row: int, place: int) -> float:
    """Where a stop is, from 0 at the left to 1 at the right."""
    return place / max(1, (len(chart.lanes[row].stops) if chart.spread else ABREAST) - 1)


def draw_chart(ui: Frame, box: Box, chart: Chart, progress: Progress, press: Callable[[Stop], object]) -> None:
    rows = [row.rows(Height.SMALL_BUTTON, FILL, gap=0) for row in box.equal_rows(LANES_A_PAGE, 0)]
    room = rows[0][1]
    cell = room.width / ABREAST
    radius = round(min(LARGEST, cell * OF_A_CELL, (room.height - WORDS) / 2 - Space.TIGHT))
    swell = min(SWELL, (room.height - WORDS) / 2 - radius - Space.TIGHT)

    def centre(row: int, place: int) -> Vector2:
        lane = rows[row][1].trimmed(bottom=WORDS)
        across = cell / 2 + (lane.width - cell) * share_across(chart, row, place)
        return Vector2(lane.x + across, lane.centre_y + (-swell if place % 2 else swell))

    placed = [
        (row, stop, centre(row, place)) for row, lane in enumerate(chart.lanes) for place, stop in enumerate(lane.stops)
    ]
    for (row, stop, start), (next_row, _, end) in pairwise(placed):
        if row == next_row and chart.lanes[row].in_order:
            pull = Vector2(cell / 2, 0)
            _draw_leg(ui, _curve(start, start + pull, end - pull, end), stop.standing(progress).finished)
    for row, lane in enumerate(chart.lanes):
        if not row or lane.in_order or lane._replace(stops=()) != chart.lanes[row - 1]._replace(stops=()):
            _draw_heading(ui, rows[row][0].inset(Space.WIDE, 0), lane, progress)
    for _, stop, at in placed:
        zone = Box(at.x - cell / 2, at.y - radius, cell, 2 * radius + WORDS).inset(Space.HAIR, 0)
        lit, standing = ui.zone(stop.id, zone, partial(press, stop)), stop.standing(progress)
        draw_medallion(ui, stop, standing, at, radius, lit or stop.id == chart.chosen)
        if stop.id == chart.chosen:
            for turn in range(0, 360, 360 // 4):
                middle = turn + 180 / 4
                draw_arc(ui, at, radius + Space.GAP, middle - BRACKET, middle + BRACKET, WHITE, 3)
        _draw_badge(ui, stop, standing, polar(at, radius, BADGE_AT))
        if stop.number:
            _draw_number(ui, stop.number, polar(at, radius, NUMBER_AT))
        if stop.id == chart.upcoming:
            pill(ui, [("Next", PLAYER)], (at.x, at.y + radius - Space.TIGHT), PLAYER, Type.LABEL)
        _draw_words(ui, zone.trimmed(top=2 * radius + Space.GAP), stop, standing, radius >= LARGE)


def _curve(*points: Vector2) -> list[Vector2]:
    def at(share: float) -> Vector2:
        line = list(points)
        while len(line) > 1:
            line = [start.lerp(end, share) for start, end in pairwise(line)]
        return line[0]

    return [at(step / CURVE_STEPS) for step in range(CURVE_STEPS + 1)]


def _draw_leg(ui: Frame, curve: list[Vector2], flown: bool) -> None:
    """Solid where it has been flown, and dotted where it has not."""
    ahead = 0.0
    for start, end in pairwise(curve):
        if flown:
            ui.line(start, end, PLAYER, 3)
            continue
        while ahead < (length := start.distance_to(end)):
            ui.circle(start.lerp(end, ahead / length), 1.6, MUTED)
            ahead += DOT_PITCH
        ahead -= length
    before, middle, after = curve[CURVE_STEPS // 2 - 1 :][:3]
    ui.circle(middle, Space.GAP, DISC)
    ui.circle(middle, Space.GAP, PLAYER if flown else FAINT, 1)
    draw_chevron(ui, middle, (after - before).as_polar()[1], PLAYER if flown else TEXT)


def _draw_heading(ui: Frame, row: Box, lane: Lane, progress: Progress) -> None:
    done = sum(stop.standing(progress).finished for stop in lane.whole)
    note, title = f"{done} of {len(lane.whole)} done" if lane.whole else "", lane.title.upper()
    if lane.whole and lane.whole[0] not in lane.stops:
        note = "continued"
    width = ui.text_width(title, Type.HEADING, "heading") + Space.GUTTER + ui.text_width(note, Type.CONTROL)
    row = row.placed(width + Space.TIGHT, across="left").moved(down=-Space.HAIR)
    after = ui.label(title, row.trimmed(right=ui.text_width(note, Type.CONTROL)), Type.HEADING, TEXT, "heading")
    ui.text(note, (after + Space.GUTTER, row.centre_y + 1), Type.CONTROL, RIGHT if done == len(lane.whole) else MUTED)


def draw_medallion(
    ui: Frame, stop: Stop, standing: Standing, at: Vector2, radius: float, lit: bool, clock: float = 0
) -> None:
    """Its picture, in a ring that has a sector for each step."""
    colour = CASUALTY if stop.listing.faults else RIGHT if standing.finished else PLAYER
    if not ui.area(Box(at.x, at.y, 0, 0).inset(-radius)).colliderect(ui.surface.get_clip()):
        return
    if lit:
        glow(ui, at, radius * 1.8, colour, 0.7)
    ui.circle(at, radius, DISC)
    glow(ui, at, radius * 1.1, colour, 0.25 if lit else 0.17)
    draw_emblem(ui, stop.subject, at, radius - Space.TIGHT, clock)
    sweep, rest = 360 / max(1, standing.steps), colour if stop.listing.faults else mix(FAINT, WHITE, 0.4 * lit)
    gap = min(RING_GAP, sweep / 3) / 2 * (standing.steps > 1)
    for step in range(max(1, standing.steps)):
        start, done = NORTH + step * sweep, step < standing.done
        draw_arc(ui, at, radius, start + gap, start + sweep - gap, colour if done else rest, 4 if done else 2)


def _draw_number(ui: Frame, number: int, at: Vector2) -> None:
    ui.circle(at, NUMBER, SPACE)
    ui.circle(at, NUMBER, MUTED, 1)
    ui.text(str(number), at, Type.CONTROL, TEXT, "heading", "centre")


def _draw_badge(ui: Frame, stop: Stop, standing: Standing, at: Vector2) -> None:
    if stop.listing.faults or stop.listing.warnings:
        badge(ui, "!", at, CASUALTY if stop.listing.faults else GOLD)
    elif standing.finished:
        ui.circle(at, BADGE + 2, SPACE)
        ui.circle(at, BADGE, RIGHT)
        icon(ui, "tick", at, SPACE, TICK)


def state_of(stop: Stop, standing: Standing) -> tuple[str, Colour]:
    if faults := stop.listing.faults:
        return counted(len(faults), "fault"), CASUALTY
    if warnings := stop.listing.warnings:
        return counted(len(warnings), "warning"), GOLD
    return str(standing), RIGHT if standing.finished else PLAYER


def _draw_words(ui: Frame, box: Box, stop: Stop, standing: Standing, large: bool) -> None:
    size = Type.LARGE if large else Type.BODY
    spaced_out, tight = (ui.wrap(stop.listing.title, box.width - gap, size, "strong") for gap in (Space.WIDE, 0))
    first, *rest = (tight if spaced_out[2:] else spaced_out) or ("",)
    state, colour = state_of(stop, standing)
    lines = [(line.strip(), size, TEXT) for line in (first, "".join(rest)) if line.strip()]
    lines += [(state, Type.SMALL, colour)] * bool(state)
    width = max((ui.text_width(words, each, "strong") for words, each, _ in lines), default=0)
    plate = box.moved(down=Space.HAIR).placed(
        width + Space.GUTTER, len(lines) * size * LEADING + Space.TIGHT, down="top"
    )
    ui.box(plate, SPACE, alpha=PLATE_ALPHA)
    for (words, each, ink), row in zip(lines, box.moved(down=Space.TIGHT).stack(size * LEADING), strict=False):
        ui.label(words, row, each, ink, "strong", "centre")
