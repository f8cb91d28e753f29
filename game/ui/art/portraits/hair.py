"""Hair, behind the head and over it."""

from random import Random

from pygame import Vector2

from game.ui.art.portraits.brush import SNOW, Brush, shade
from game.ui.art.portraits.outlines import Outline, both, flipped, moved, oval, shape
from game.ui.kit.theme import GOLD, WHITE, Colour, mix

_CLOSE = both(shape("0,16 11.5,18 17.4,27 17.8,37 17,44! 14.8,36 13,28.5 8,27 0,27"))
_PARTED = both(shape("0,14.4 12,16.6 18.6,27 19,38 17.4,44! 14.4,35 8,28.4 0,24.6!"))
_MASSES = {
    **dict.fromkeys(("buzz", "afro", "curls"), _CLOSE),
    "part": shape(
        "-17.2,44! -19.6,32 -17,20 -10,15.6! -2,12 12,13.6 19.6,24 17.4,42! 14,30! 3,29 -9,24.6! -14,29 -15,37"
    ),
    "quiff": shape("-16.4,31! -16.6,20 -8,12 3,9.6 13,10 18.6,14.6 18.6,22 16,30! 9,25.6 -2,27.4 -11,25.6"),
    "crop": shape(
        "-17.2,43! -19.4,29 -16.6,19.6 -8,14.4 3,13.4 14,17.4 19,29 17.2,42! 14,29! 10,32! 7,27.6! 2,31.6! -1,27.6!"
        " -7,31! -9,27.6! -14.4,31!"
    ),
    "crest": shape("-8,26! -12,15! -8,16! -9,7! -4,10! -2,3! 1.6,9! 6,4! 6.4,12! 10,11! 6.6,26! 0,29!"),
    "swept": shape("-13,26! -14,17 -3,11.6 12,13.6 20.6,25 21.6,40 18,53! 15,39 11,33.6! 11.4,37! 2,31.6 -7,25.6"),
    "bob": shape(
        "-15,65! -22.6,58 -22.4,36 -16,18 0,13.4 16,18 22,36 22.4,58 15.6,65! 16.4,50 14,33.4! 4,33.6 -3.4,33.8!"
        " -4.4,28! -6,33.8! -13.6,34! -15.6,50"
    ),
    "long": shape(
        "-17,86! -25,72 -23,52 -21.6,30 -14,16 2,13 16,18 21.6,34 23,56 24,72 18,84! 16.4,62 15.6,42 11,30 5,23.6!"
        " -3,30 -13,36.6 -16,48 -15,66"
    ),
}
_COMBED_OVER = "part", "quiff", "swept", "crop"
_LOCKS = {
    **dict.fromkeys(_COMBED_OVER, "-10,22 -1,19.6 9,22 16,29 19,44"),
    **dict.fromkeys(("buzz", "curls"), "0,12 3,19 4.4,30"),
    "crest": "-1,2 -0.4,16 0,31",
    "afro": "10,6 6,16 3,29",
    "bob": "0,14 4,21 6,28 6.4,37",
    "long": "5,21 -4,26.6 -14,33.6 -18.4,48 -18,76",
    "scarf": "7,28 -1,29.4 -8,32.6 -12.6,39",
}
"""The line that a white streak takes."""


def _locs(brush: Brush) -> None:
    for index in range(4):
        x, end = 24 - index * 3.2, (70 if brush.looks.soft else 56) + index * 2.6 % 5
        for side in (-1, 1):
            rope = flipped([(10, 18), (x - 3, 28), (x, 45), (x + 0.6, end)], side)
            brush.stroke(rope, shade(brush.looks.hair, index % 2), 3.8, taper=0.25)
            brush.stroke(flipped([(x + 0.3, end - 6), (x + 0.4, end - 4.4)], side), GOLD, 3.2, taper=0)


def draw_hair_behind(brush: Brush) -> None:
    hair, cut = brush.looks.hair, brush.looks.cut
    if cut == "afro":
        for angle in range(140, 401, 20):
            x, y = Vector2(21, 0).rotate(angle)
            brush.solid(oval(x, 31 + y * 0.92, 7), hair if x < 8 else shade(hair, 0.7), (-1, -1.2))
        brush.fill(oval(0, 30, 22, 20), hair)
    elif cut in ("bob", "long"):
        end = 64 if cut == "bob" else 82
        brush.fill(both([(0, 15), (16, 19), (22, 36), (24, end - 10), (20, end), (0, end - 2)]), shade(hair, 1.15))
    elif cut == "bun":
        brush.solid(oval(-5, 11.5, 8, 6.6), hair, (-2, -2))
        brush.stroke(shape("-11,11 -8,7.6 -3,7"), mix(hair, WHITE, 0.22), 1.2)
    elif cut == "tail":
        brush.solid(shape("-8,16 -17,10 -27,17 -30,36 -28,52 -32,66! -20,54 -18,34"), hair)
    elif cut == "locs":
        _locs(brush)


def _scarf(brush: Brush) -> None:
    cloth = (44, 128, 140)
    fold = shape("0,13.6! 13,16 21,29 22,48 20,64 21,76 8,85 -6,86! -3,68.4! 6,66.4 13,58 15.6,44 13,32 0,27!")
    brush.fill(fold, shade(cloth, 0.7))
    brush.fill(flipped(fold), cloth)
    for y in (0, 5):
        brush.stroke([(-19, 56 + y * 2), (-11, 69 + y), (3, 74 + y)], shade(cloth), 1.2)
    brush.stroke(shape("-15.6,42 -13,31.6 0,26.6 13,31.6 15.6,42"), (212, 190, 140), 1.8, taper=0.6)
    brush.stroke(shape("-18,32 -13,21 -3,17"), mix(cloth, WHITE, 0.25), 1.8)


def _curls(brush: Brush, shine: Colour) -> None:
    hair, afro, rng = brush.looks.hair, brush.looks.cut == "afro", Random(3)
    for radius, step, across, down in ((17.5, 17, 1, 0.95), (12, 22, 1.15, 0.62)):
        for angle in range(352, 184, -step):
            x, y = Vector2(radius, 0).rotate(angle) + Vector2(rng.uniform(-1, 1), rng.uniform(-1, 1))
            x, y = (x * 1.3, 29 + y * 1.2) if afro else (x * across, 31 + y * down)
            if not afro:
                brush.solid(oval(x, y, 4.3), hair if x < 8 else shade(hair, 0.6), (-0.8, -1))
            if x < 8:
                brush.stroke(moved(shape("-2.4,0 -1.2,-2 1.2,-2.2"), x, y), shine, 0.8, 170)


def _strands(cut: str) -> list[Outline]:
    if cut in _COMBED_OVER:
        return [[(-11 + i * 2, 19 + i * 2.6), (-2 + i, 14.6 + i * 3.8), (12 + i, 15 + i * 5)] for i in range(3)]
    if cut == "crest":
        return [[(x, 26), (x * 1.1, 18), (x * 1.4 - 1, 9)] for x in (-5, -1, 3)]
    near = "-2,16.4 -11.6,20 -18.4,33", "-2,19 -10.6,23 -17.2,35", "-2,21.6 -9.6,26 -16,37"
    return [shape(strand) for strand in (*near, "3,17 9,19.6 14,26", "-19.6,38 -20,48 -19.4,60")]


def _full_head(brush: Brush, head: Outline, shine: Colour) -> None:
    hair, cut = brush.looks.hair, brush.looks.cut
    mass = _MASSES.get(cut, _PARTED)
    brush.fill(moved(mass, 0.6, 1.9), shade(brush.looks.skin, 1.15), 170, head)
    brush.solid(mass, hair, (0, 0) if cut == "afro" else (-3, -1.6))
    if cut in ("curls", "afro"):
        _curls(brush, shine)
        return
    for index, strand in enumerate(_strands(cut)):
        brush.stroke(strand, shine, 0.9 if index else 1.9, 220, mass)
    for index in range(9) if cut == "braid" else ():
        knot = oval(-18.6 + index % 2 * 1.7 - index * 0.2, 53 + index * 4.3, 3.7 - index * 0.12, 3.2)
        brush.solid(knot, hair, (-0.8, -1.2))


def draw_hair(brush: Brush, head: Outline) -> None:
    hair, cut = brush.looks.hair, brush.looks.cut
    shine = mix(hair, (255, 240, 225) if sum(hair) > 250 else (170, 170, 210), 0.3)
    if cut in ("buzz", "crest", "swept", "quiff"):
        brush.fill(_CLOSE, shade(hair, 0.5), 215 if cut in ("buzz", "quiff") else 120)
    if cut == "scarf":
        _scarf(brush)
    elif cut == "buzz":
        brush.stroke(shape("-13,25 -8,20.4 0,19"), shine, 1.8, 130)
    elif cut in ("bald", "receding"):
        for side in (-1, 1) if cut == "receding" else ():
            brush.solid(flipped(shape("12.4,21! 18.6,26 20.4,36 17,45! 14.8,36 15,28"), side), hair, (-1, -1))
        brush.stroke(shape("-12,27 -8,22 -2,20.6"), WHITE, 2.2, 70)
    else:
        _full_head(brush, head, shine)


def draw_white_lock(brush: Brush) -> None:
    cut = brush.looks.cut
    lock = shape(_LOCKS.get(cut, "0,20 7,23.6 13,29 17,41"))
    if cut in ("curls", "afro"):
        for x, y in shape("3,16 7,19 2,21 6,24 3,26"):
            brush.solid(oval(x, y, 3.1), SNOW, (-0.5, -0.7))
        return
    mass = None if cut == "scarf" else _MASSES.get(cut, _PARTED)
    brush.stroke(lock, shade(brush.looks.hair, 1.4), 7.4 if mass else 4, inside=mass, taper=0.6)
    for shift, width in ((-2.2, 1.2), (0, 3.8), (2.3, 1.4)):
        brush.stroke(moved(lock, shift * 0.8, -shift * 0.6), SNOW, width, inside=mass, taper=0.7)
