import os
import secrets
import sys
import tempfile
from pathlib import Path
from random import Random

import platformdirs
import pygame
import pytest

from tests.driver import Driver
from tests.ui.scenes import SCENES

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
out, size, text_size, *wanted = sys.argv[1:]
Path(out).mkdir(parents=True, exist_ok=True)
for name in wanted or SCENES:
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(platformdirs, "user_data_path", lambda *_, folder=folder, **__: Path(folder))
        patch.setattr(platformdirs, "user_documents_path", lambda folder=folder: Path(folder))
        patch.setattr(secrets, "randbelow", Random(0).randrange)
        game = Driver(patch, tuple(map(int, size.split("x")))).with_text_size(int(text_size))
        for sight in SCENES[name](game):
            game.scenery()
            pygame.image.save(game.surface, Path(out) / f"{name}-{sight}.png")
            cut_short = [f"(cut short) {words}" for words, _ in game.written if words.endswith("…")]
            for fault in game.layout_faults() + cut_short:
                print(f"{name}-{sight}: {fault}")
        game.close()
