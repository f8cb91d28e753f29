"""The field after a battle: who is left on it, and in what state."""

import math
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, FRect, Vector2

from game.rules.looks import SIZES
from game.ui.art.models import Model, plan_of
from game.ui.art.scenery.brush import add_ray, add_veil, in_pixels
from game.ui.art.scenery.easel import Easel, Sitting
from game.ui.art.scenery.lamps import Painting
from game.ui.art.scenery.subjects import PAINTERS
from game.ui.art.scenery.vessels import Damage
from game.ui.art.scenery.worlds import Kind
from game.ui.kit.canvas import Bounds
from game.ui.kit.theme import FIRE, WHITE, dim, mix

MOST_WOUNDS = 9
_DEFEAT = (165, 175, 215)
"""What white looks like on a ground that has been lost."""
_WORLDS: tuple[tuple[Kind, float, float, float], ...] = (
    ("gas", 0.02, 0.85, 1.05),
    ("living", 0.02, 0.85, 1.05),
    ("ringed", 0.1, 0.2, 0.27),
    ("gas", 0.97, 0.9, 1.0),
    ("living", 0.5, 2.9, 2.75),
    ("barren", 0.06, 0.3, 0.42),
)
"""Across the stage as a share of it, then down from its middle and in radius."""
_ESCORTS = (0.72, 0.27), (0.68, -0.3), (-0.86, 0.33), (-0.8, -0.34)
_STANDING = (0, 0), (0.42, -0.32), (0.4, 0.34), (-0.42, -0.38), (-0.38, 0.38), (0.66, 0.02)
"""From the flagship, or from the greatest of the enemy."""


def wounds_for(share: float) -> int:
    """How many show on a hull that has this share left."""
    return math.ceil((1 - share) * MOST_WOUNDS - 1e-9)


class Hull(NamedTuple):
    model: Model
    wounds: int = 0


class Aftermath(NamedTuple):
    """All that decides the picture."""

    verdict: str
    """`won`, `failed`, `fled`, `destroyed` or `taken`."""
    light: str
    seed: int
    flagship: Hull
    escorts: tuple[Hull, ...] = ()
    lost: tuple[Model, ...] = ()
    """Escorts."""
    wrecks: tuple[Model, ...] = ()
    standing: tuple[Model, ...] = ()
    gone: tuple[Model, ...] = ()
    """The last three are the enemy's."""
    ground: Sitting | None = None
    """That of a landing, in place of all the ships."""


def _size(model: Model) -> float:
    return (0.42, 0.6, 0.82, 0.95, 1.1)[SIZES.index(model.shape)] if model.shape in SIZES else 0.85


def _greatest_first(models: tuple[Model, ...]) -> list[Model]:
    return sorted(models, key=_size, reverse=True)


def _add_wreck(easel: Easel, model: Model, at: Vector2, length: float, haze: float = 0) -> None:
    """In two pieces, and burning where they parted."""
    heading, split = easel.rng.uniform(120, 160) if model.colour != easel.own.colour else -16, easel.rng.uniform(-4, 8)
    apart = Vector2(easel.unit * length * 0.07, 0).rotate(heading)
    easel.glow(at, length * 0.8, FIRE, 0.3 * (1 - haze))
    easel.rocks(at, (length * 0.42, length * 0.2), round(length * 70), 0.008)
    stern = easel.ship(model, at - apart, heading - 7, length, 0, haze, Damage(3, (-99, split), easel.seed()))
    easel.ship(model, at + apart, heading + 13, length, 0, haze, Damage(2, (split, 99), easel.seed()))
    for side in (-9, 0, 9):
        easel.glow(stern.point(split + 3, side), length * 0.2, FIRE, 0.55 * (1 - haze))
    easel.spark(stern.point(split + 3, 0), length * 0.2, FIRE)
    easel.lamp("embers", stern.point(split + 3, 0), length * 0.4, FIRE)
    easel.lamp("breathe", stern.point(split + 3, 0), length * 0.25, FIRE)


def _add_enemy(easel: Easel, field: Aftermath, at: Vector2, heading: float) -> None:
    """Those who hold the field are nearest. In a victory that is the wrecks, or else those who are making off."""
    unit, won, wrecks = easel.unit, field.verdict == "won", _greatest_first(field.wrecks)
    afloat = _greatest_first(field.standing + field.gone * (won or not field.standing))[: len(_STANDING)]
    leaving = won or not field.standing
    wreck_leads = bool(wrecks) and leaving
    spots = [at + Vector2(x * (1.45 if wreck_leads else 1), y) * unit for x, y in _STANDING]
    far = [at + Vector2(spot) * unit for spot in ((0.92, 0.22), (-0.78, -0.05), (0.95, -0.2))]
    for model, spot in zip(wrecks[wreck_leads:], far, strict=False):
        _add_wreck(easel, model, spot, _size(model) * 0.36, 0.35)
    for place, (model, spot) in reversed(list(enumerate(zip(afloat, spots[wreck_leads:], strict=False)))):
        leads = not place and not wreck_leads
        length = _size(model) * ((0.55 if leaving else 0.85) if leads else 0.24 if leaving else 0.42)
        way = -18 if leaving else heading
        if leaving and plan_of(model).engines:
            tail = spot - Vector2(length * unit * 2.4, 0).rotate(way)
            add_ray(easel.picture, spot, tail, (length * unit / 9, length * unit / 30), dim(model.colour, 0.5), 1.5)
        easel.ship(model, spot, way, length, 1 if leaving else 0.5, 0 if leads else 0.25)
    if wreck_leads:
        _add_wreck(easel, wrecks[0], at, max(0.55, _size(wrecks[0]) * 0.85))


def _add_fleet(easel: Easel, field: Aftermath, at: Vector2, heading: float, throttle: float) -> None:
    unit, own = easel.unit, field.flagship
    way = -1 if abs(heading) > 90 else 1
    places = [at + Vector2(x * way, y) * unit for x, y in _ESCORTS]
    for model, spot in zip(field.lost, reversed(places), strict=False):
        _add_wreck(easel, model, spot, _size(model) * 0.38, 0.15)
    for (model, wounds), spot in zip(field.escorts, places, strict=False):
        easel.ship(model, spot, heading, _size(model) * 0.42, throttle, damage=Damage(wounds, seed=easel.seed()))
    length = min(0.92, _size(own.model) * 1.15)
    if field.verdict == "destroyed":
        _add_wreck(easel, own.model, at, length * 0.92)
        return
    if field.verdict == "fled":
        for y in (-0.2, -0.07, 0.07, 0.2):
            start = at + Vector2(-0.3, y).rotate(heading) * unit
            end = start - Vector2(1.5, 0).rotate(heading) * unit
            add_ray(easel.picture, start, end, (unit / 70, unit / 200), dim(own.model.colour, 0.55), 1.4)
    easel.ship(own.model, at, heading, length, throttle, damage=Damage(own.wounds))


def _in_space(easel: Easel, field: Aftermath) -> None:
    unit, verdict, middle = easel.unit, field.verdict, Vector2(easel.stage.center)
    reach = min(easel.stage.width * 0.31, unit * 1.55)
    won, left = verdict == "won", easel.stage.left
    easel.sun = Vector2(left + easel.stage.width * (0.2 if won else 0.6), middle.y - unit * (0.14 if won else 0.04))
    easel.gas(1 if won else 0.8)
    easel.star(0.034 if won else 0.016)
    kind, x, y, radius = easel.rng.choice(_WORLDS)
    day = (0.9 if x < 0.2 else 0.5) if won else 0.4
    easel.planet((left + easel.stage.width * x, middle.y + unit * y), radius, kind, day)
    easel.rocks(middle + Vector2(reach * 0.6, 0), (1.2, 0.2), 60, 0.008, -8)
    own, other = (
        middle + Vector2(-reach * (0.2 if won else 0.42), 0),
        middle + Vector2(reach * (0.98 if won else 0.8), -unit * 0.02),
    )
    if verdict == "taken":
        for x, y in ((1.5, -0.5), (0.6, -0.75), (1.6, 0.5)):
            colour = dim(mix(easel.other.colour, WHITE, 0.5), 0.4)
            add_ray(
                easel.picture, own + Vector2(x, y) * unit, own - (unit * 0.4, 0), (unit / 90, unit / 4), colour, 0.6
            )
    _add_enemy(easel, field, other, 176)
    heading, throttle = {"won": (-5, 0.7), "failed": (172, 0.3), "fled": (186, 1)}.get(verdict, (14, 0))
    _add_fleet(easel, field, own, heading, throttle)


def paint_aftermath(field: Aftermath, stage: Bounds, size: tuple[int, int]) -> Painting:
    """The ships keep to the stage, which is in shares of the picture. Above and below it, words can be read."""
    area = FRect(in_pixels(stage, size))
    other = (*field.standing, *field.wrecks, *field.gone, field.flagship.model)[0]
    easel = Easel(
        field.ground or Sitting("aftermath", field.light, field.seed, other, field.flagship.model), size, area
    )
    if field.ground:
        easel.stage = FRect(area.x, area.top * 0.4, area.width, area.top * 0.6 + area.height * 0.92)
        easel.unit = min(easel.stage.height * 1.3, area.width * 0.6)
        PAINTERS[field.ground.subject](easel)
        add_veil(easel.picture, (0, area.bottom - area.height * 0.14), (0, area.bottom), 0.5)
        if field.verdict != "won":
            easel.picture.fill(_DEFEAT, special_flags=BLEND_RGB_MULT)
    else:
        easel.flip, easel.unit = 1, min(area.height * 1.12, area.width / 3.9)
        _in_space(easel, field)
    add_veil(easel.picture, (0, area.bottom - area.height * 0.14), (0, area.bottom + area.height * 0.16), 0.84)
    add_veil(easel.picture, (0, area.top * 1.2), (0, 0), 0.6)
    return Painting(easel.picture, tuple(easel.lamps))
