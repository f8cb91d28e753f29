"""The campaign's small shared drawings: symbols, prices, pools of dice, lit panels and coloured prose."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pygame import Surface, Vector2

from game.ui.art.glyphs import GLYPHS, glyph_sprite
from game.ui.kit import fonts
from game.ui.kit.canvas import Bounds, Canvas, Point, arc_points, chamfered
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon as kit_icon
from game.ui.kit.layout import SHARE_BEFORE, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import CUT, Align, Painter, Span
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BRASS, CASUALTY, EDGE, GOLD, MUTED, PANEL, PLAYER, TEXT, Colour, dim, mix
from game.ui.kit.widgets import Explain

BADGE_RADIUS, GLYPH_SIZE, DIE_SIZE, BUY_CUT = 26, 12, 11, 7
HEXAGON, POINT_UP = 6, 30
NUT_HOLE = (70, 50, 24)
DIE_PITCH = 2.15
HALO = (9, 12), (6, 28), (3, 58)
"""How far each layer reaches, and its opacity."""
PROSE_SPACING = 1.42
_LAYOUTS_KEPT = 256


def glyph(ui: Painter, centre: Point, icon: str, colour: Colour, size: float = GLYPH_SIZE) -> None:
    """A bare symbol that reaches `size` from its centre: one of `GLYPHS`, or of the kit's icons."""
    if icon in GLYPHS:
        ui.stamp(glyph_sprite(icon, size, colour, ui.scale), centre)
    else:
        kit_icon(ui, icon, centre, colour, size)


def _hexagon(centre: Point, radius: float, turned: float = 0) -> Sequence[Point]:
    return arc_points(centre, radius, turned, turned + 360, HEXAGON)


@sprite
def _plaque(radius: float, colour: Colour, scale: float) -> Surface:
    canvas = Canvas((radius * 2 + 4,) * 2, scale, colour)
    outline = _hexagon(canvas.centre, radius, POINT_UP)
    canvas.polygon(outline, mix(PANEL, colour, 0.2))
    canvas.path(outline, colour, 1.5)
    return canvas.finished()


def badge(ui: Painter, centre: Point, icon: str, colour: Colour, radius: float = BADGE_RADIUS) -> None:
    ui.stamp(_plaque(radius, colour, ui.scale), centre)
    glyph(ui, centre, icon, colour, radius * 0.48)


@sprite
def _nut(radius: float, scale: float) -> Surface:
    canvas = Canvas((radius * 2.4 + 2,) * 2, scale, GOLD, fineness=4)
    canvas.polygon(_hexagon(canvas.centre + Vector2(0, radius / HEXAGON), radius), dim(GOLD, 0.55))
    canvas.polygon(_hexagon(canvas.centre, radius), GOLD)
    canvas.circle(canvas.centre, radius * 0.42, NUT_HOLE)
    return canvas.finished()


def nut(ui: Painter, centre: Point, radius: float) -> None:
    """Salvage's sign."""
    ui.stamp(_nut(radius, ui.scale), centre)


def price_width(ui: Painter, amount: int | str, size: float = Type.HEADING) -> float:
    return size * 1.14 + ui.text_width(str(amount), size, "heading")


def price(
    ui: Painter, at: Point, amount: int | str, size: float = Type.HEADING, colour: Colour = GOLD, align: Align = "right"
) -> Box:
    """The nut and a figure. Returns the room that they took."""
    width = price_width(ui, amount, size)
    box = Box(at[0] - width * SHARE_BEFORE[align], at[1] - size / 2, width, size)
    nut(ui, (box.x + size * 0.44, at[1]), size * 0.44)
    ui.text(str(amount), box.anchor("right"), size, colour, "heading", "right")
    return box


@sprite
def _d10(size: float, colour: Colour, scale: float) -> Surface:
    canvas = Canvas((size * 2 + 2,) * 2, scale, dim(colour, 0.55), fineness=4)
    outline = (0, -1), (0.92, -0.3), (0.92, 0.34), (0, 1), (-0.92, 0.34), (-0.92, -0.3)
    for points, paint in ((outline, dim(colour, 0.55)), (((0, -1), (0.62, 0.3), (0, 0.68), (-0.62, 0.3)), colour)):
        canvas.polygon([canvas.centre + Vector2(x * size, y * size) for x, y in points], paint)
    return canvas.finished()


def dice_row(
    ui: Painter,
    at: Point,
    count: int,
    bonus: int = 0,
    size: float = DIE_SIZE,
    colour: Colour = PLAYER,
    room: float = float("inf"),
) -> float:
    """A pool before it is thrown, rightwards from `at`, closing up to fit `room`. Returns its right edge.

    Bonus dice are gold. A negative bonus turns that many of the `count` a dull red.
    """
    lost = min(count, max(0, -bonus))
    dice = [colour] * (count - lost) + [GOLD] * bonus + [dim(CASUALTY, 0.55)] * lost
    pitch = min(size * DIE_PITCH, (room - 2 * size) / max(1, len(dice) - 1))
    for place, paint in enumerate(dice):
        ui.stamp(_d10(size, paint, ui.scale), (at[0] + size + place * pitch, at[1]))
    return at[0] + (2 * size + (len(dice) - 1) * pitch if dice else 0)


def buy_button(
    ui: Frame,
    key: str,
    box: Bounds,
    words: str,
    amount: int | str,
    press: Callback,
    affordable: bool = True,
    tip: Explain = None,
) -> bool:
    """One that is not affordable still answers, so that it can say why. Says whether it is lit."""
    lit = ui.zone(key, box, press, tip)
    fill, edge = (BRASS, dim(GOLD, 0.6)) if affordable else (PANEL, EDGE)
    if lit:
        fill, edge = (mix(BRASS, GOLD, 0.16), GOLD) if affordable else (PANEL, MUTED)
    ui.panel(box, fill, edge, BUY_CUT)
    inside = Box(*box).inset(Space.GUTTER, 0)
    cost = price(ui, inside.anchor("right"), amount, colour=GOLD if affordable else CASUALTY)
    ui.label(words, inside.between(inside.x, cost.x - Space.TIGHT), Type.LARGE, TEXT if affordable else MUTED, "strong")
    return lit


@sprite
def _halo(width: int, height: int, colour: Colour, scale: float) -> Surface:
    margin = HALO[0][0]
    canvas = Canvas((width + 2 * margin, height + 2 * margin), scale, colour, fineness=1)
    for reach, opacity in HALO:
        canvas.polygon(chamfered(Box(margin, margin, width, height).inset(-reach), CUT + reach / 2), colour, opacity)
    return canvas.surface


def lit_panel(ui: Painter, box: Bounds, colour: Colour = PLAYER) -> None:
    """The card that is pointed at or chosen. Its halo reaches a little beyond `box`."""
    box = Box(*box)
    ui.stamp(_halo(round(box.width), round(box.height), colour, ui.scale), box.centre)
    ui.panel(box, mix(PANEL, BRASS, 0.4) if colour == GOLD else mix(PANEL, colour, 0.1), colour)


def _face(colour: Colour) -> fonts.Face:
    return "body" if colour in (TEXT, MUTED) else "strong"


def _cut(spans: Sequence[Span], start: int, end: int) -> Iterator[Span]:
    """The characters from `start` to `end`, in their colours."""
    for words, colour in spans:
        if part := words[max(0, start) : max(0, end)]:
            yield part, colour
        start, end = start - len(words), end - len(words)


@lru_cache(maxsize=_LAYOUTS_KEPT)
def _lines(spans: tuple[Span, ...], size: int, room: int) -> list[list[Span]]:
    whole, start, lines = "".join(words for words, _ in spans), 0, []
    while start < len(whole):
        rest, spare = whole[start:].partition("\n")[0], room
        while True:  # strong words are wider than the body face that the line is first measured in
            line = fonts.wrapped(rest, "body", size, spare)[0]
            parts = list(_cut(spans, start, start + len(line.rstrip())))
            over = sum(fonts.width(words, _face(colour), size) for words, colour in parts) - room
            if over <= 0 or len(line.rstrip()) <= 1:
                break
            spare -= over
        lines.append(parts)
        start += len(line) + (line == rest)
    return lines


def rich_height(ui: Painter, spans: Sequence[Span], room: float, size: float = Type.LEAD) -> float:
    return len(_lines(tuple(spans), ui.px(size), int(room * ui.scale))) * size * PROSE_SPACING


def rich_prose(ui: Painter, spans: Sequence[Span], box: Box, size: float = Type.LEAD, align: Align = "left") -> Box:
    """Spans joined as they are and wrapped, from the top of `box`. Returns what is left of it beneath them.

    Coloured words are set strong. What the box cannot hold is cut short, so ask `rich_height` first.
    """
    lines, height = _lines(tuple(spans), ui.px(size), int(box.width * ui.scale)), size * PROSE_SPACING
    shown = lines[: max(1, int(box.height / height + 0.25))]
    for number, (line, row) in enumerate(zip(shown, box.stack(height), strict=False), 1):
        if number == len(shown) < len(lines) and line:
            line = [*line[:-1], (line[-1][0] + "…", line[-1][1])]
        width = sum(ui.text_width(words, size, _face(colour)) for words, colour in line)
        x = row.x + max(0, row.width - width) * SHARE_BEFORE[align]
        for words, colour in line:
            x = ui.text(words, (x, row.centre_y), size, colour, _face(colour), room=row.right - x + 2)
    return box.trimmed(top=len(shown) * height)
