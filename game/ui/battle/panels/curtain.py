"""The hand-over between two people at one screen. Nothing of the battle shows through it."""

from collections.abc import Sequence

from pygame import Vector2

from game.ui.art.backdrop import draw_backdrop
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.theme import MUTED, SIDES
from game.ui.kit.widgets import heading, primary_button


def draw_curtain(ui: Frame, names: Sequence[str], side: int, turn: int, lift: Callback) -> None:
    draw_backdrop(ui, ui.clock * 40)
    x, y = ui.width / 2, ui.height / 2
    draw_ship(ui, Ship(side, "large", Vector2(x, y - 170), 180 * side, 300), ui.clock)
    heading(ui, f"Turn {turn} · the {('first', 'second')[side]} side plots", (x, y + 10), MUTED, "centre")
    ui.text(names[side].upper(), (x, y + 56), 56, SIDES[side], "heading", "centre", ui.width - 100)
    ui.text(f"{names[1 - side]}: look away until the orders are committed.", (x, y + 112), 21, MUTED, align="centre")
    primary_button(ui, "ready", (x - 170, y + 160, 340, 64), "Show my orders", lift)
