"""A mission's medal: solid with its name in full light once won, and hollow until then."""

from game.ui.effects.light import glow
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.metrics import Type
from game.ui.kit.theme import FAINT, MUTED, SPACE, TEXT

GOLD = (255, 214, 110)
RADIUS, SMALL_RADIUS, NAME_BELOW = 17, 12, 31
MARKS = {"victory": "tick", "thrift": "diamond", "flawless": "evade"}


def draw_medal(ui: Frame, centre: Point, medal: str, won: bool, small: bool = False) -> None:
    radius = SMALL_RADIUS if small else RADIUS
    if won:
        glow(ui, centre, radius * 2.4, GOLD, 0.4)
    ui.circle(centre, radius, GOLD if won else FAINT, 0 if won else 1.5)
    icon(ui, MARKS[medal], centre, SPACE if won else FAINT, radius / 2.1)
    if not small:
        at = centre[0], centre[1] + NAME_BELOW
        ui.text(medal, at, Type.BODY, TEXT if won else MUTED, "strong" if won else "body", "centre")
