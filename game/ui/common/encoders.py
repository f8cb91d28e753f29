"""Writing frames to a file as they come, so that memory does not grow with the length of the battle."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import BinaryIO

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from game.errors import UserError
from game.motion.handling import Numbers
from game.ui.sound.catalogue import RATE
from game.ui.sound.mixdown import Master, Mixdown

MP4_RATE = 30
_SOUND_BITS_A_SECOND = 160_000


def write_png(surface: Surface, file: BinaryIO) -> None:
    Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).save(file, "PNG")


def require_video() -> None:
    if find_spec("av") is None:
        raise UserError(
            "Writing MP4 needs the video extra. In the project's folder, run "
            '`.venv/bin/python -m pip install -e ".[video]"` (on Windows, `.venv\\Scripts\\python`); '
            "for an installed copy, `pip install av`. GIF and PNG need nothing more."
        )


def write_mp4(frames: Iterable[Surface], size: tuple[int, int], mixdown: Mixdown, file: BinaryIO) -> None:
    """The sound is whatever `mixdown` is played while the frames are made."""
    import av

    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream(
            "libx264", MP4_RATE, {"crf": "20", "preset": "veryfast", "rc-lookahead": "5", "threads": "2"}
        )
        stream.width, stream.height, stream.pix_fmt = size[0] // 2 * 2, size[1] // 2 * 2, "yuv420p"
        track, master, written = container.add_stream("aac", RATE, layout="stereo"), Master(), 0
        track.bit_rate = _SOUND_BITS_A_SECOND

        def write_sound(samples: Numbers) -> None:
            nonlocal written
            if samples.size:
                sound = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples, np.float32), "fltp", "stereo")
                sound.sample_rate, sound.pts = RATE, written
                written += sound.samples
                container.mux(track.encode(sound))

        for surface in frames:
            pixels = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(size[1], size[0], 3)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
            write_sound(master.feed(mixdown.take()))
        write_sound(master.feed(mixdown.take()))
        write_sound(master.finish())
        container.mux([*stream.encode(), *track.encode()])
