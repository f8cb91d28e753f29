"""Writing a GIF as its frames come. Each frame has a palette of its own, and paints only what has visibly changed."""

from collections.abc import Iterable
from typing import BinaryIO

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from pygame import Surface

RATE = 20
_FRAME_MILLISECONDS, _UNCHANGED, _PALETTE_BYTES = 1000 // RATE, 255, 256 * 3
_NOTICED, _BETTER = 6, 3
"""Of 255: how far off a pixel must be to be painted again, and by how much the new colour must be nearer."""
_COMMON_COLOURS, _RARE_COLOURS, _SAMPLES = 96, 96, 6000
Pixels = NDArray[np.uint8]


def _apart(first: Pixels, second: Pixels) -> Pixels:
    gap = np.maximum(first, second) - np.minimum(first, second)
    return np.asarray(np.maximum(np.maximum(gap[..., 0], gap[..., 1]), gap[..., 2]))


def _quantised(colours: Pixels) -> tuple[Pixels, Pixels]:
    """A palette, and each colour's place in it. Part goes to the commonest colours, and part to the outlying ones."""
    sample = Image.fromarray(colours[None, :: 1 + len(colours) // _SAMPLES])
    common = sample.quantize(_COMMON_COLOURS, Image.Quantize.MEDIANCUT).getpalette() or []
    rare = sample.quantize(_RARE_COLOURS, Image.Quantize.MAXCOVERAGE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette(common + rare)
    places = Image.fromarray(colours[None]).quantize(palette=palette, dither=Image.Dither.NONE)
    return np.array(common + rare, np.uint8).reshape(-1, 3), np.asarray(places)[0]


def _changes(wanted: Pixels, shown: Pixels, everything: bool) -> Image.Image:
    """What to paint over `shown`, which is brought up to date."""
    rows, canvas = wanted.reshape(-1, 3), shown.reshape(-1, 3)
    off = _apart(rows, canvas)
    stale = np.arange(len(rows)) if everything else np.flatnonzero(off > _NOTICED)
    painted, palette = np.full(len(rows), _UNCHANGED, np.uint8), np.zeros((0, 3), np.uint8)
    if len(stale):
        palette, places = _quantised(rows[stale])
        worth = everything | (_apart(palette[places], rows[stale]).astype(int) + _BETTER <= off[stale])
        painted[stale[worth]], canvas[stale[worth]] = places[worth], palette[places[worth]]
    image = Image.fromarray(painted.reshape(wanted.shape[:2]))
    image.putpalette(palette.tobytes().ljust(_PALETTE_BYTES, b"\0"))
    return image


def write_gif(frames: Iterable[Surface], size: tuple[int, int], file: BinaryIO) -> None:
    file.writelines(GifImagePlugin.getheader(Image.new("P", size), info={"loop": 0})[0])
    shown = np.zeros((size[1], size[0], 3), np.uint8)
    for count, surface in enumerate(frames):
        wanted = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(shown.shape)
        changes = _changes(wanted, shown, everything=not count)
        file.writelines(
            GifImagePlugin.getdata(
                changes, duration=_FRAME_MILLISECONDS, transparency=_UNCHANGED, disposal=1, include_color_table=True
            )
        )
    file.write(b";")
