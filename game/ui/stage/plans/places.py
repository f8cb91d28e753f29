"""Where a plan's parts are on the screen."""

from collections.abc import Iterable

from pygame import Vector2

from game.rules.terms import Station
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import pill
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.scene import Scene

SMALLEST_DISC = 14


def on_screen(scene: Scene, station: Station) -> Vector2:
    return scene.camera.point(complex(*station))


def girth(scene: Scene, squadron: int) -> float:
    """The radius that holds a squadron's ships."""
    return max(SMALLEST_DISC, float(scene.disc_of(squadron)[1]) * 0.9)


def trimmed(start: Vector2, end: Vector2, head: float, tail: float) -> tuple[Vector2, Vector2]:
    """A line less so much at its start and at its end. A short one loses less, and keeps a third of its length."""
    share = min(1, start.distance_to(end) * 2 / 3 / (head + tail or 1))
    return start.move_towards(end, head * share), end.move_towards(start, tail * share)


def label_at(labels: Labels, spans: list[Span], spots: Iterable[Vector2], edge: Colour) -> None:
    """At the first spot that hides nothing or, failing that, no ship."""
    size, seen = labels.pill_size(spans, Type.SMALL), list(filter(labels.area.collidepoint, spots))
    if box := labels.claim(size, seen, labels.scenery) or labels.claim(size, seen, labels.ship_boxes):
        pill(labels.ui, spans, box.center, edge, Type.SMALL)
