"""Keeping the ships out from under the objectives, while giving them as much of the screen as can be."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.stage.map.camera import Camera, Framing
from game.ui.stage.playback import Playback


def clear_of(corner: Box, stage: Box, playback: Playback, frame: Callable[[Box], Framing]) -> Box:
    """All of the stage if no squadron would lie under its top right `corner`, or else the better of two parts of it."""
    camera, radii, timeline = Camera(), playback.staged.flight.spacing.radii, playback.timeline
    camera.view = frame(stage)
    hidden = (
        FRect(corner.inset(-radii[each.id] * camera.view.zoom)).collidepoint(camera.point(complex(*each.station)))
        for board in (timeline.before, timeline.after)
        for each in board.squadrons
        if each.units
    )
    if not any(hidden):
        return stage
    beside = stage.between(stage.x, min(stage.right, corner.x - Space.GUTTER))
    beneath = stage.trimmed(top=max(0, corner.bottom + Space.GUTTER - stage.y))
    return max(beneath, beside, key=lambda part: frame(part).zoom)
