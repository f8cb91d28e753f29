"""Random input for every screen. `python -m tests.soak.monkey EVENTS SEED` runs it for as long as you like."""

import os
import sys
import tempfile
import webbrowser
from collections import Counter
from pathlib import Path
from random import Random

import pygame

from game.content.loading import load_scenario
from game.content.stock import names
from game.host import match
from game.host.host import Host
from game.paths import DATA
from game.runs.live import LiveRun
from game.storage import folders
from game.ui import destinations as to
from game.ui import keys
from game.ui.launch import open_window
from game.ui.learn.classroom.screen import ClassScreen
from game.ui.menu.screen import ENTRIES
from tests.campaign.runs import whole_run
from tests.classroom.pupils import EVERY_KIND
from tests.content.typed import SAMPLES
from tests.reports.classes import alone, kept, largest, sample
from tests.ui.classes import stir

KEYS = [
    *sorted({action.usual_key for action in keys.REBINDABLE}),
    *"123456",
    *["return", "tab", "left", "right", "up", "down"] * 4,
    "escape",
    "delete",
    "end",
    "z",
]
TEXTS = [
    "7",
    "0",
    "-3",
    "30",
    "9999",
    "1e9",
    "yes",
    "no",
    "",
    "Zoë",
    "Ωμέγα Буря",
    "=1+1",
    "<b>{x}</b>",
    "\x1b[2J\0",
    "\u200d",
    "船",
    "a. b! ccc / ddd",
    "W" * 600,
    "../CON",
]
SIZES = [(1280, 720), (1024, 768), (1366, 768), (1300, 1000), (1900, 720)]
FILES = sorted(
    [*DATA.glob("*/*.yaml"), *(Path(__file__).parents[1] / "records" / "samples").iterdir(), *SAMPLES.iterdir(), DATA]
)
SCREENS = [
    *(lambda _, where=where: where for *_, where in ENTRIES),
    lambda _: to.Settings(),
    lambda _: to.Sandbox(),
    lambda rng: to.Reports(rng.choice([kept(rng.choice([sample, alone, largest])()), None])),
    lambda _: to.FirstBattle(),
    lambda rng: to.Lesson(rng.choice(names("lessons"))),
    lambda rng: to.HostedLesson(rng.choice(CLASSES)),
    lambda rng: to.Battle(Host(load_scenario(rng.choice(BATTLES)), rng.randrange(1000))),
    lambda rng: to.CampaignRun(LiveRun(rng.choice(whole_run(0)), print)),
]
BATTLES = ["knife-fight", "beam-and-missile", "picket-line", SAMPLES / "crowded-rules.yaml"]
CLASSES = [str(EVERY_KIND), "1", "3"]
VISIT = 400
"""Events on one screen, and on whatever it leads to, before the next."""


def _events(window, rng):
    zones, roll = [each for each in window.controls.zones if each.press or each.click or each.drag], rng.random()
    anywhere = tuple(rng.randrange(each) for each in window.native.size)
    spot = (
        tuple(round(each * window.scale) for each in rng.choice(zones).rect.center)
        if zones and rng.random() < 0.85
        else anywhere
    )
    if window.typing and roll < 0.4:
        yield rng.choice([pygame.TEXTINPUT] * 5 + [pygame.TEXTEDITING]), {"text": rng.choice(TEXTS)}
    elif roll < 0.47:
        yield pygame.MOUSEMOTION, {"pos": spot}
        yield pygame.MOUSEBUTTONDOWN, {"pos": spot, "button": rng.choice([1] * 30 + [2, 3])}
        if rng.random() < 0.15:
            yield pygame.MOUSEMOTION, {"pos": (spot := anywhere)}
        yield pygame.MOUSEBUTTONUP, {"pos": spot, "button": 1}
    elif roll < 0.93:
        name = rng.choice(["escape", "return"] if window.overlay and rng.random() < 0.3 else KEYS)
        key = {
            "key": pygame.key.key_code(name),
            "mod": rng.choice([0] * 8 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL]),
        }
        yield from ((pygame.KEYDOWN, key), (pygame.KEYUP, key))
    elif roll < 0.99:
        yield from ((pygame.MOUSEMOTION, {"pos": anywhere}), (pygame.MOUSEWHEEL, {"y": rng.randint(-5, 5)}))
    elif roll < 0.997:
        window.native.size = rng.choice(SIZES)
        yield pygame.WINDOWRESIZED, {}
    else:
        yield pygame.DROPFILE, {"file": str(rng.choice(FILES))}


def soak(window, events, seed, visit=VISIT):
    """Returns how many events each kind of screen and overlay took.

    Where a walk leads depends on when background work ends, so every screen is opened directly in its turn.
    """
    rng, seen, visits = Random(seed), Counter(), 0
    window.listens_on = "127.0.0.1", 0
    while seen.total() < events:
        window.report("")
        window.quit()
        window.go(to.Menu())
        window.go(SCREENS[(seed + visits) % len(SCREENS)](rng))
        visits += 1
        while window.screens and seen.total() < min(events, visits * visit):
            for _ in range(rng.choice([1, 1, 1, 2, 3])):  # several in one frame, as when the machine is busy
                for kind, fields in _events(window, rng):
                    pygame.event.post(pygame.Event(kind, **fields))
                    seen[type(window.overlay or window.screen).__name__] += 1
            if isinstance(window.screen, ClassScreen):
                stir(window.screen.hosting.classroom, rng)
            window.frame(rng.choice([0.016, 0.1, 0.1, 1.5]))
    window.quit()
    return seen


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as folder:
        folders.platformdirs.user_data_path = folders.platformdirs.user_documents_path = lambda *_, **__: Path(folder)
        webbrowser.open = str
        match.secrets.randbelow = Random(sys.argv[2]).randrange
        print(soak(open_window(size=SIZES[0]), int(sys.argv[1]), int(sys.argv[2])))
