"""A landing party, at the foot of its ground."""

from pygame import Vector2

from game.ui.art.scenery.camera import Camera
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.figures import TALL, add_figure, add_shadow
from game.ui.kit.theme import CASUALTY, dim

_FOOT, _APART, _STRETCHER, _CARRIED_AT = 0.9, 0.56, 1.2, 0.44
"""How far down the stage they stand. The rest are in a person's heights."""


def _file(afoot: int, down: int) -> list[str]:
    """From left to right. A stretcher has a bearer at each end, and whoever is left without lies on the ground."""
    carried = min(down, afoot // 2)
    return ["afoot", "carried", "afoot"] * carried + ["lying"] * (down - carried) + ["afoot"] * (afoot - 2 * carried)


def add_party(easel: Easel, camera: Camera, eye: float, shadow: Vector2) -> None:
    """`eye` is the camera's height in metres, and `shadow` is in a person's heights."""
    party, foot = easel.party, easel.at(0, _FOOT).y
    height, people = (foot - camera.centre.y) * TALL / eye, _file(party.afoot, party.down)
    widths = [{"afoot": _APART, "carried": _STRETCHER - _APART, "lying": _STRETCHER}[each] for each in people]
    across = min(height, easel.stage.width * 0.8 / max(1, sum(widths)))
    x, places = camera.centre.x - sum(widths) * across / 2 - easel.flip * height * 0.3, []
    for number, (state, width) in enumerate(zip(people, widths, strict=True)):
        near = 1 if party.down else (0.8, 1, 0.88)[number % 3]
        feet = Vector2(x + width * across / 2, camera.centre.y + (foot - camera.centre.y) * near)
        places.append((state, feet, height * near))
        add_shadow(easel, feet, height * (near if state == "afoot" else 4), shadow * height * near)
        x += width * across
    for state, feet, tall in sorted(places, key=lambda each: (each[0] == "afoot", each[2])):
        if state == "afoot":
            add_figure(easel, feet, tall, helmet=True, visor=party.leaving)
            easel.glow(feet - (0, tall * 0.74), tall / easel.unit * 0.13, easel.own.colour, 1.2)
            continue
        bed = feet - (0, tall * _CARRIED_AT * (state == "carried"))
        add_figure(easel, bed, tall, helmet=True, visor=True, lying=True)
        easel.picture.fill(dim(CASUALTY, 0.6), (bed.x - tall * 0.52, bed.y, tall * 1.04, max(1, tall / 36)))
        easel.spark(bed - (tall * 0.16, tall * 0.09), tall / easel.unit * 0.14, CASUALTY)
