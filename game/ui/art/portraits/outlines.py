"""Outlines: smooth curves through their points. A point with a third member is a sharp corner."""

import math

from pygame import Vector2

Outline = list[tuple[float, ...]]
SHARP = 1
_STEPS = 6
_WEIGHTS = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (step / _STEPS for step in range(_STEPS))
]


def shape(points: str) -> Outline:
    """From `x,y` pairs. One that ends in `!` is sharp."""
    return [tuple(map(float, point.replace("!", f",{SHARP}").split(","))) for point in points.split()]


def sharp(*points: tuple[float, float]) -> Outline:
    return [(*point, SHARP) for point in points]


def oval(x: float, y: float, across: float, down: float = 0) -> Outline:
    turns = (step * math.pi / 4 for step in range(8))
    return [(x + across * math.cos(turn), y + (down or across) * math.sin(turn)) for turn in turns]


def flipped(points: Outline, side: int = -1) -> Outline:
    return [(point[0] * side, *point[1:]) for point in points]


def both(half: Outline) -> Outline:
    """The whole, from its right half."""
    return half + flipped([point for point in reversed(half) if point[0]])


def moved(points: Outline, across: float, down: float) -> Outline:
    return [(point[0] + across, point[1] + down, *point[2:]) for point in points]


def spline(points: Outline, closed: bool = True) -> list[Vector2]:
    at = [Vector2(point[:2]) for point in points]
    before, after = [at[-1 if closed else 0], *at[:-1]], [*at[1:], at[0 if closed else -1]]
    pulls = [Vector2() if point[2:] else (after[i] - before[i]) / 6 for i, point in enumerate(points)]
    curve = []
    for index in range(len(at) if closed else len(at) - 1):
        start, end = at[index], after[index]
        out_of, into = start + pulls[index], end - pulls[(index + 1) % len(at)]
        curve += [start * a + out_of * b + into * c + end * d for a, b, c, d in _WEIGHTS]
    return curve if closed else [*curve, at[-1]]
