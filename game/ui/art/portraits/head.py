"""A bare head: its planes, eyes, nose, mouth and beard."""

import random

from game.ui.art.portraits.brush import INK, Brush, shade
from game.ui.art.portraits.outlines import SHARP, Outline, both, flipped, moved, oval, shape
from game.ui.kit.theme import WHITE, dim, mix


def _eye(brush: Brush, side: int, state: str) -> None:
    looks = brush.looks
    x, y = side * 7.7, 43
    gape = looks.eye * (1.3 if state == "shaken" else 1)

    def local(points: Outline) -> Outline:
        return [(x + point[0] * side, y + point[1] - point[0] * looks.slant / 5, *point[2:]) for point in points]

    brush.fill(local(shape("-4.8,0 -3.6,-3.8 2,-4.4 5.4,-1.4 2,1.4")), shade(looks.skin), 120)
    if state == "out":
        brush.stroke(local(shape("-3.8,0.4 0,1.9 4.4,0.5")), INK, 1.1)
    else:
        lid = [(-3.7, 0.6, SHARP), (-1.7, -gape * 0.85), (1.6, -gape * 0.9), (4, 0.1, SHARP)]
        white = local([*lid, (1.6, gape * 0.72), (-1.4, gape * 0.72)])
        iris = 1.5 if state == "shaken" else 2.05
        brush.fill(white, (244, 238, 232) if side < 0 else (214, 208, 214))
        brush.fill(oval(x - 0.1, y - 0.2, iris), looks.iris, inside=white)
        brush.fill(oval(x - 0.1, y - 0.3, iris * 0.55), INK, inside=white)
        brush.stroke(
            local([*lid[:3], (4, -0.1), (5.1, -0.7)] if looks.soft else lid), INK, 1.25 if looks.soft else 1, taper=0.6
        )
        brush.fill(oval(x - 0.9, y - 0.7, 0.48), WHITE)
    if looks.age or state == "shaken":
        brush.stroke(local(shape("-2.4,3 0.8,3.7 4,2.6")), shade(looks.skin, 1.2), 0.55, 110 + 60 * looks.age)
    inner = -2.4 if state == "shaken" else -1 if state == "out" else looks.brow
    lift = 0.9 if side > 0 and looks.smile > 1 and state == "well" else 0
    arch: Outline = [
        (side * 3, 38.2 + inner),
        (side * 7, 37.1 + inner * 0.4 - lift),
        (side * 10.4, 36.9 - lift),
        (side * 13.2, 38.4),
    ]
    brush.stroke(arch, dim(looks.hair, 0.68), 1.45 if looks.soft else 2.3, taper=0.6)


def _mouth(brush: Brush, state: str) -> None:
    looks = brush.looks
    half, y = looks.mouth, 59
    lip = mix(shade(looks.skin, 0.7), (176, 52, 66), 0.5 if looks.soft else 0.16)
    smile = looks.smile if state in ("well", "memoriam") else -0.9
    left, right = (-half, y - smile * 0.7, SHARP), (half, y - smile * 1.1, SHARP)
    gap = 2 if state == "shaken" else 1.7 if smile > 1.5 else 0.9 if state == "out" else 0
    full = 1 if looks.soft else 0.72
    brush.fill([left, (-2.4, y + 2.4 * full + gap), (2.4, y + 2.4 * full + gap), right], mix(lip, looks.skin, 0.15))
    brush.fill(
        [left, (-1.6, y - 1.6 * full), (0, y - 1.1 * full), (1.6, y - 1.6 * full), right, (0, y + 0.6)], shade(lip, 0.5)
    )
    if gap:
        opening = [left, (0, y - 0.2), right, (2.4, y + gap), (-2.4, y + gap)]
        brush.fill(opening, (60, 22, 32))
        brush.stroke([left, (0, y + 0.2), right], (244, 238, 232), 2.2 if smile > 0 else 1.1, inside=opening, taper=0.4)
    brush.stroke([left, (0, y + (0.25 if not gap else -0.2)), right], mix(lip, INK, 0.7), 0.75, taper=0.4)
    brush.stroke([(-2, y + 1.4 + gap), (0.4, y + 1.5 + gap)], WHITE, 0.55, 70)


def _beard(brush: Brush, head: Outline) -> None:
    looks = brush.looks
    if looks.beard == "goatee":
        brush.solid(both(shape("0,62.6 3,63.6 7,60! 6.4,67 0,72")), looks.hair, (-2, -1))
    elif looks.beard in ("full", "short", "stubble"):
        drop = {"full": 7, "short": 1.6, "stubble": 0.5}[looks.beard]
        jaw = [
            (17.2, 43, SHARP),
            (17, 52),
            (looks.jaw + 1, 60 + drop * 0.5),
            (looks.chin + 2, 67.4 + drop * 0.85),
            (0, 68.6 + drop),
        ]
        if looks.beard == "stubble":
            brush.fill(both([(0, 55.4), (7, 55.4), (13, 53), *jaw]), dim(looks.hair, 0.6), 70, head)
            return
        beard = both([*shape("0,63 4.6,63 7.6,57.6 13,53.6 15.4,47"), *jaw])
        brush.solid(beard, looks.hair, (-5, -1.5))
        for x in (-11, -7, -3, 1):
            y = 65 - abs(x) ** 2 / 20
            brush.stroke(
                [(x, y), (x + 0.3, y + 3), (x + 1.4, y + 3 + drop * 0.7)],
                mix(looks.hair, WHITE, 0.18),
                0.7,
                inside=beard,
            )


def draw_head(brush: Brush, state: str, faction: str) -> Outline:
    """Returns its outline."""
    looks = brush.looks
    skin, dark = looks.skin, shade(looks.skin)
    head = both(
        [(0, 17.5), (11, 19.5), (16.5, 28), (17.2, 39), (16.6, 49), (looks.jaw, 59.5), (looks.chin, 67.4), (0, 68.6)]
    )
    brush.fill(oval(16.8, 46, 2.2, 4.6), dark)
    brush.fill(oval(-18, 46, 3.1, 5), shade(skin, 0.2))
    brush.stroke(shape("-17.8,43 -19.2,44.4 -18,49"), dark, 1.2)
    brush.fill(head, skin)
    brush.fill(shape("-13,31 -6,25 3,27 2,33 -6,34"), mix(skin, (255, 240, 214), 0.5), 60)
    brush.fill(shape("-14,47! -6,48 -10.5,51.5"), mix(skin, (255, 240, 214), 0.5), 70)
    brush.fill(oval(-10, 52, 4.4, 2.8), (230, 84, 76), 30 if looks.soft else 14, head)
    plane = shape("5,14! 10.5,27 10,36 12.6,43 12,49 8.6,55 8,62 2,70! 26,70! 26,14!")
    brush.fill(plane, dark, 220, head)
    brush.fill(shape("-19,47! -14,54 -9.5,62 -1,67.2 4,72! -22,70!"), dark, 70, head)
    if faction == "reavers":
        band = both(shape("0,38 19,35! 19,47! 12,48! 9,56! 6,47.6! 0,46"))
        brush.fill(band, (150, 44, 20), 190, head)
    if looks.freckles:
        rng = random.Random(1)
        for _ in range(22):
            brush.fill(
                oval(rng.choice((-1, 1)) * rng.uniform(3, 12), rng.uniform(47, 51.5), 0.36), shade(skin, 1.2), 190
            )
    for side in (-1, 1):
        if looks.age:
            brush.stroke(
                flipped([(looks.nose + 1.2, 52), (7, 55.4), (7.8, 60)], side), shade(skin, 1.2), 0.7, 80 * looks.age
            )
        _eye(brush, side, state)
    for y in (30.5, 33) if looks.age == 2 else ():
        brush.stroke([(-9, y + 0.5), (0, y - 0.3), (9, y + 0.5)], dark, 0.6, 190)
    _beard(brush, head)
    wing = looks.nose
    brush.fill(
        [
            (1.6, 40, SHARP),
            (2.8, 45),
            (wing + 1.6, 51.6),
            (wing, 54),
            (0.6, 55),
            (-wing, 53.2, SHARP),
            (1.9, 51.8),
            (1.7, 46),
        ],
        dark,
    )
    brush.stroke(shape("0,43 0.4,48 0.4,51.2"), mix(skin, WHITE, 0.3), 1.1, 170)
    for x in (-wing * 0.55, wing * 0.75):
        brush.fill(oval(x, 53.3, 0.95, 0.5), shade(dark))
    _mouth(brush, state)
    if looks.beard in ("full", "moustache", "goatee", "short"):
        thick = 1 if looks.beard in ("full", "moustache") else 0
        brush.solid(
            both(
                [
                    (0, 55.5),
                    (3.6, 55.2 + (1 - thick) * 0.5),
                    (7, 57.4),
                    (8, 60.6, SHARP),
                    (4.4, 57.6 + thick * 0.8),
                    (0, 57.4 + thick * 0.5),
                ]
            ),
            looks.hair,
            (-1, -0.6),
        )
    return head


def draw_strain(brush: Brush, state: str, head: Outline) -> None:
    """Sweat on the shaken, and soot on those who are out."""
    if state == "shaken":
        for at in ((-13, 35), (-15, 41)):
            brush.fill(moved(shape("0,-2.6! 1.1,0.6 0,1.6 -1.1,0.6"), *at), (220, 240, 255), 220)
    if state == "out":
        for at in ((-10, 53), (9, 56)):
            brush.stroke(moved(shape("-5,2 0,-0.6 4,-1"), *at), INK, 4, 60, head)
