"""Choosing how something looks, from a picture of each choice: a faction's hulls, or a sky."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Surface, Vector2

from game.rules.design import Design
from game.rules.looks import BACKDROPS, DESIGN_LOOKS, FACTIONS
from game.rules.ruleset import Ruleset
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.models import COLOURS, Model, model_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_room, overlay_title
from game.ui.kit.painter import Painter, blank
from game.ui.kit.screen import Overlay
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import heading

COLUMNS, WIDEST_WALL = 4, 1640
CARD_HEIGHT, BARE_CARD_HEIGHT = 370, 250
"""With a note, and with none."""
NOTE_HEIGHT = 2 * Type.SMALL * Type.LINE_SPACING
NOTES = {
    "concord": "Straight edges and chamfered steel.",
    "reavers": "Curves, blades and domed bronze.",
    "choir": "Loose crystal round a light.",
    "guild": "Scrap on open girders, and never symmetric.",
    "freighter": "No warship, whatever it carries.",
    "station": "A wheel with a dock on every spoke.",
}
FLEET = [("huge", 0.06, 0, 0.66), ("medium", -0.2, -0.36, 0.26), ("small", 0.26, -0.35, 0.18)]
FLEET += [("large", -0.16, 0.37, 0.32), ("tiny", 0.28, 0.34, 0.12)]
"""Each hull's place and length, in shares of the picture."""


class Look(NamedTuple):
    title: str
    note: str
    draw: Callable[[Frame, Box], None]
    colour: Colour = PLAYER


class LookCards(Overlay):
    def __init__(
        self, window: Overlays, title: str, looks: Mapping[str, Look], chosen: str, choose: Callable[[str], object]
    ) -> None:
        self.window, self.title, self.looks, self.chosen, self.choose = window, title, looks, chosen, choose
        self.noted = any(each.note for each in looks.values())

    def _pick(self, name: str) -> None:
        self.window.close()
        self.choose(name)

    def draw(self, ui: Frame) -> None:
        ui.modal(0.9)
        rows, height = math.ceil(len(self.looks) / COLUMNS), CARD_HEIGHT if self.noted else BARE_CARD_HEIGHT
        page = overlay_room(ui).placed(WIDEST_WALL, Height.BUTTON + rows * (height + Space.GAP))
        title, wall = page.rows(Height.BUTTON, FILL, gap=Space.GAP)
        for name, box in zip(self.looks, wall.grid(COLUMNS, rows, Space.GAP), strict=False):
            ui.keep(f"look {name}", box, self, partial(self._draw_card, ui, box, name))
        overlay_title(ui, title, self.title, "It changes no rule", self.window.close)

    def _draw_card(self, ui: Frame, box: Box, name: str) -> None:
        look, lit = self.looks[name], ui.zone(f"pick {name or 'none'}", box, partial(self._pick, name))
        edge = look.colour if lit or name == self.chosen else EDGE
        ui.panel(box, mix(PANEL, look.colour, 0.1 * lit), edge)
        picture, row, note = box.inset(Space.GUTTER, Space.GAP).rows(FILL, Height.ROW, NOTE_HEIGHT * self.noted, gap=0)
        picture = picture.inset(-Space.TIGHT, 0).trimmed(bottom=Space.TIGHT)
        with ui.clipped(picture):
            ui.fill(picture, SPACE)
            look.draw(ui, picture)
        ui.label(look.title, row, Type.LARGE, TEXT, "heading")
        if name == self.chosen:
            heading(ui, "in use", row.anchor("right"), look.colour, "right")
        ui.prose(look.note, note, Type.SMALL, MUTED)


def _draw_fleet(faction: str, ui: Frame, box: Box) -> None:
    room = min(box.width, box.height * 1.2)
    glow(ui, box.centre, room * 0.7, COLOURS[faction], 0.2)
    for size, across, down, length in FLEET:
        at = box.centre + Vector2(across * room, down * box.height)
        draw_ship(ui, Ship(Model(faction, size, COLOURS[faction]), at, 0, length * room))


def faction_looks() -> dict[str, Look]:
    return {each: Look(look_title(each), NOTES[each], partial(_draw_fleet, each), COLOURS[each]) for each in FACTIONS}


def _draw_design(model: Model, ui: Frame, box: Box) -> None:
    length = min(box.width * 0.72, box.height * 0.9)
    draw_ship(ui, Ship(model, Vector2(box.centre), 0, length))


def look_title(look: str) -> str:
    return {"": "Its side's", "guild": "Salvage Guild"}.get(look, look.capitalize())


def design_looks(rules: Ruleset, design: Design, of_its_side: str, colour: Colour | None) -> dict[str, Look]:
    """The design in each look that it may choose: in this colour or, with none, in that look's own."""
    looks = {}
    for look in (*FACTIONS, "", *DESIGN_LOOKS):
        livery = colour or COLOURS.get(look, COLOURS[of_its_side])
        model = model_of(rules, replace(design, look=look), of_its_side, livery)
        note = NOTES.get(look, "It is built by whichever faction fields it.")
        looks[look] = Look(look_title(look), note, partial(_draw_design, model), livery)
    return looks


@sprite
def _thumbnail(sky: str, size: tuple[int, int]) -> Surface:
    paint = Painter(blank(size))
    paint.magnify_to(size)
    draw_backdrop(paint, sky=sky)
    return paint.surface


def _draw_sky(sky: str, ui: Frame, box: Box) -> None:
    ui.stamp(_thumbnail(sky, ui.area(box).size), box.centre)


def sky_looks() -> dict[str, Look]:
    return {sky: Look(sky.capitalize(), "", partial(_draw_sky, sky)) for sky in BACKDROPS}
