"""The flagship's module slots, each on a line to its place on the hull."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import Vector2

from game.campaign.choices import SellModule
from game.campaign.content.things import Module
from game.campaign.run import Run
from game.campaign.trade import proceeds_of
from game.campaign.words import Line, effect_lines
from game.ui.art.scenery.gantry import sockets_of
from game.ui.art.ship import Ship
from game.ui.campaign.dock.counter import Counter
from game.ui.campaign.dock.effects import flowed
from game.ui.campaign.parts.things import colour_of, thing_tip
from game.ui.common.badges import badge, glyph, rich_height, rich_prose
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, SPACE, TEXT, WHITE, Colour, dim, mix
from game.ui.kit.type_size import size_that_fits

BADGE, ROOM_FOR_A_BADGE, SIGN, ELBOW = 24, 230, 9, 0.17
SOCKET = 11, 9, 7, 4
"""The radii of its rings."""


def _tip(run: Run, key: str) -> Tip:
    about = thing_tip(run.book, run.book.modules[key])
    return Tip(about.title, [("Click to sell for", str(proceeds_of(run, SellModule(key))))], about.note)


def _summary(ui: Frame, lines: Sequence[Line], box: Box) -> tuple[list[Span], int]:
    """As many whole effects as the box holds, and a count of the rest, in red if there is a drawback among them."""
    for shown in range(len(lines), 0, -1):
        hidden = lines[shown:]
        rest = Line(f"{len(hidden)} more", "bad" if any(each.tone == "bad" for each in hidden) else "plain")
        for size in (Type.SMALL, Type.LABEL):
            spans = flowed(ui, [*lines[:shown], *[rest] * bool(hidden)], box.width, size)
            if rich_height(ui, spans, box.width, size) <= box.height + 2:
                return spans, size
    return [("Point here to read it" if lines else "", MUTED)], Type.LABEL


def _draw_words(ui: Frame, box: Box, icon: str, colour: Colour, name: str, lines: Sequence[Line]) -> None:
    inside, ink = box.inset(Space.GAP, Space.TIGHT), TEXT if icon != "plus" else MUTED
    if box.width >= ROOM_FOR_A_BADGE:
        sign, inside = inside.columns(2 * BADGE, FILL, gap=Space.GAP)
        badge(ui, sign.centre, icon, colour, BADGE)
    spans, size = _summary(ui, lines, inside.trimmed(top=Height.LINE))
    needed = rich_height(ui, spans, inside.width, size)
    title, words = inside.placed(height=Height.LINE + needed).rows(Height.LINE, FILL, gap=0)
    if box.width < ROOM_FOR_A_BADGE:
        glyph(ui, (title.x + SIGN, title.centre_y), icon, colour, SIGN - 1)
        title = title.trimmed(left=Space.WIDE)
    ui.label(name, title, size_that_fits(ui, [name], title.width, Type.LARGE, "strong"), ink, "strong")
    rich_prose(ui, spans, words, size)


def _draw_leader(ui: Frame, box: Box, socket: Vector2, berth: Box, colour: Colour, filled: bool) -> None:
    above = box.y < berth.y
    start = box.centre_x, box.bottom if above else box.y
    elbow = box.centre_x, berth.y + berth.height * (ELBOW if above else 1 - ELBOW)
    for paint, width in ((SPACE, 4), (colour, 2))[not filled :]:
        for one, other in pairwise((start, elbow, (socket.x, socket.y))):
            ui.line(one, other, paint, width if filled else 1)
    for radius, paint in zip(SOCKET, (SPACE, colour, SPACE, colour if filled else SPACE), strict=True):
        ui.circle(socket, radius, paint)


def draw_slots(ui: Frame, counter: Counter, boxes: Sequence[Box], berth: Box, ship: Ship, eyed: Module | None) -> None:
    """The first that is empty shows where the module that is `eyed` in the shop would go."""
    run = counter.run
    for place, (box, socket) in enumerate(zip(boxes, sockets_of(ship.model), strict=True)):
        if place < len(run.modules):
            key = run.modules[place]
            module, sell = run.book.modules[key], partial(counter.offer_to_sell, SellModule(key))
            lit, colour = ui.zone(f"sell {key}", box, sell, partial(_tip, run, key)), colour_of(module)
            _draw_leader(ui, box, ship.point(*socket), berth, WHITE if lit else colour, True)
            ui.panel(box, mix(PANEL, colour, 0.1 * lit), colour if lit else dim(colour, 0.45))
            _draw_words(ui, box, module.icon, colour, module.name, effect_lines(run.book, module))
            continue
        wanted = eyed if place == len(run.modules) else None
        _draw_leader(ui, box, ship.point(*socket), berth, WHITE if wanted else FAINT, False)
        ui.panel(box, mix(PANEL, SPACE, 0.5), WHITE if wanted else EDGE)
        note = [Line(f"{wanted.name} would go here")] if wanted else []
        _draw_words(ui, box, "plus", WHITE if wanted else FAINT, "Empty slot", note)
