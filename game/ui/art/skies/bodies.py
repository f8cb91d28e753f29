"""Where each painted sky is kept, and where its suns, planets and moons stand."""

from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS

SIZE = (1920, 1080)


class Body(NamedTuple):
    """In pixels of the painting."""

    at: complex
    radius: float


# A body is either huge and at an edge, or small and far, so that none is taken for a moon on the map.
BODIES: dict[str, tuple[Body, ...]] = {
    "dawn": (Body(520 + 2470j, 1720), Body(1590 + 250j, 26)),
    "rings": (Body(1590 + 770j, 370), Body(1330 + 290j, 19), Body(1480 + 235j, 9), Body(420 + 330j, 12)),
    "ember": (Body(110 + 20j, 390), Body(1560 + 1620j, 900), Body(1330 + 270j, 20)),
    "ice": (Body(560 + 2130j, 1340), Body(1700 + 210j, 390), Body(1130 + 235j, 11)),
    "eclipse": (Body(1520 + 255j, 275), Body(380 + 2560j, 1700), Body(420 + 280j, 14)),
    "veil": (Body(1760 + 1090j, 500), Body(330 + 270j, 48), Body(470 + 205j, 17)),
}


def sky_path(sky: str) -> Path:
    return ASSETS / "skies" / f"{sky}.jpg"
