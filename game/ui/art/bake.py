"""Redraw the pictures under `assets/` that are too slow to make at start-up: `python -m game.ui.art.bake`."""

import numpy as np
import pygame

from game.ui.art import zones
from game.ui.art.backdrop import NEBULA
from game.ui.art.relief import bake_hulls
from game.ui.art.zone_masters import MASTERS
from game.ui.kit.pixels import noise, tinted, to_surface, unit_grid
from game.ui.kit.theme import SPACE

_CLOUDS = [((-0.55, -0.2), (10, 30, 58)), ((0.6, -0.4), (46, 21, 58)), ((0.1, 0.5), (9, 26, 42))]


def nebula(size: tuple[int, int] = (960, 540)) -> pygame.Surface:
    x, y = unit_grid(*size)
    sky = np.zeros((*size, 3), np.float32) + SPACE
    for index, ((cloud_x, cloud_y), colour) in enumerate(_CLOUDS):
        falloff = np.exp(-((x - cloud_x) ** 2 * 2.2 + (y - cloud_y + (x - cloud_x) * 0.4) ** 2 * 3.5))
        density = np.clip(noise(size, 6, 4 + index, 6) * 2.6 - 0.8, 0, 1.2) ** 1.6
        sky = sky + tinted(falloff * density, colour)
    return to_surface(sky)


def main() -> None:
    pygame.image.save(nebula(), NEBULA)
    for look, draw in MASTERS.items():
        pygame.image.save(draw(), zones.master_path(look))
    bake_hulls()


if __name__ == "__main__":
    main()
