"""Writing a GIF as its frames come. Each frame has a palette of its own, and paints only what has visibly changed."""

from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from pygame import Surface

Pixels = NDArray[np.uint8]
RATE = 20
_FRAME_MILLISECONDS, _UNCHANGED, _PALETTE_BYTES = 1000 // RATE, 255, 256 * 3
_MOST_CONTRAST = 100


class _Quality(NamedTuple):
    noticed: int
    """Of 255: how far off a pixel must be to be painted again."""
    masked: float
    """On a moving edge, this share of the edge's contrast is added to that."""
    common: int
    rare: int
    """The palette's places for the commonest colours, and for the outlying ones."""
    samples: int = 6000


_FIRST, _QUIET, _BUSY = _Quality(0, 0, 170, 85, 40_000), _Quality(6, 0, 96, 96), _Quality(9, 0.7, 48, 24)
_BUSY_FROM = 0.03
"""The share of the picture that must be moving for a frame to be painted more roughly."""


def _apart(first: Pixels, second: Pixels) -> Pixels:
    gap = np.maximum(first, second) - np.minimum(first, second)
    return np.asarray(np.maximum(np.maximum(gap[..., 0], gap[..., 1]), gap[..., 2]))


def _palette(colours: Pixels, quality: _Quality) -> Image.Image:
    sample = Image.fromarray(colours[None, :: 1 + len(colours) // quality.samples])
    common = sample.quantize(quality.common, Image.Quantize.MEDIANCUT).getpalette() or []
    rare = sample.quantize(quality.rare, Image.Quantize.MAXCOVERAGE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette(common + rare)
    return palette


def _contrast(picture: Pixels) -> Pixels:
    contrast = np.zeros(picture.shape[:2], np.uint8)
    contrast[1:-1, 1:-1] = np.maximum(
        _apart(picture[1:-1, 2:], picture[1:-1, :-2]), _apart(picture[2:, 1:-1], picture[:-2, 1:-1])
    )
    return np.minimum(contrast, _MOST_CONTRAST)


def _changes(wanted: Pixels, last: Pixels, shown: Pixels) -> Image.Image:
    """What to paint over `shown`, which is brought up to date. What was painted roughly is mended once it is still."""
    moved = _apart(wanted, last)
    quality = _BUSY if (moved > _QUIET.noticed).mean() > _BUSY_FROM else _QUIET
    allowed = np.full(moved.size, quality.noticed, np.uint8)
    if quality.masked:
        allowed += (_contrast(wanted) * (moved > 0) * np.float32(quality.masked)).astype(np.uint8).ravel()
    rows, canvas = wanted.reshape(-1, 3), shown.reshape(-1, 3)
    off = _apart(rows, canvas)
    stale = np.flatnonzero(off > allowed)
    painted, palette = np.full(len(rows), _UNCHANGED, np.uint8), np.zeros((0, 3), np.uint8)
    if len(stale):
        colours = rows[stale]
        chosen = _palette(colours, quality)
        places = np.asarray(Image.fromarray(colours[None]).quantize(palette=chosen, dither=Image.Dither.NONE))[0]
        palette = np.array(chosen.getpalette(), np.uint8).reshape(-1, 3)
        worth = _apart(palette[places], colours) <= off[stale] - allowed[stale] // 2
        painted[stale[worth]], canvas[stale[worth]] = places[worth], palette[places[worth]]
    image = Image.fromarray(painted.reshape(moved.shape))
    image.putpalette(palette.tobytes())
    return image


def write_gif(frames: Iterable[Surface], size: tuple[int, int], file: BinaryIO) -> None:
    """The first frame is dithered, since it is also the clip's still picture."""
    file.writelines(GifImagePlugin.getheader(Image.new("P", size), info={"loop": 0})[0])
    last = None
    for surface in frames:
        wanted = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(size[1], size[0], 3)
        if last is None:
            image = Image.fromarray(wanted).quantize(palette=_palette(wanted.reshape(-1, 3), _FIRST))
            shown = np.array(image.convert("RGB"))
        else:
            image = _changes(wanted, last, shown)
        image.putpalette(bytes(image.getpalette() or ()).ljust(_PALETTE_BYTES, b"\0"))
        file.writelines(
            GifImagePlugin.getdata(
                image, duration=_FRAME_MILLISECONDS, transparency=_UNCHANGED, disposal=1, include_color_table=True
            )
        )
        last = wanted
    file.write(b";")
