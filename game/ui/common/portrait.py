"""A face in a frame. It never holds up a frame: a stand-in shows until the picture is drawn."""

import pygame
from pygame import Surface

from game.ui.art.portraits.bust import Face, State
from game.ui.art.portraits.easel import Sitting, easel, sitting_for
from game.ui.art.portraits.uniforms import LIVERIES
from game.ui.kit.canvas import Bounds, Canvas, chamfered
from game.ui.kit.controls import Frame
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import CASUALTY, EDGE, MOURNING, PANEL, RAISED, WHITE, Colour, dim

__all__ = ["Face", "State", "draw_portrait", "prepare"]

CLOSE_UNDER = 110
"""Units. A smaller portrait is cropped to the face."""
SMALLEST_CUT, SIDE_TO_CUT, SILHOUETTE = 5, 14, 128


def _usual_edge(face: Face) -> Colour:
    if face.state != "well":
        return dim(MOURNING if face.state == "memoriam" else CASUALTY, 0.7)
    return dim(LIVERIES[face.faction].light, 0.7) if face.rival else EDGE


@sprite
def _silhouette() -> Surface:
    canvas = Canvas((1, 1), SILHOUETTE, PANEL, clear=False)
    canvas.circle((0.5, 0.43), 0.21, RAISED)
    canvas.rect((0.1, 0.72, 0.8, 0.6), RAISED, radius=0.25)
    return canvas.finished()


@sprite
def _framed(picture: Surface, size: tuple[int, int], cut: int, line: int, edge: Colour) -> Surface:
    """A box that is not square shows the middle of the picture."""
    image, side = Surface(size, pygame.SRCALPHA), max(size)
    image.blit(pygame.transform.smoothscale(picture, (side, side)), ((size[0] - side) // 2, (size[1] - side) // 2))
    pygame.draw.rect(image, edge, image.get_rect(), line)
    corners = Canvas((cut * 2, cut * 2), 1, edge, fineness=4)
    stencil = Canvas((cut * 2, cut * 2), 1, WHITE, fineness=4)
    corners.path(chamfered((0, 0, cut * 2, cut * 2), cut), edge, line * 2, closed=True)
    stencil.polygon(chamfered((0, 0, cut * 2, cut * 2), cut), WHITE)
    for part, flags in ((corners.finished(), 0), (stencil.finished(), pygame.BLEND_RGBA_MULT)):
        image.blit(part, (0, 0), (0, 0, cut, cut), flags)
        image.blit(part, (size[0] - cut, size[1] - cut), (cut, cut, cut, cut), flags)
    return image


def _sitting(ui: Frame, side: float, face: Face) -> Sitting:
    return sitting_for(face, ui.px(side), side < CLOSE_UNDER)


def prepare(ui: Frame, side: float, *faces: Face) -> None:
    """Start on faces that will soon be shown, this many units across."""
    if ui.surface.get_clip():
        for face in faces:
            easel.order(_sitting(ui, side, face))


def draw_portrait(ui: Frame, box: Bounds, face: Face, edge: Colour | None = None) -> None:
    area, side = ui.area(box), max(box[2:])
    if not area.colliderect(ui.surface.get_clip()):
        return
    sitting = _sitting(ui, side, face)
    if not (picture := easel.picture(sitting)):
        picture = easel.likeness(sitting) or _silhouette()
        ui.stand_ins += 1
    cut = ui.px(max(SMALLEST_CUT, min(box[2:]) / SIDE_TO_CUT))
    ui.surface.blit(_framed(picture, area.size, cut, ui.px(1.4), edge or _usual_edge(face)), area)
