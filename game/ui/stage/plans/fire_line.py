"""An Attack's line: what it passes through, and where a moon stops it."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.drafts.draft import Draft
from game.rules.outlook import Prospect
from game.rules.zones import Zone
from game.ui.kit.canvas import polar
from game.ui.kit.icons import icon
from game.ui.kit.metrics import Space
from game.ui.kit.theme import CASUALTY, FAINT, PANEL, RIGHT, SPACE, WHITE, Colour, mix
from game.ui.kit.widgets import BADGE, arrow
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.courses import ARROWHEAD, draw_number, keep_clear
from game.ui.stage.plans.places import girth, on_screen, trimmed

LINE, CROSS = 2.6, 6
HALO, THROUGH = 4.4, 1
"""How much wider than the line each is."""
MOST_SPILLS = 6


class Pen(NamedTuple):
    ink: Colour = WHITE
    width: float = LINE
    aside: float = 0
    """How far to the right of the true line."""


def draw_fire(labels: Labels, draft: Draft, place: int) -> Vector2:
    """With the order's number. Returns a point on the line."""
    start, end = draw_lines(labels.scene, draft, place, Pen())
    draw_number(labels, place + 1, start.move_towards(end, min(Space.MARGIN, start.distance_to(end) / 3)), draft)
    keep_clear(labels, start, end)
    return start.lerp(end, 0.55)


def draw_lines(scene: Scene, draft: Draft, place: int, pen: Pen) -> tuple[Vector2, Vector2]:
    """To the squadron that the Attack is shown against, and more faintly to any other. Returns the first's ends."""
    prospect, victim = draft.prospects[place], draft.victim(place)
    colour = scene.ui.sides[draft.board.squadrons[draft.squadron].side]
    for other in [each for each in draft.spreads[place] if each != victim][:MOST_SPILLS]:
        start, end = _ends(scene, draft, prospect, other, pen)
        scene.ui.line(start, end, mix(PANEL, colour, 0.7), 1.4)
        arrow(scene.ui, end, (end - start).as_polar()[1], mix(PANEL, colour, 0.8))
    start, end = _ends(scene, draft, prospect, draft.target, pen)
    if victim != draft.target:
        end = _draw_stopped(scene, draft, prospect, start, end)
    if victim is not None:
        start, end = _ends(scene, draft, prospect, victim, pen)
        _draw_open(scene, draft, prospect, victim, (start, end), pen)
    return start, end


def _ends(scene: Scene, draft: Draft, prospect: Prospect, victim: int, pen: Pen) -> tuple[Vector2, Vector2]:
    start, end = on_screen(scene, prospect.origin), on_screen(scene, draft.board.squadrons[victim].station)
    aside = polar((0, 0), pen.aside, (end - start).as_polar()[1] + 180 / 2)
    return trimmed(start + aside, end + aside, girth(scene, draft.squadron) + Space.GAP, girth(scene, victim) * 0.8)


def _within(scene: Scene, zone: Zone, start: Vector2, end: Vector2) -> tuple[Vector2, Vector2]:
    """The part of a line that lies in a zone which it is known to touch."""
    centre, radius, length = on_screen(scene, zone.at), zone.radius * scene.camera.view.zoom, start.distance_to(end)
    way = (end - start) / (length or 1)
    along, off = way.dot(centre - start), way.cross(centre - start)
    half = max(2, math.sqrt(max(0, radius * radius - off * off)))
    first, last = (start + way * min(length, max(0, along + each)) for each in (-half, half))
    return first, last


def _ink_in(draft: Draft, prospect: Prospect, kind: str) -> Colour | None:
    """Whether passing through this kind of zone costs the Attack dice, or gives it some."""
    known = draft.stats.modifiers[0]
    dice = sum(
        each.dice for each in known if ("through", kind) in each.when and (each.name, each.dice) in prospect.modifiers
    )
    return None if not dice else RIGHT if dice > 0 else CASUALTY


def _draw_open(
    scene: Scene, draft: Draft, prospect: Prospect, victim: int, ends: tuple[Vector2, Vector2], pen: Pen
) -> None:
    ui, board, (start, end) = scene.ui, draft.board, ends
    neck = end.move_towards(start, ARROWHEAD * 0.8)
    ui.line(start, neck, mix(PANEL, scene.ui.sides[board.squadrons[draft.squadron].side], 0.35), pen.width + HALO)
    ui.line(start, neck, pen.ink, pen.width)
    for zone in board.arena.zones:
        if zone.touches(prospect.origin, board.squadrons[victim].station) and (
            ink := _ink_in(draft, prospect, zone.kind)
        ):
            ui.line(*_within(scene, zone, start, neck), ink, pen.width + THROUGH)
    arrow(ui, end, (end - start).as_polar()[1], pen.ink, ARROWHEAD)


def _draw_stopped(scene: Scene, draft: Draft, prospect: Prospect, start: Vector2, end: Vector2) -> Vector2:
    """To a target that gets none of the fire. Returns where the line stops."""
    ui, target = scene.ui, draft.board.squadrons[draft.target].station
    solids = [zone for zone in draft.board.arena.solids if zone.touches(prospect.origin, target)]
    stop = min((_within(scene, zone, start, end)[0] for zone in solids), key=start.distance_to, default=None)
    ui.dashed(stop or start, end, FAINT, 1.4)
    if stop is None:
        return end
    ui.line(start, stop, CASUALTY, LINE)
    ui.circle(stop, BADGE, SPACE)
    ui.circle(stop, BADGE, CASUALTY, 2)
    icon(ui, "cross", stop, CASUALTY, CROSS)
    return stop
