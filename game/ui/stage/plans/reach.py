"""How far a Maneuver can get: a ring for each roll, with its chance."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.drafts.draft import Draft
from game.drafts.order_odds import rings_shown
from game.odds.reach import Ring
from game.text import percent
from game.ui.kit.canvas import polar
from game.ui.kit.theme import FAINT, MUTED, PANEL, TEXT, WHITE, mix
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.places import label_at, on_screen

DASH, MOST_DASHES = 7, 360
BRIGHT_DEGREES, FADED_DEGREES = 20, 75
"""A ring is bright this far to either side of the course, and has faded by the second."""
LINE, BOLD_LINE = 1.4, 2.4
LABEL_TURNS = [way * turn for turn in (26, 14, 36, 48, 62, 78, 96, 120, 150) for way in (-1, 1)]
"""Degrees from the course at which a ring's label may stand, the best first."""
GREY = mix(PANEL, MUTED, 0.42)


def _course(scene: Scene, draft: Draft, place: int) -> tuple[Vector2, float, int]:
    """Its start, its heading on the screen, and the successes that it needs. One that stays put needs none."""
    prospect = draft.prospects[place]
    stays = prospect.station == prospect.origin
    start = on_screen(scene, prospect.origin)
    end = on_screen(scene, draft.board.squadrons[draft.target].station if stays else prospect.station)
    return start, (end - start).as_polar()[1], 0 if stays else prospect.needed


def draw_reach(scene: Scene, draft: Draft, place: int) -> None:
    (centre, heading, needed), bounds = _course(scene, draft, place), draft.board.arena.bounds
    for ring in rings_shown(draft, place):
        radius, chosen = (ring.reach or 0) * scene.camera.view.zoom, ring.successes == needed
        steps = min(MOST_DASHES, max(2, round(math.pi * radius / DASH / 2) * 2))
        turns = [step * 180 / steps for step in range(-steps, steps + 1)]
        for number, (first, second) in enumerate(pairwise(turns)):
            off = abs(first + second) / 2
            solid = chosen and off < BRIGHT_DEGREES
            start = polar(centre, radius, heading + first)
            if (number % 2 and not solid) or not scene.arena.collidepoint(start):
                continue
            at = scene.camera.at(start)
            if bounds is None or bounds.holds((round(at.real), round(at.imag))):
                light = min(1, max(0, (FADED_DEGREES - off) / (FADED_DEGREES - BRIGHT_DEGREES)))
                ink = mix(GREY, WHITE if chosen else mix(TEXT, MUTED, 0.4), light)
                scene.ui.line(start, polar(centre, radius, heading + second), ink, BOLD_LINE if solid else LINE)


def label_reach(labels: Labels, draft: Draft, place: int, countered: Sequence[Ring] = ()) -> None:
    """Where the enemy's orders are known, `countered` has every ring's chance against them."""
    scene = labels.scene
    centre, heading, needed = _course(scene, draft, place)
    for ring in sorted(rings_shown(draft, place), key=lambda ring: ring.successes != needed):
        radius = (ring.reach or 0) * scene.camera.view.zoom
        spans = [
            (f"{ring.reach}  ", MUTED),
            (percent((countered[ring.successes - 1] if countered else ring).chance), WHITE),
        ]
        spots = (polar(centre, radius, heading + turn) for turn in LABEL_TURNS)
        label_at(labels, spans, spots, WHITE if ring.successes == needed else FAINT)
