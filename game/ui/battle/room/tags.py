"""Naming on the map what the caption is about, and the range at which it fights."""

from collections.abc import Sequence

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
    if len(by_side) == MOST_TAGS and scene.time < scene.timeline.beats["move"].start:
        (start, near), (end, far) = (scene.discs[number] for number in by_side.values())
        if start.distance_to(end) > (near + far) * RIM + SHORTEST_LINE:
            start, end = start.move_towards(end, near * RIM), end.move_towards(start, far * RIM)
            if scene.time < scene.timeline.beats["apply"].start:
                ui.dashed(start, end, MUTED, 1.2)
            band = scene.board.band(by_side[0], by_side[1])
            labels.place([(f"{spaced(band).upper()} RANGE", TEXT)], start.lerp(end, 0.5), MUTED, RANGE_TYPE, tries=3)
