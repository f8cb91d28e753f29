"""What damage does to a hull that still fights."""

import math

from game.ui.effects.explosion import fireball, scatter, smoke
from game.ui.effects.light import glow
from game.ui.kit.theme import FIRE
from game.ui.stage.map.scene import Scene


def draw_wounds(scene: Scene, unit: int) -> None:
    """A hull that is badly hurt burns."""
    ship, full, clock = scene.ship(unit), scene.roster.stats(unit).full_hull, scene.ui.clock
    fires = int((1 - scene.timeline.hull(unit, scene.time) / full) * 5 - 0.6) if full else 0
    for index, spot in enumerate(scatter(unit % 16, 4)[: max(0, fires)]):
        at, life = ship.point(spot.x * 30 - 6, spot.y * 11), (clock * 0.45 + index * 0.37) % 1
        smoke(scene.ui, at, ship.length * 0.07, index, 6)
        smoke(
            scene.ui,
            ship.point(spot.x * 30 - 6 - life * 22, spot.y * 11),
            ship.length * (0.03 + life * 0.06),
            index,
            70,
            1 - life,
        )
        glow(scene.ui, at, ship.length * 0.1, FIRE, 0.5 + 0.15 * math.sin(clock * 5 + index))
        fireball(scene.ui, at, ship.length * 0.028, int(clock * 7) + index, 0.15)
