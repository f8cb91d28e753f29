"""An exploding console: fire that peaks early, sparks and shards flying outward, and smoke that outlasts them."""

from pygame import Vector2

from game.ui.effects.explosion import fireball, scatter, smoke, sparks
from game.ui.effects.light import glow
from game.ui.kit.easing import clamp, ease_out
from game.ui.kit.painter import Painter
from game.ui.kit.theme import FIRE, WHITE

PEAK, BURNS = 0.35, 1.15
"""Seconds."""
_PUFFS = 5
_SHARDS = ((8, 10, 16), (196, 186, 176), (255, 190, 110))


def draw_console_blast(paint: Painter, origin: Vector2, size: float, seed: int, age: float, clock: float) -> None:
    """`age` is seconds since it blew, and `clock` keeps the smoke rising however long ago that was."""
    for index, way in enumerate(scatter(seed % 16 + 16, 10)):
        shard = origin + way * 62 * size * ease_out(age / 0.5)
        corners = [
            shard + Vector2(1.6 + index % 3, 0).rotate(index * 50 + turn + min(age, 0.5) * 900)
            for turn in (0, 110, 230)
        ]
        paint.polygon(corners, _SHARDS[index % 3])
    for puff in range(_PUFFS):
        life = (clock * 0.28 + puff / _PUFFS) % 1
        drift = Vector2(26 * life + 5 * (puff % 3 - 1), 18 * life * (puff % 2 * 2 - 1)) * size
        smoke(
            paint, origin + drift, (15 + 22 * life) * size, puff, 112, clamp(age * 3) * min(1, life * 6, 2 * (1 - life))
        )
    if age >= BURNS:
        glow(paint, origin, 20 * size, FIRE, 0.3 + 0.2 * abs(clock * 1.3 % 2 - 1))
        sparks(paint, origin, 22 * size, 5, seed + int(clock / 1.7), min(1, clock % 1.7 * 2.5))
        return
    blaze = ease_out(age / PEAK) if age < PEAK else 1 - (age - PEAK) / (BURNS - PEAK)
    glow(paint, origin, 100 * size, FIRE, 0.6 * blaze)
    glow(paint, origin, 50 * size, WHITE, max(0, 1 - age / 0.18))
    fireball(paint, origin, (10 + 23 * ease_out(age / PEAK)) * size, seed, 1 - blaze if age > PEAK else 0)
    sparks(paint, origin, 100 * size, 40, seed, age / BURNS)
