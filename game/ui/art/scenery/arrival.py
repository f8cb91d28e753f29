"""The fleet coming into a sector, across the top of a picture."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.art.models import Model
from game.ui.art.scenery.artefacts import add_gate
from game.ui.art.scenery.brush import add_veil
from game.ui.art.scenery.easel import DEPTH, Easel, Sitting
from game.ui.art.scenery.lamps import Painting

_STATIONS = (-0.4, -0.2), (-0.3, 0.26), (0.36, -0.24), (0.42, 0.2)
"""Of the escorts, from the flagship."""
_LENGTHS = {"tiny": 0.11, "small": 0.17}
_LEAST_STAGE = 0.3


def paint_arrival(
    sitting: Sitting, escorts: Sequence[Model], by_gate: bool, words: float, size: tuple[int, int]
) -> Painting:
    """It is dark from the share of its height at which the `words` begin."""
    width, height = size
    easel = Easel(sitting, size, FRect(0, 0, width, height * max(_LEAST_STAGE, words)))
    easel.flip = 1
    easel.sun = easel.at(0.42, -0.62, 0.06)
    easel.gas(1.15)
    easel.star(0.028)
    easel.planet(easel.at(0.86, 0.75, 0.05), 0.68, easel.rng.choice(("gas", "ringed")), 0.7)
    easel.planet(easel.at(-0.86, -0.74, 0.04), 0.05, "barren")
    easel.rocks(easel.at(-0.2, 0.6), (1, 0.08), 130, 0.035, -6)
    if by_gate:
        add_gate(easel, easel.at(-0.7, 0.05), DEPTH * 1.1)
    lead, heading = easel.at(0, 0.04), -7
    fleet = [
        (each, lead + Vector2(at) * easel.unit * 1.1, _LENGTHS.get(each.shape, 0.22))
        for each, at in zip(escorts, _STATIONS, strict=False)
    ]
    for model, at, length in (*fleet, (easel.own, lead, 0.5)):
        easel.wake(model, at, heading, length, 4)
        easel.ship(model, at, heading, length, 1)
    add_veil(easel.picture, (0, (words - 0.1) * height), (0, (words + 0.16) * height), 0.88)
    return Painting(easel.picture, tuple(easel.lamps))
