"""Writing frames to a file as they come, so that memory does not grow with the length of the battle."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import BinaryIO

import numpy as np
import pygame
from PIL import GifImagePlugin, Image
from pygame import Surface

from game.errors import UserError

GIF_RATE, MP4_RATE = 20, 30
_UNCHANGED = 255
_PALETTE_BYTES, _GIF_FRAME_MILLISECONDS = 256 * 3, 1000 // GIF_RATE


def _image(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def write_png(surface: Surface, file: BinaryIO) -> None:
    _image(surface).save(file, "PNG")


def write_gif(frames: Iterable[Surface], sample: Surface, file: BinaryIO) -> None:
    """The palette comes from `sample`. Each frame holds only the pixels that differ from the last."""
    small = _image(sample).quantize(_UNCHANGED // 2, Image.Quantize.MEDIANCUT).getpalette() or []
    bright = _image(sample).quantize(_UNCHANGED - len(small) // 3, Image.Quantize.MAXCOVERAGE).getpalette() or []
    palette = Image.new("P", sample.size)
    palette.putpalette(small + bright)
    header = palette.copy()
    header.putpalette((small + bright + [0] * _PALETTE_BYTES)[:_PALETTE_BYTES])
    file.writelines(GifImagePlugin.getheader(header, info={"loop": 0})[0])
    last = np.full(sample.size[::-1], _UNCHANGED, np.uint8)
    for surface in frames:
        pixels = np.asarray(_image(surface).quantize(palette=palette, dither=Image.Dither.NONE))
        changes = Image.fromarray(np.where(pixels == last, np.uint8(_UNCHANGED), pixels))
        file.writelines(
            GifImagePlugin.getdata(changes, duration=_GIF_FRAME_MILLISECONDS, transparency=_UNCHANGED, disposal=1)
        )
        last = pixels
    file.write(b";")


def require_video() -> None:
    if find_spec("av") is None:
        raise UserError(
            "Writing MP4 needs the video extra. In the project's folder, run "
            '`.venv/bin/python -m pip install -e ".[video]"` (on Windows, `.venv\\Scripts\\python`); '
            "for an installed copy, `pip install av`. GIF and PNG need nothing more."
        )


def write_mp4(frames: Iterable[Surface], size: tuple[int, int], file: BinaryIO) -> None:
    import av

    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream(
            "libx264", MP4_RATE, {"crf": "20", "preset": "veryfast", "rc-lookahead": "5", "threads": "2"}
        )
        stream.width, stream.height, stream.pix_fmt = size[0] // 2 * 2, size[1] // 2 * 2, "yuv420p"
        for surface in frames:
            pixels = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(size[1], size[0], 3)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        container.mux(stream.encode())
