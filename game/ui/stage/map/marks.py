"""Marks on the map: brackets round a ship, the ruler between two, and a shot's sum."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect, Vector2

from game.rules import events as ev
from game.rules.ranges import band_between
from game.ui.common import explain
from game.ui.kit.canvas import Bounds
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import FAINT, MUTED, PANEL, SHIELD, SPACE, TEXT, WHITE, Colour, mix
from game.ui.kit.widgets import heading
from game.ui.stage.map.scene import Scene

RULER_ROW = 22
"""What the ruler takes from the foot of the arena."""
PILL_ENDS = 22


def shot_spans(shot: ev.ShotFired) -> list[Span]:
    if shot.damage:
        return [(f"{shot.attack} − {shot.defence} = ", MUTED), (str(shot.damage), WHITE)]
    return [(f"{shot.attack} − {shot.defence}  ", MUTED), ("blocked", SHIELD)]


def widest_shot(paint: Painter, shots: Iterable[ev.ShotFired], size: float) -> float:
    """Of the label of any shot with these ratings, so that a layout stays as it is while they land."""
    figure = "0" * len(str(max([10, *(max(shot.attack_rating, shot.defence_rating) for shot in shots)])))
    sums = f"{figure} − {figure}  blocked", f"{figure} − {figure} = {figure}"
    return max(paint.text_width(words, size, "strong") for words in sums) + PILL_ENDS


def shade_terrain(scene: Scene, box: Bounds) -> None:
    """Behind words that are written straight on the map, so that they read over a zone."""
    camera, area = scene.camera, FRect(box)
    for zone in scene.ground.zones:
        centre = camera.point(complex(*zone.at))
        if centre.distance_to(FRect(centre, (0, 0)).clamp(area).topleft) < zone.radius * camera.view.zoom:
            scene.ui.box(
                (area.x - 7, area.y - 2, area.width // 8 * 8 + 18, area.height + 4), SPACE, radius=6, alpha=200
            )
            return


def draw_brackets(paint: Painter, centre: Vector2, half: Vector2, colour: Colour, label: str = "") -> None:
    arm = min(18, half.x / 2, half.y / 2)
    for x in (-1, 1):
        for y in (-1, 1):
            corner = centre + Vector2(half.x * x, half.y * y)
            inner = corner - Vector2(x, y) * arm
            paint.fill((min(corner.x, inner.x) - 1, corner.y - 1, arm + 2, 2), colour)
            paint.fill((corner.x - 1, min(corner.y, inner.y) - 1, 2, arm + 2), colour)
    if label:
        drop = 12 if half.x < 60 else 2  # between the arms, if they leave room
        heading(paint, label, (centre.x, centre.y + half.y + drop), colour, "centre")


def draw_ruler(scene: Scene, y: float) -> None:
    """The distance between a duel's two ships, as they fly."""
    ui, ends = scene.ui, [scene.centre_of(0), scene.centre_of(1)]
    board = scene.board
    distance, (left, right) = round(abs(ends[1] - ends[0])), (scene.camera.point(end).x for end in ends)
    band = band_between(board.rules, *((round(end.real), round(end.imag)) for end in ends))
    spans = [(str(distance), TEXT), (f" · {band.title()}", MUTED)]
    middle, half = (left + right) / 2, ui.spans_width(spans, 15, "strong") / 2 + 14
    for start, end in ((left, middle - half), (middle + half, right)):
        ui.fill((start, y, max(1, end - start), 1), mix(PANEL, FAINT, 0.75))
    for end in (left, right):
        ui.fill((end, y - 5, 1, 11), FAINT)
    shade_terrain(scene, (middle - half + 14, y - 10, 2 * half - 28, 18))
    ui.spans(spans, (middle, y - 1), 15, "strong", "centre")
    ui.zone("range", (middle - half, y - 12, half * 2, 24), tip=partial(explain.band, board, band))
