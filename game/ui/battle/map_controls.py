"""Panning and zooming a map, by mouse and by keyboard."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.ui import keys
from game.ui.kit.controls import Frame
from game.ui.kit.input import ARROWS, Actions
from game.ui.stage.map.camera import Camera

MAP = "map"
"""The key of its zone."""
ZOOM_STEP, WHEEL_STEP, PAN_STEP = 1.3, 1.18, 70


def camera_actions(camera: Camera) -> Actions:
    return {
        **{arrow.with_shift: partial(camera.pan, Vector2(way) * -PAN_STEP) for arrow, way in ARROWS.items()},
        keys.ZOOM_IN: partial(camera.zoom_by, ZOOM_STEP),
        keys.ZOOM_OUT: partial(camera.zoom_by, 1 / ZOOM_STEP),
        keys.FOLLOW: camera.release,
    }


def declare_map(ui: Frame, camera: Camera, click: Callable[[Vector2], object]) -> None:
    """Before anything that lies over it."""
    ui.zone(
        MAP,
        ui.whole,
        click=click,
        drag=lambda _, by: camera.pan(by),
        scroll=lambda steps: camera.zoom_by(WHEEL_STEP**steps, ui.controls.pointer),
    )
