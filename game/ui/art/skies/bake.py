"""Paint the skies again, or those that are named: `python -m game.ui.art.skies.bake [SKY...]`."""

import sys

import numpy as np
from PIL import Image

from game.ui.art.skies.bodies import sky_path
from game.ui.art.skies.paintings import PAINTINGS


def bake(sky: str) -> None:
    light = PAINTINGS[sky]()
    grain = np.random.default_rng(0).normal(0.5, 0.7, (*light.shape[:2], 1))  # It hides the steps in a dark glow.
    pixels = np.clip(light + grain, 0, 255).astype(np.uint8).swapaxes(0, 1)
    Image.fromarray(pixels).save(sky_path(sky), quality=92, optimize=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or PAINTINGS:
        bake(name)
