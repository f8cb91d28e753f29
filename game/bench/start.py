"""`start`: from launch to the menu's first frame."""

import os
import subprocess
import sys
from functools import partial

from game.bench.timing import side_by_side

_GAME = """
import os
from game.cli import main
from game.ui.sound.speaker import Speaker
Speaker.wake = lambda _: os._exit(0)  # the first thing to follow the first frame's showing
main()
"""
_BARE = """
import os, numpy, pygame, pymunk
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""


def _launch(program: str) -> None:
    unseen = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    environment = {**({"SDL_VIDEODRIVER": "dummy"} if unseen else {}), **os.environ}
    subprocess.run([sys.executable, "-P", "-c", program], env=environment, check=True, stdout=subprocess.DEVNULL)


def start() -> tuple[float, float]:
    return side_by_side(partial(_launch, _GAME), partial(_launch, _BARE), 7)
