"""The hall's two pictures: its gallery, and the memorial's wall."""

import numpy as np
from pygame import FRect, Surface

from game.ui.art.scenery.brush import ROUGH, add_glow, add_veil, grain, shine
from game.ui.art.scenery.easel import Easel, Sitting
from game.ui.art.scenery.lamps import Painting
from game.ui.art.scenery.rooms import gallery
from game.ui.art.scenery.solids import LAMPLIGHT
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import SPACE, dim

STONE, COURSES = (128, 88, 44), 9


def paint_gallery(sitting: Sitting, across: float, down: float, size: tuple[int, int]) -> Painting:
    """The window keeps to these shares of the picture, from its top left. Beyond them, words can be read."""
    stage = FRect(0, size[1] * 0.08, size[0] * across, size[1] * (down - 0.08))
    easel = Easel(sitting, size, stage)
    easel.flip = 1
    gallery(easel)
    add_veil(easel.picture, (stage.right - stage.width * 0.14, 0), (stage.right + stage.width * 0.1, 0), 0.88)
    add_veil(easel.picture, (0, stage.bottom - stage.height * 0.06), (0, stage.bottom + stage.height * 0.12), 0.8)
    add_veil(easel.picture, (0, stage.top * 1.8), (0, 0), 0.6)
    return Painting(easel.picture, tuple(easel.lamps))


def paint_wall(heart: float, size: tuple[int, int]) -> Surface:
    """Dressed stone, lit from low down at this share of the way across."""
    width, height = size

    def stone(points: Field) -> Field:
        at = points / height
        course = np.floor(at.imag * COURSES)
        along = at.real * COURSES / 2.2 + course * 0.37
        block = np.sin(np.floor(along) * 12.9 + course * 78.2) * 0.1
        x, y = along % 1 * 2.2, at.imag * COURSES % 1
        joint = np.clip(np.minimum(np.minimum(x, 2.2 - x), np.minimum(y, 1 - y)) * 40, 0.3, 1)
        bevel = 1 + 0.35 * np.exp(-(((y - 0.955) * 50) ** 2))
        face = 1 + block + 0.09 * grain(at * 900, 3, ROUGH) + 0.08 * grain(at * 300, 8)
        light = 0.07 + 0.95 * np.exp(-(abs(at - complex(heart * width / height, 0.36)) ** 2) * 5)
        light += 0.33 * np.exp(-(abs((at - complex(0.68 * width / height, 0.55)) / 0.62) ** 2))
        return tinted(face * joint * bevel * light * 0.62, STONE)

    picture = Surface(size, 0, 32)
    picture.fill(dim(SPACE, 0.5))
    shine(picture, picture.get_rect(), stone, max(1, height / 800))
    add_glow(picture, (heart * width, height * 0.45), height * 0.5, LAMPLIGHT, 0.16)
    return picture
