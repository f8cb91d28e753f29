"""A battle's layers, in space or on a surface. Rings and plans go between them."""

from collections.abc import Collection
from functools import partial

from pygame import FRect

from game.ui.art.backdrop import draw_backdrop, draw_scrim, sky_of
from game.ui.kit.painter import Painter
from game.ui.stage.map import losses, notices, passage, surface, wrecks
from game.ui.stage.map.fire import draw_fire
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.ground import draw_ground
from game.ui.stage.map.ground_labels import MOST_NAMED, label_ground
from game.ui.stage.map.kept_labels import KeptLabels
from game.ui.stage.map.marks import RULER_ROW
from game.ui.stage.map.plates import MOST_PLATES, draw_plates
from game.ui.stage.map.rings import BAND_ROW
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.ships import draw_ships, draw_stations

UNDER_THE_HEADER, UNDER_THE_PANELS = 190, 16
"""How far down a duel's ground is darkened, and how far it runs on below the arena."""
_crowded_ground = KeptLabels()


def draw_beneath(scene: Scene) -> None:
    """The sky and the ground. They change only with the camera and with `scene.ground`."""
    camera = scene.camera
    if scene.ground.bare or scene.timeline.duel:
        _draw_beneath(scene)
    else:
        state = camera.view, camera.turn, camera.shake, camera.zooming, scene.ground, scene.ui.covered
        scene.ui.keep("ground", scene.ui.whole, state, partial(_draw_beneath, scene))


def draw_sky(paint: Painter, scene: Scene) -> None:
    """Or, on a surface, the soil. Only a room has the sky at its brightest: other views put small words on it."""
    if scene.timeline.before.on_surface:
        surface.draw_ground(paint, scene.camera)
    else:
        drift = scene.camera.view.centre * scene.camera.turn * 0.4
        draw_backdrop(paint, drift, sky_of(scene.staged.cast.scenario), dimmed=not scene.in_a_room)


def _draw_beneath(scene: Scene) -> None:
    draw_sky(scene.ui, scene)
    ui, duel = scene.ui, scene.timeline.duel
    with ui.clipped(
        ui.whole._replace(height=scene.arena.bottom + UNDER_THE_PANELS) if duel and ui.covered else ui.whole
    ):
        draw_ground(ui, scene.camera, scene.ground)
    if duel and scene.ground.zones and not scene.timeline.before.on_surface:
        draw_scrim(ui, UNDER_THE_HEADER)


def draw_units(scene: Scene) -> None:
    notices.draw_news_marks(scene)
    if scene.timeline.before.on_surface:
        surface.draw_people(scene)
    else:
        draw_stations(scene)
        wrecks.draw_wrecks(scene)
        losses.draw_fleeing(scene)
        draw_ships(scene)
        passage.draw_jumps(scene)


def draw_fighting(scene: Scene, watched: int | None = None) -> None:
    passage.draw_blocked(scene)
    if scene.timeline.before.on_surface:
        surface.draw_lasers(scene, watched)
    else:
        draw_fire(scene, watched)
        losses.draw_kills(scene)
    passage.draw_storms(scene)


def draw_labels(
    labels: Labels, selected: int | None = None, target: int | None = None, ready: Collection[int] = ()
) -> dict[int, FRect]:
    """Plates, notices and the ground's names. Returns where each squadron's plate is; a duel has none.

    While a duel's shots fly, their sums have the room, and the ground goes unnamed.
    """
    scene = labels.scene
    if scene.timeline.duel:
        x, y, width, height = scene.arena
        labels.taken += [FRect(x, y, width, BAND_ROW), FRect(x, y + height - RULER_ROW, width, RULER_ROW)]
    plates = {} if scene.timeline.duel else draw_plates(labels, selected, target, ready)
    notices.draw_notices(labels)
    firing = scene.timeline.beats["apply"].start <= scene.time < scene.timeline.beats["move"].start
    if len(scene.ground.zones) > MOST_NAMED and len(labels.ships) > MOST_PLATES:
        state = scene.camera.view, scene.ground, scene.timeline.number
        place = partial(label_ground, camera=scene.camera, ground=scene.ground, ships=labels.ship_boxes)
        labels.taken += _crowded_ground.write(scene.ui, labels.area, state, place, labels.taken)
    elif not (scene.ground.bare or (scene.timeline.duel and firing)):
        label_ground(labels, scene.camera, scene.ground, labels.ship_boxes)
    return plates
