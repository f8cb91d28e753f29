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
_FIRST_COLOURS, _FIRST_SAMPLES = 170, 40_000
Pixels = NDArray[np.uint8]


def _apart(first: Pixels, second: Pixels) -> Pixels:
    gap = np.maximum(first, second) - np.minimum(first, second)
    return np.asarray(np.maximum(np.maximum(gap[..., 0], gap[..., 1]), gap[..., 2]))


def _palette(colours: Pixels, common: int, samples: int) -> Image.Image:
    """Part goes to the commonest colours, and part to the outlying ones."""
    sample = Image.fromarray(colours[None, :: 1 + len(colours) // samples])
    usual = sample.quantize(common, Image.Quantize.MEDIANCUT).getpalette() or []
    rare = sample.quantize(min(_RARE_COLOURS, _UNCHANGED - common), Image.Quantize.MAXCOVERAGE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette(usual + rare)
    return palette


def _whole(wanted: Pixels) -> Image.Image:
    """The first frame is dithered, since it is also the clip's still picture."""
    palette = _palette(wanted.reshape(-1, 3), _FIRST_COLOURS, _FIRST_SAMPLES)
    return Image.fromarray(wanted).quantize(palette=palette)


def _changes(wanted: Pixels, shown: Pixels) -> Image.Image:
    """What to paint over `shown`, which is brought up to date."""
    rows, canvas = wanted.reshape(-1, 3), shown.reshape(-1, 3)
    off = _apart(rows, canvas)
    stale = np.flatnonzero(off > _NOTICED)
    painted, palette = np.full(len(rows), _UNCHANGED, np.uint8), np.zeros((0, 3), np.uint8)
    if len(stale):
        colours = rows[stale]
        chosen = _palette(colours, _COMMON_COLOURS, _SAMPLES)
        places = np.asarray(Image.fromarray(colours[None]).quantize(palette=chosen, dither=Image.Dither.NONE))[0]
        palette = np.array(chosen.getpalette(), np.uint8).reshape(-1, 3)
        worth = _apart(palette[places], colours) <= off[stale] - _BETTER
        painted[stale[worth]], canvas[stale[worth]] = places[worth], palette[places[worth]]
    image = Image.fromarray(painted.reshape(wanted.shape[:2]))
    image.putpalette(palette.tobytes())
    return image


def write_gif(frames: Iterable[Surface], size: tuple[int, int], file: BinaryIO) -> None:
    file.writelines(GifImagePlugin.getheader(Image.new("P", size), info={"loop": 0})[0])
    shown = None
    for surface in frames:
        wanted = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(size[1], size[0], 3)
        changes = _whole(wanted) if shown is None else _changes(wanted, shown)
        if shown is None:
            shown = np.array(changes.convert("RGB"))
        changes.putpalette(bytes(changes.getpalette() or ()).ljust(_PALETTE_BYTES, b"\0"))
        file.writelines(
            GifImagePlugin.getdata(
                changes, duration=_FRAME_MILLISECONDS, transparency=_UNCHANGED, disposal=1, include_color_table=True
            )
        )
    file.write(b";")
