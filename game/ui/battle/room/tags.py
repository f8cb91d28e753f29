"""Naming on the map what the caption is about, and the range at which it fights."""

import math
from collections.abc import Sequence
from itertools import product

from game.text import spaced
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, PANEL, TEXT, mix
from game.ui.stage.map.fleet_labels import Labels

MOST_TAGS, RANGE_TYPE, RIM = 2, 18, 0.62
SHORTEST_LINE = 90


def draw_tags(labels: Labels, about: Sequence[int]) -> None:
    """The first of each side among these squadrons, while it is on the map."""
    scene, ui = labels.scene, labels.ui
    squadrons = scene.timeline.before.squadrons
    present = [number for number in about if number in scene.discs]
    by_side = {squadrons[number].side: number for number in reversed(present)}
    for side, number in by_side.items():
        (centre, radius), colour = scene.discs[number], ui.sides[side]
        spans = [(scene.board.stats[number].name, colour)]
        labels.place_by(
            spans, centre, radius * (RIM if scene.open_order else 1) + Space.GAP, mix(PANEL, colour, 0.6), Type.CONTROL
        )
    pair = (by_side[0], by_side[1]) if len(by_side) == MOST_TAGS else None
    if not about and scene.time < scene.timeline.settles:
        pair = _nearest_enemies(labels)
    if pair and scene.time < scene.timeline.beats["move"].start:
        _draw_range(labels, *pair)


def _nearest_enemies(labels: Labels) -> tuple[int, int] | None:
    """Of those in view."""
    scene, squadrons = labels.scene, labels.scene.board.squadrons
    seen = [number for number, (centre, _) in scene.discs.items() if labels.area.collidepoint(centre)]
    pairs = product(*([number for number in seen if squadrons[number].side == side] for side in (0, 1)))
    return min(
        ((a, b) for a, b in pairs), key=lambda pair: math.dist(*(squadrons[n].station for n in pair)), default=None
    )


def _draw_range(labels: Labels, first: int, second: int) -> None:
    scene = labels.scene
    (start, near), (end, far) = scene.discs[first], scene.discs[second]
    if start.distance_to(end) > (near + far) * RIM + SHORTEST_LINE:
        start, end = start.move_towards(end, near * RIM), end.move_towards(start, far * RIM)
        speech = scene.timeline.beats["speech"]  # its words stand where the line would run
        if scene.time < scene.timeline.beats["apply"].start and speech.end == speech.start:
            scene.ui.dashed(start, end, MUTED, 1.2)
        words = f"{spaced(scene.board.band(first, second)).upper()} RANGE"
        labels.place([(words, TEXT)], start.lerp(end, 0.5), MUTED, RANGE_TYPE, tries=3)
