"""What is worn on the head."""

from game.ui.art.portraits.brush import STEEL, Brush, shade
from game.ui.art.portraits.outlines import Outline, both, oval, shape
from game.ui.art.portraits.uniforms import LIVERIES, draw_emblem
from game.ui.kit.theme import GOLD, WHITE, Colour, dim

_DARK = (34, 40, 56)


def _headset(brush: Brush, light: Colour) -> None:
    brush.stroke(shape("-19.6,42 -18.6,28 -12,18 -2,14.6 8,15.4"), (98, 114, 142), 2.4, taper=0.45)
    brush.stroke(shape("-19,50 -15,58 -8,61"), _DARK, 1.3, taper=0)
    brush.solid(oval(-19.4, 45.6, 4.4, 6.6), STEEL, (-1, -1))
    brush.fill(oval(-19.8, 45.4, 2.4, 4), _DARK)
    brush.fill(oval(-19.8, 45.4, 1, 2.2), light)
    brush.fill(oval(-7.6, 61, 1.9, 1.4), _DARK)
    brush.fill(oval(-7.4, 60.8, 0.7), light)


def _visor(brush: Brush, light: Colour) -> None:
    glass = both(shape("0,38.4 18.4,38! 17.6,45.6 13,48.2 4,47.8 0,45.2"))
    brush.fill(glass, dim(light, 0.8), 165)
    brush.fill(shape("-11,38! -6,38! -10,49! -15,49!"), WHITE, 110, glass)
    brush.stroke(shape("-19,38.6 0,38.4 18.6,38.2"), (226, 234, 244), 1.5, taper=0)
    brush.solid(oval(-19, 42, 2.6, 4.4), STEEL, (-0.8, -0.8))


def _lenses(brush: Brush, light: Colour, gear: str) -> None:
    pair = gear == "glasses"
    metal = GOLD if pair else STEEL
    for side in (-1, 1) if pair else (-1,):
        ring = oval(side * 7.9, 43.2, 5.5, 4.7)
        brush.fill(ring, light, 34 if pair else 130)
        brush.ring(ring, metal, 0.8 if pair else 1.5)
    brush.stroke([(-13.4, 42), (-18.4, 41.6)], metal, 1.2, taper=0)
    if pair:
        brush.stroke(shape("-2.6,42.4 0,41.6 2.6,42.4"), GOLD, 0.8, taper=0)


def _goggles(brush: Brush, light: Colour) -> None:
    brush.stroke(shape("-19,31 0,25 19,31"), (70, 52, 44), 3.6, taper=0)
    for x in (-7.4, 7.4):
        brush.solid(oval(x, 25.6, 6.4, 5), STEEL, (-0.8, -0.8))
        brush.solid(oval(x, 25.6, 4.6, 3.4), dim(light, 0.75), (-1.4, -1))
        brush.stroke([(x - 2.8, 25.6), (x - 0.4, 23.4)], WHITE, 1)


def _cap(brush: Brush, faction: str, head: Outline) -> None:
    cloth = LIVERIES[faction].cloth
    brush.fill(oval(0, 33, 19, 5), shade(brush.looks.skin, 1.3), 150, head)
    brush.solid(both(shape("0,8.6 14,11 24,18 18.6,26! 0,26")), (226, 232, 242) if faction == "concord" else cloth)
    brush.fill(both(shape("0,21.4 18.8,23.4! 18.6,30! 0,29")), dim(cloth, 0.8))
    brush.fill(shape("-18.6,29.4! 0,27.4 19.6,29.4! 15,33.4 2,34.8 -11,33"), (20, 22, 36))
    brush.stroke(shape("-17,28.8 0,27.2 18,28.8"), GOLD, 1.1, taper=0)
    brush.stroke(shape("-11,31 -4,31.8 2,31.6"), STEEL, 0.9, 150)
    draw_emblem(brush, 0, 24.4, 2.1)


def _beret(brush: Brush, trim: Colour) -> None:
    brush.solid(shape("18.6,28! 19,18 8,10.6 -10,11 -24,19 -26,29 -18,31! 0,26"), dim(trim, 0.8))
    brush.stroke(shape("-18,31 0,26 18.6,28"), _DARK, 2.2, taper=0)
    draw_emblem(brush, 7, 20.4, 2.3)


def draw_gear(brush: Brush, faction: str, head: Outline) -> None:
    _, trim, light = LIVERIES[faction]
    match gear := brush.looks.gear:
        case "headset":
            _headset(brush, light)
        case "visor":
            _visor(brush, light)
        case "glasses" | "monocle":
            _lenses(brush, light, gear)
        case "goggles":
            _goggles(brush, light)
        case "cap":
            _cap(brush, faction, head)
        case "beret":
            _beret(brush, trim)
        case "earring" if brush.looks.cut != "scarf":
            brush.ring(oval(-18.6, 53, 1.9, 2.6), GOLD, 0.9)


def draw_bandage(brush: Brush) -> None:
    brush.solid(shape("-18.8,30! 0,25 18.4,25! 18.6,32! 0,32 -18.6,37!"), (236, 230, 220), (-2, -1.4))
    brush.stroke(shape("-18,33 0,28.6 18,29"), (170, 160, 160), 0.5)
    brush.solid(shape("-19.4,37! -19,29! -10,20 4,14! 11,16.4! -6,25"), (220, 212, 204), (-1, -1.2))
    brush.stroke(shape("-17,35 -14,31.6 -9,31"), (170, 80, 66), 3, 130)
