"""What each weapon looks like, and what stops it."""

from pygame import Vector2

from game.rules.ruleset import Ruleset
from game.text import spaced
from game.ui.effects.beam import draw_beam
from game.ui.effects.mass_driver import draw_slugs
from game.ui.effects.missile import draw_missile
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.theme import ENEMY, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import titled_panel

HEIGHT = 192


def draw_legend(ui: Frame, box: Bounds, rules: Ruleset) -> None:
    x, y, width, _ = box
    titled_panel(ui, box, "Weapons")
    for row, (weapon, rule) in enumerate(rules.weapons.items()):
        middle = y + 58 + row * 51
        start, end = Vector2(x + 20, middle), Vector2(x + 96, middle)
        if weapon == "beam":
            draw_beam(ui, start, end, PLAYER, 16, 1)
        elif weapon == "mass_driver":
            draw_slugs(ui, start, end, 0.99, 0.9)
        else:
            draw_missile(ui, start - Vector2(64, -10), end + Vector2(0, 6), 0.97, ENEMY, -35, 0.8)
        ui.text(spaced(weapon).capitalize(), (x + 110, middle - 9), 16, TEXT, "strong")
        ui.text(f"stopped by {spaced(rule.stopped_by)}", (x + 110, middle + 10), 13, MUTED, room=width - 118)
