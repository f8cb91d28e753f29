"""The hand-over between two people at one screen. Nothing of the battle shows through it."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.terms import other_side
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.likeness import faction_shown
from game.ui.art.models import Model
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, primary_button

HEIGHT, SHIP_LENGTH, STAR_DRIFT = 520, 300, 40
NAME_TYPE, NAME_ROW = 56, 64
BUTTON = 340, 64


def draw_curtain(ui: Frame, names: Sequence[str], side: int, turn: int, lift: Callback) -> None:
    draw_backdrop(ui, ui.clock * STAR_DRIFT)
    page = ui.whole.inset(Space.LOOSE).placed(height=HEIGHT).moved(down=-Space.LOOSE)
    words, button = page.rows(FILL, BUTTON[1], gap=Space.WIDE)
    ship, whose_turn, name, warning = words.rows(FILL, Height.LINE, NAME_ROW, Height.BUTTON, gap=Space.TIGHT)
    flagship = Model(faction_shown(ui, side), "large", ui.sides[side])
    draw_ship(ui, Ship(flagship, Vector2(ship.centre), 180 * side, SHIP_LENGTH), ui.clock)
    heading(ui, f"Turn {turn} · the {('first', 'second')[side]} side plots", whose_turn.centre, MUTED, "centre")
    size = size_that_fits(ui, [names[side].upper()], name.width, NAME_TYPE, "heading")
    ui.label(names[side].upper(), name, size, ui.sides[side], "heading", "centre")
    look_away = f"{names[other_side(side)]}: look away until the orders are committed."
    ui.label(look_away, warning, Type.HEADING, MUTED, align="centre")
    primary_button(ui, "ready", button.placed(*BUTTON), "Show my orders", lift)
