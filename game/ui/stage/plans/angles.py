"""The ground that matters to an Attack: its victim's rear arc, and what the moons hide from the attacker."""

import cmath
import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from pygame import Surface, Vector2, gfxdraw

from game.drafts.draft import Draft
from game.rules.lines import facing_of
from game.rules.terms import Station
from game.rules.zones import Zone
from game.text import counted, signed
from game.ui.effects.light import coarse, tint
from game.ui.kit.canvas import arc_points, polar
from game.ui.kit.metrics import Space
from game.ui.kit.pixels import GREYS, shaded, turned_grid
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FAINT, MUTED, PANEL, TEXT, Colour, dim, mix
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.places import girth, label_at, on_screen

DEPTH, WIDEST_HOLE, EDGE_STEPS, ARC_STEPS, HATCH = 250, 160, 12, 24, 0.62
LABEL_SPOTS = [(out, turn) for out in (60, 110, 170) for turn in (0, -0.5, 0.5, -0.85, 0.85)]
"""How far beyond the ships, and what share of the way from dead astern to an edge."""
SHADOW, SHADOW_DASH, FARTHEST_PIXELS = (2, 4, 10, 130), 5, 12_000


@sprite
def _wedge(inner: int, depth: int, degrees: int, spread: int) -> Surface:
    along, across = turned_grid(inner + depth, degrees)
    away, off = np.hypot(along, across), abs(np.arctan2(across, along))
    inside = np.clip((math.radians(spread) - off) * away, 0, 1) * np.clip(away - inner, 0, 1)
    hatch = HATCH + (1 - HATCH) * np.clip(np.sin(away * HATCH * DEPTH / depth) * 2 - 1, 0, 1)
    return shaded(inside * hatch * np.clip(1 - (away - inner) / depth, 0, 1), GREYS)


class Rear(NamedTuple):
    centre: Vector2
    inner: float
    astern: float
    """The way that it points."""
    spread: int
    """Degrees to either side."""


def rear_of(scene: Scene, draft: Draft, victim: int, origin: Station) -> Rear | None:
    rule, faces = draft.board.rules.flank, facing_of(draft.board, victim, draft.squadron, origin)
    if not rule or not faces or not draft.board.squadrons[victim].units:
        return None
    centre = on_screen(scene, draft.board.squadrons[victim].station)
    inner = min(WIDEST_HOLE, girth(scene, victim) + Space.GAP)
    return Rear(centre, inner, scene.camera.degrees(cmath.phase(-faces)), 180 - rule.beyond)


def follows(draft: Draft, victim: int) -> bool:
    return victim not in draft.board.arena.routes and draft.board.target_of(victim) == draft.squadron


def draw_rear_arc(scene: Scene, draft: Draft, victim: int, origin: Station) -> None:
    """It is dim where the victim has the attacker for its target, and so turns with it."""
    if not (rear := rear_of(scene, draft, victim, origin)):
        return
    (centre, inner, astern, spread), ui = rear, scene.ui
    colour = mix(PANEL, scene.ui.sides[draft.board.squadrons[victim].side], 0.45 if follows(draft, victim) else 1)
    wedge = _wedge(coarse(ui.px(inner)), ui.px(DEPTH), round(astern) % 360, spread)
    ui.add(tint(wedge, dim(colour, 0.3)), centre)
    for edge in (astern - spread, astern + spread):
        for step in range(EDGE_STEPS):
            ends = [polar(centre, inner + DEPTH * (step + more) / EDGE_STEPS, edge) for more in (0, 1)]
            ui.line(ends[0], ends[1], mix(colour, PANEL, 0.8 * step / EDGE_STEPS), 1.4)
    rim = arc_points(centre, inner, astern - spread, astern + spread, ARC_STEPS)
    for start, end in pairwise(rim):
        ui.line(start, end, colour, 3)


def label_rear_arc(labels: Labels, draft: Draft, victim: int, origin: Station, noted: bool = True) -> None:
    """Unless it is `noted`, it is only named."""
    board, rear = draft.board, rear_of(labels.scene, draft, victim, origin)
    if not rear or not board.rules.flank:
        return
    (centre, inner, astern, spread), state = rear, board.squadrons[victim]
    note = f"for {counted(state.orders_left, 'turn')}" if state.orders_left else "it may turn"
    if victim in board.arena.routes:
        note = "along its route"
    elif follows(draft, victim):
        note = "it turns to face you"
    colour = labels.ui.sides[state.side]
    spans = [("REAR ARC ", colour), (signed(board.rules.flank.dice), TEXT), (f" · {note}", MUTED)]
    spots = (polar(centre, inner + out, astern + spread * turn) for out, turn in LABEL_SPOTS)
    label_at(labels, spans if noted else spans[:1], spots, mix(PANEL, colour, 0.5))


def draw_shadows(scene: Scene, draft: Draft, origin: Station) -> None:
    for zone in draft.board.arena.solids:
        draw_shadow(scene, zone, origin, SHADOW, mix(PANEL, FAINT, 0.8))


def draw_shadow(scene: Scene, zone: Zone, origin: Station, ink: tuple[int, ...], edge: Colour) -> None:
    """All that lies beyond a zone, as seen from `origin`. `ink` has an opacity."""
    ui, eye = scene.ui, on_screen(scene, origin)
    centre, radius = on_screen(scene, zone.at), zone.radius * scene.camera.view.zoom
    away, way = (centre - eye).as_polar()
    far = away + eye.distance_to(ui.whole.centre) + ui.width
    if away <= radius or far * ui.scale > FARTHEST_PIXELS:
        return
    spread = math.degrees(math.asin(radius / away))
    limb = 180 / 2 + spread
    near = arc_points(centre, radius, way - limb, way + limb, ARC_STEPS)
    beyond = arc_points(eye, far, way + spread, way - spread, 4)
    gfxdraw.filled_polygon(ui.surface, [point * ui.scale for point in (*near, *beyond)], ink)
    for start, end in ((near[0], beyond[-1]), (near[-1], beyond[0])):
        if seen := scene.arena.clipline(start, end):
            ui.dashed(seen[0], seen[1], edge, 1, SHADOW_DASH)
