"""One of the run's ships, as it stands."""

from pygame import Vector2

from game.campaign.designs import full_hull
from game.campaign.run import Run, Ship
from game.ui.art import ship as art
from game.ui.art.scars import Harm
from game.ui.common.faces import ship_model
from game.ui.kit.canvas import Point
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, PLAYER, TEXT, Colour, mix
from game.ui.kit.widgets import section_bar

BADLY_HURT, SECTIONS = 0.5, 12
SHARES, LARGEST_SHARE = {"tiny": 0.5, "small": 0.66}, 0.72
"""Of a berth's width, by the size of the ship in it."""


def hull_share(run: Run, ship: Ship) -> float:
    return ship.hull / full_hull(run, ship)


def hull_colour(run: Run, ship: Ship) -> Colour:
    return PLAYER if hull_share(run, ship) >= BADLY_HURT else CASUALTY


def draw_hull_bar(ui: Painter, run: Run, ship: Ship, box: Box) -> None:
    section_bar(ui, box, SECTIONS, hull_share(run, ship), hull_colour(run, ship))


def draw_own_ship(
    ui: Painter, run: Run, ship: Ship, at: Point, length: float, heading: float = 0, clock: float = 0
) -> None:
    """With the marks of its damage."""
    pose = art.Ship(ship_model(run, ship), Vector2(at), heading, length, throttle=0.1)
    art.draw_ship(ui, pose, clock, harm=Harm.of(ship.id, hull_share(run, ship)))


def hull_spans(run: Run, ship: Ship) -> list[Span]:
    ink = TEXT if hull_share(run, ship) >= BADLY_HURT else CASUALTY
    return [(str(ship.hull), ink), (f" / {full_hull(run, ship)} hull", MUTED)]


def ship_length(run: Run, ship: Ship, berth: float) -> float:
    return berth * SHARES.get(ship_model(run, ship).shape, LARGEST_SHARE)


def draw_vacancy(ui: Painter, box: Box, what: str) -> None:
    ui.box(box, None, mix(PANEL, EDGE, 0.6))
    for words, row in zip(("Free", what), box.placed(height=2 * Type.LARGE).stack(Type.LARGE), strict=False):
        ui.label(words, row, Type.SMALL, MUTED, align="centre")
