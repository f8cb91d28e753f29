"""Where a plan's parts are on the screen."""

from pygame import Vector2

from game.rules.terms import Station
from game.ui.stage.map.scene import Scene

SMALLEST_DISC = 14


def on_screen(scene: Scene, station: Station) -> Vector2:
    return scene.camera.point(complex(*station))


def girth(scene: Scene, squadron: int) -> float:
    """The radius that holds a squadron's ships."""
    units = scene.board.squadrons[squadron].units
    if len(units) == 1 and scene.has(units[0].id):
        return max(SMALLEST_DISC, scene.length_of(units[0].id) / 2)
    return max(SMALLEST_DISC, float(scene.staged.flight.spacing.radii[squadron]) * scene.camera.view.zoom * 0.9)


def trimmed(start: Vector2, end: Vector2, head: float, tail: float) -> tuple[Vector2, Vector2]:
    """A line less so much at its start and at its end. A short one loses less, and keeps a third of its length."""
    share = min(1, start.distance_to(end) * 2 / 3 / (head + tail or 1))
    return start.move_towards(end, head * share), end.move_towards(start, tail * share)
