"""Scenes of ships."""

from pygame import Vector2

from game.rules.looks import SIZES
from game.ui.art.models import Model
from game.ui.art.scenery.brush import add_ray
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.vessels import Damage
from game.ui.kit.theme import CASUALTY, FIRE, dim

_LENGTHS = {"tiny": 0.42, "small": 0.56, "medium": 0.62, "large": 0.66, "huge": 0.78}
_WINGS = (
    (-0.62, 0.56, 0.32, 0),
    (0.56, -0.42, 0.3, 0.1),
    (-0.72, -0.46, 0.2, 0.3),
    (0.02, -0.76, 0.2, 0.3),
    (-0.06, 0.76, 0.2, 0.2),
    (0.76, 0.08, 0.17, 0.35),
)
"""Where each of a fleet's nearer ships is, its share of its full length, and its haze."""
_CROWD = 30


def _length(model: Model) -> float:
    return _LENGTHS.get(model.shape, 0.75)


def _sister(easel: Easel, shape: str) -> Model:
    return easel.other.plain._replace(shape=shape)


def ship(easel: Easel) -> None:
    easel.space()
    easel.rocks(easel.at(0, 0.2), (0.5, 0.12), 50, 0.008)
    at = easel.at(-0.04, -0.08, 0.04)
    easel.glow(at, 0.6, easel.other.colour, 0.16)
    met = easel.ship(
        easel.other,
        at,
        easel.heading(easel.rng.choice((8, 24, -18)), 6),
        _length(easel.other) * 0.92,
        0.35 * easel.burn,
    )
    easel.flagship(met.point(10, 0))


def fleet(easel: Easel) -> None:
    easel.space()
    rng, heading, company = easel.rng, easel.heading(24, 9), easel.company
    if company is None:
        company = tuple(_sister(easel, rng.choice(SIZES[1:4])) for _ in range(_CROWD))
    for model in company[len(_WINGS) : _CROWD]:
        at = easel.at(rng.uniform(-1, 0.9), rng.uniform(-0.95, 0.45))
        easel.ship(model, at, heading, _length(model) * rng.uniform(0.05, 0.09), 0.7 * easel.burn, 0.6)
    for model, (x, y, size, haze) in reversed(list(zip(company, _WINGS, strict=False))):
        easel.ship(model, easel.at(x, y, 0.04), heading, _length(model) * size, 0.8 * easel.burn, haze)
    lead = easel.ship(easel.other, easel.at(-0.08, -0.04), heading, _length(easel.other) * 0.68, 0.6 * easel.burn)
    easel.flagship(lead.at, length=0.17)


def wreck(easel: Easel) -> None:
    easel.space()
    at, heading, length = easel.at(0, -0.02, 0.04), easel.heading(-22, 12), _length(easel.other)
    split, bend = easel.rng.uniform(-2, 10), easel.rng.uniform(10, 20) * easel.flip
    easel.rocks(at, (0.28, 0.1), 110, 0.008)
    ahead = Vector2(easel.unit * 0.035, 0).rotate(heading)
    stern = easel.ship(easel.other, at - ahead, heading, length, damage=Damage(3, (-99, split), easel.seed()))
    easel.ship(easel.other, at + ahead, heading + bend, length, damage=Damage(1, (split, 99), easel.seed()))
    easel.rocks(stern.point(split + 5, 0), (0.09, 0.022), 60, 0.013, 72)
    for side in (-8, 8):
        easel.glow(stern.point(split, side), 0.12, FIRE, 0.4)
        easel.lamp("embers", stern.point(split + 2, side), 0.12, FIRE)
    easel.spark(stern.point(-22, 0), 0.05, CASUALTY)
    easel.lamp("signal", stern.point(-22, 0), 0.1, CASUALTY)
    easel.flagship(stern.point(-6, 0), searching=True, length=0.17)


def graveyard(easel: Easel) -> None:
    easel.space()
    rng = easel.rng

    def hulk(model: Model, at: Vector2, length: float, haze: float) -> None:
        cut = rng.uniform(5, 25)
        damage = Damage(3, rng.choice(((-99, cut), (-cut, 99))), easel.seed(), 0.75 - haze)
        easel.ship(model, at, rng.uniform(0, 360), length, haze=haze, damage=damage)

    for count, length, haze in ((26, 0.07, 0.72), (9, 0.19, 0.5)):
        for _ in range(count):
            model, x = rng.choice((easel.other, easel.own)).plain, rng.uniform(-1, 1)
            at = easel.at(x, rng.gauss(-0.1 - x * 0.25, 0.36))
            hulk(model._replace(shape=rng.choice(SIZES[1:])), at, length * rng.uniform(0.7, 1.3), haze)
        easel.rocks(easel.at(0, 0), (0.4, 0.16), 70, length / 14)
    hulk(_sister(easel, "large"), easel.at(0.48, -0.22, 0.05), 0.4, 0.25)
    for spread in (-16, 2, 17):
        end = easel.sun + (easel.at(0.5, 0.8) - easel.sun).rotate(spread)
        add_ray(easel.picture, easel.sun, end, (easel.unit / 90, easel.unit / 14), dim(easel.lit.air, 0.2))
    near = easel.at(-0.42, 0.34, 0.05)
    hulk(_sister(easel, "huge"), near, 0.66, 0.08)
    easel.lamp("motes", easel.at(0, 0), 0.5, easel.lit.air)
    easel.flagship(near, searching=True, length=0.17)
