"""The marks that scars leave. Each has its own part of the face, so that any of them can be worn together."""

from collections.abc import Callable, Collection
from dataclasses import replace

from pygame import Vector2

from game.ui.art.portraits.brush import INK, SNOW, STEEL, Brush, shade
from game.ui.art.portraits.features import HATS, Features
from game.ui.art.portraits.hair import draw_white_lock
from game.ui.art.portraits.outlines import Outline, flipped, moved, oval, shape
from game.ui.kit.theme import GOLD, WHITE, Colour, dim, mix

_GUNMETAL, _ICE = (44, 50, 68), (176, 220, 244)
_EYEWEAR = "visor", "glasses", "monocle"
_DISPLACED = {
    **dict.fromkeys(("patch", "lens"), _EYEWEAR),
    "hollow": _EYEWEAR,
    "brow": ("visor", *HATS),
    **dict.fromkeys(("plate", "streak"), HATS),
    "ear": ("headset", "earring", "visor"),
}
"""The gear that would hide each mark."""


def _raw(brush: Brush) -> Colour:
    return mix(brush.looks.skin, (186, 56, 64), 0.6)


def _gash(brush: Brush, line: Outline, width: float) -> None:
    brush.stroke(line, shade(_raw(brush), 1.3), width * 1.9)
    brush.stroke(moved(line, -0.25, -0.2), mix(_raw(brush), (255, 226, 216), 0.62), width * 0.8)


def _rivets(brush: Brush, places: str) -> None:
    for x, y in shape(places):
        brush.fill(oval(x, y, 0.75), _GUNMETAL)


def _burn(brush: Brush, head: Outline) -> None:
    raw = _raw(brush)
    brush.fill(shape("-19,40 -14,46 -10,47.6 -5.4,50 -8,53.6 -7,58 -9,61 -5,66 -12,70 -22,58"), raw, 240, head)
    for at in shape("-15.6,48 -11.4,49.4 -14,55 -11,57"):
        brush.stroke(moved(shape("0,0 1.8,2 2,5"), *at), mix(raw, (255, 220, 200), 0.5), 1, inside=head)
        brush.stroke(moved(shape("1.2,-0.4 3,2 3,4"), *at), shade(raw, 1.3), 0.7, inside=head)


def _frost(brush: Brush, head: Outline) -> None:
    rime = shape("20,42! 12,47! 9,47.4! 8.6,50! 4.6,51! 7.6,54.6! 6,58! 7,61! 0,63! 2,65.6! -4,70! 20,70!")
    brush.fill(moved(rime, -1.2, -1), (110, 120, 200), 120, head)
    brush.fill(rime, _ICE, 225, head)
    for degrees in (115, 150, 185, 220, 255):
        root, way = Vector2(15.4, 56), Vector2(1, 0).rotate(degrees)
        brush.stroke([tuple(root), tuple(root + way * 10)], SNOW, 0.9, inside=head, taper=0.5)
        for turn in (-50, 50):
            twig = [tuple(root + way * 5), tuple(root + way * 5 + way.rotate(turn) * 2.2)]
            brush.stroke(twig, (84, 130, 196), 0.5, inside=head, taper=0)


def _cut(brush: Brush, head: Outline) -> None:
    _gash(brush, shape("-5.6,46.6 2,48.4 9,51 14.6,55.4"), 1.5)
    for x, y in shape("-1.6,47.4 4.4,49.2 8,50.6 11.4,52.6"):
        brush.stroke([(x + 0.7, y - 1.9), (x - 0.7, y + 1.9)], (64, 26, 38), 0.65, taper=0.3)


def _hollow(brush: Brush, head: Outline) -> None:
    bruise = mix(shade(brush.looks.skin, 1.8), (52, 26, 78), 0.6)
    for side in (-1, 1):
        brush.fill(flipped(oval(7.8, 43.6, 5.8, 5), side), bruise, 70, head)
        brush.stroke(flipped(shape("3,43.6 5.4,46.2 9.4,46.6 13,43.8"), side), bruise, 2.7, 215, head)
        brush.stroke(flipped(shape("4.6,48.2 8.6,49.4 12.4,47.6"), side), bruise, 0.7, 170, head)
        brush.fill(flipped(shape("16,49! 11,54 9.6,61! 13.4,56"), side), bruise, 110, head)


def _brow(brush: Brush, head: Outline) -> None:
    brush.stroke(shape("9.6,33 8.2,37.4 7.4,40.4"), shade(brush.looks.skin, 0.4), 3.4, taper=0.4)
    _gash(brush, shape("11,28.6 9,34 7.8,38 7.2,41.2"), 2)
    _gash(brush, shape("7,45 7,47.4 7.4,50"), 1)


def _patch(brush: Brush, head: Outline) -> None:
    brush.stroke(shape("-17.6,46 -7,40.6 5,33 15,28"), INK, 1.4, taper=0)
    brush.fill(shape("-13.2,40.6 -7.6,38.8 -2.6,40.4 -3.6,46 -8,48.4 -12.4,46"), (28, 26, 38))
    brush.stroke(shape("-11.4,42 -8,40.6 -5,41.2"), (96, 100, 124), 0.8)


def _lens(brush: Brush, head: Outline) -> None:
    brush.solid(shape("10,39.4! 17.4,38.6! 17.2,45! 10,46.6!"), dim(STEEL, 0.8), (0, -1))
    brush.solid(oval(7.8, 43, 5.6, 5.1), STEEL, (-0.7, -0.7))
    brush.fill(oval(7.8, 43, 4.1, 3.7), INK)
    brush.fill(oval(7.8, 43, 6.6, 6), (255, 60, 50), 44)
    brush.fill(oval(7.8, 43, 2.6, 2.4), (255, 64, 52))
    brush.fill(oval(7.6, 42.8, 1.1), (255, 236, 200))
    _rivets(brush, "15,42")


def _streak(brush: Brush, head: Outline) -> None:
    """Where there is no hair to turn white, the brows and the beard do."""
    looks = brush.looks
    if looks.cut in ("bald", "receding"):
        for side in (-1, 1):
            brow: Outline = [(3, 38.2 + looks.brow), (7, 37 + looks.brow * 0.4), (10.4, 36.6), (14, 38.4)]
            brush.stroke(flipped(brow, side), SNOW, 3.2, taper=0.6)
        if looks.beard in ("full", "short", "goatee"):
            brush.stroke(shape("0,63.4 0.2,67 0.4,71"), SNOW, 4, taper=0.5)
    else:
        draw_white_lock(brush)


def _plate(brush: Brush, head: Outline) -> None:
    plate = shape("-18,33.6! -17.4,26 -12.6,19.4! -4.6,20.4! -3.4,28! -8,33.6!")
    brush.ring(plate, _GUNMETAL, 1.5)
    brush.solid(plate, (186, 198, 216), (-1.2, -1.4))
    brush.fill(shape("-11,19! -8,19! -15,34! -18,34!"), WHITE, 130, plate)
    _rivets(brush, "-15.6,31.4 -12,21.8 -6.4,22.6 -5.8,27.4 -9,31.4")


def _jaw(brush: Brush, head: Outline) -> None:
    jaw, chin = brush.looks.jaw, brush.looks.chin
    brace: Outline = [(-16.6, 51), (-jaw + 0.6, 59.5), (-chin, 66.4), (0, 67.4), (chin + 1.6, 65.6)]
    brush.stroke(brace, _GUNMETAL, 5.2, taper=0.15)
    brush.stroke(brace, STEEL, 3.8, taper=0.15)
    brush.stroke(moved(brace, 0.3, -1), (226, 234, 244), 0.9)
    brush.solid(oval(-15.8, 54, 2.8), STEEL, (-0.6, -0.6))
    _rivets(brush, f"-15.8,54 {0.9 - jaw},60.2 {-chin},66.6 {chin - 1},66.8")


def _ear(brush: Brush, head: Outline) -> None:
    hook = shape("-16.6,40.6 -19.6,38.6 -22.6,42 -22.4,48 -20,52")
    brush.fill(oval(-18.4, 46, 3, 5), shade(_raw(brush), 0.3))
    brush.stroke(shape("-22,42 -23.6,35 -24.2,30.6"), STEEL, 1, taper=0)
    brush.fill(oval(-24.2, 30.4, 1.3), (126, 255, 168))
    brush.stroke(hook, _GUNMETAL, 5, taper=0.4)
    brush.stroke(hook, GOLD, 3.6, taper=0.4)
    brush.solid(oval(-18, 46.4, 2.2), GOLD, (-0.5, -0.5))
    _rivets(brush, "-18,46.4 -22.6,45")


def _throat(brush: Brush, head: Outline) -> None:
    brush.on_head = False
    brush.stroke(shape("-10.6,71 0,75.4 10.6,71"), INK, 3.4, taper=0.1)
    brush.solid(shape("-5.6,71.6! 5.6,71.6! 6.2,77! 3.6,80! -3.6,80! -6.2,77!"), (186, 198, 216), (-0.8, -0.8))
    brush.fill(shape("-4.2,73! 4.2,73! 4.2,78.2! -4.2,78.2!"), INK)
    for x, reach in ((-2.6, 1.1), (0, 2.1), (2.6, 1.4)):
        brush.stroke([(x, 75.6 - reach), (x, 75.6 + reach)], (255, 176, 70), 1.5, taper=0)
    brush.on_head = True


Marks = dict[str, Callable[[Brush, Outline], None]]
UNDER_HAIR: Marks = {"hollow": _hollow, "burn": _burn, "frost": _frost, "cut": _cut, "patch": _patch}
OVER_HAIR: Marks = {
    "streak": _streak,
    "brow": _brow,
    "plate": _plate,
    "lens": _lens,
    "throat": _throat,
    "jaw": _jaw,
    "ear": _ear,
}


def bared(looks: Features, marks: Collection[str]) -> Features:
    """Without any gear that would hide these marks."""
    return replace(looks, gear="") if any(looks.gear in _DISPLACED.get(mark, ()) for mark in marks) else looks


def draw_marks(brush: Brush, layer: Marks, marks: Collection[str], head: Outline) -> None:
    for mark, draw in layer.items():
        if mark in marks:
            draw(brush, head)
