"""A battle's three layers, in space or on a surface. Rings, marks and labels go between and over them."""

from game.ui.art.backdrop import draw_backdrop
from game.ui.stage.map import losses, surface
from game.ui.stage.map.fire import draw_fire
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.ships import draw_ships


def draw_beneath(scene: Scene) -> None:
    if scene.timeline.before.on_surface:
        surface.draw_ground(scene)
    else:
        draw_backdrop(scene.ui, scene.camera.view.centre * scene.camera.turn * 0.4)


def draw_units(scene: Scene) -> None:
    if scene.timeline.before.on_surface:
        surface.draw_people(scene)
    else:
        losses.draw_departing(scene)
        draw_ships(scene)


def draw_fighting(scene: Scene, watched: int | None = None) -> None:
    if scene.timeline.before.on_surface:
        surface.draw_lasers(scene, watched)
    else:
        draw_fire(scene, watched)
        losses.draw_kills(scene)
