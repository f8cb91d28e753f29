"""What rooms are built from. Lengths are metres."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.ui.art.scenery.camera import Air, Bulb, Camera
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.figures import TALL, add_figure, add_shadow
from game.ui.art.scenery.solids import Finish, Solid, hoop, loft, posed, slab
from game.ui.kit.theme import BLACK, Colour, dim, mix

FLOOR = 1.9
"""The deck is so far below the eye."""
DECK, WALL = Finish((74, 84, 102), 0.7, 0.55), Finish((96, 106, 126), 0.8)
FRAME, IRON = Finish((128, 138, 156), 0.3, 0.4, stretch=4), Finish((50, 56, 70), 0.25)
Outline = Sequence[tuple[float, float]]


def beam(
    start: tuple[float, float], end: tuple[float, float], width: float, near: float, far: float, finish: Finish
) -> Solid:
    """It stands on the right of the line from `start` to `end` or, with a negative width, on the left."""
    side = (Vector2(end) - start).normalize().rotate(90) * width
    corners = Vector2(start), Vector2(end), side + end, side + start
    return loft([(*each, near) for each in corners], [(*each, far) for each in corners], finish)


def shell(section: Outline, far: float, bays: int, strip: Colour) -> list[list[Solid]]:
    """A tunnel that is open at its far end. `section` runs clockwise, from one edge of the deck to the other."""
    walls = [beam(start, end, -0.1, 1, far, WALL) for start, end in pairwise(section)]
    deck = slab((section[0][0], FLOOR, 1), (section[-1][0], FLOOR + 0.1, far), DECK)
    layers = [[*walls, deck]]
    for depth in (far - bay * (far - 2) / bays for bay in range(bays)):
        ribs = [beam(start, end, 0.3, depth - 0.3, depth, FRAME) for start, end in pairwise(section)]
        lamps = []
        for start, end in (section[1:3], section[-3:-1]):
            first, last = (Vector2(start).lerp(end, share) * 0.965 for share in (0.25, 0.75))
            lamps.append(
                beam((first.x, first.y), (last.x, last.y), 0.06, depth - 0.33, depth - 0.3, Finish(BLACK, glow=strip))
            )
        layers += [ribs, lamps]
    return layers


def stand(easel: Easel, camera: Camera, x: float, depth: float, tall: float = TALL) -> None:
    feet, height = camera.sees((x, FLOOR, depth)), tall * camera.focal / depth
    add_shadow(easel, feet, height, camera.sees((x * 1.1, FLOOR, depth * 0.7)) - feet)
    add_figure(easel, feet, height)


def crate(x: float, level: int, depth: float, size: float, colour: Colour) -> list[list[Solid]]:
    top, bottom = FLOOR - size * (level + 1), FLOOR - size * level - 0.03
    left, right, near = x - size * 0.6, x + size * 0.6, depth - size * 0.6
    body = slab(
        (left, top, near),
        (right, bottom, depth + size * 0.6),
        Finish(mix(colour, WALL.colour, 0.25), size * 0.9, 0.6, stretch=0.12),
    )
    straps = [
        slab((at - 0.04, top, near - 0.03), (at + 0.04, bottom, near), IRON) for at in (left + 0.12, right - 0.12)
    ]
    tag = slab((x - 0.14, top + 0.2, near - 0.02), (x + 0.14, top + 0.3, near), Finish(BLACK, 0.05, 0, (150, 255, 190)))
    return [[body], [*straps, tag]]


def end_wall(y: float, radius: float, far: float, finish: Finish = WALL) -> list[list[Solid]]:
    """It closes a shell, but for a round window in the middle of its width."""
    sides = [slab((side * radius, -9, far), (side * 9, FLOOR, far + 0.1), finish) for side in (-1, 1)]
    sides += [slab((-radius, y + way * radius, far), (radius, y + way * 9, far + 0.1), finish) for way in (-1, 1)]
    rims = hoop(radius, radius * 1.44, 0.1, IRON), hoop(radius * 0.94, radius * 1.1, 0.24, FRAME)
    return [sides, *(posed(each, (0, y, far - 0.05)) for each in rims)]


def indoor_air(easel: Easel, *bulbs: Bulb, lost: float = 30) -> Air:
    gas = easel.lit.gas
    return Air(bulbs, mix(dim(gas, 0.3), (28, 30, 42), 0.6), dim(gas, 0.7), 5, lost)
