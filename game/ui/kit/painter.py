"""Drawing in layout units. `scaling` says how many pixels one takes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.kit import fonts
from game.ui.kit.canvas import Bounds, Canvas, Point, chamfered
from game.ui.kit.fonts import Face
from game.ui.kit.layout import SHARE_BEFORE, Across, Box
from game.ui.kit.metrics import Type
from game.ui.kit.scaling import fitting, scale_for
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import EDGE, PANEL, SIDES, TEXT, Colour

BITS_A_PIXEL = 32
OPAQUE = 255
FARTHEST_PIXELS, MOST_DASHES, DASH, MOST_LINES = 16_000, 301, 8, 99
LARGEST_FINE_BOX = 20_000
"""In square pixels."""
CUT = 10
"""Units off a panel's two cut corners."""
Align = Across
Span = tuple[str, Colour]


def blank(size: tuple[int, int]) -> Surface:
    """A surface to draw frames on, with no window."""
    return Surface(size, 0, BITS_A_PIXEL)


class Painter:
    def __init__(self, surface: Surface, text_size: float = 1) -> None:
        self.surface, self.text_size = surface, text_size
        self.covered: tuple[Bounds, ...] = ()
        """Where panels will be drawn later in this frame, so that `paste` can leave those parts out."""
        self.sides = SIDES
        """The colours of the two sides that are being shown."""
        self.factions = "", ""
        """Whose hulls they have, where their colours do not tell."""
        self.soil: Colour | None = None
        """That of the ground that is being shown, if it is not the usual."""
        self.magnify_to(None)

    def magnify_to(self, units: tuple[int, int] | None) -> None:
        """Make the surface just hold this many units or, with `None`, as many as the text size gives it."""
        pixels = self.surface.size
        self.scale = fitting(pixels, units) if units else scale_for(pixels, self.text_size)
        self.width, self.height = pixels[0] / self.scale, pixels[1] / self.scale
        self.whole = Box(0, 0, self.width, self.height)

    def magnify_like(self, other: "Painter") -> None:
        """For a surface of the same size."""
        self.scale, self.width, self.height, self.whole = other.scale, other.width, other.height, other.whole

    @contextmanager
    def enlarged(self, times: float, box: Box) -> Iterator[Box]:
        """For a part of the frame, each unit is so many times as large. It gives the `box` in those units."""
        before = self.scale, self.width, self.height, self.whole
        self.scale, self.width, self.height = self.scale * times, self.width / times, self.height / times
        self.whole = Box(0, 0, self.width, self.height)
        try:
            yield Box(*(each / times for each in box))
        finally:
            self.scale, self.width, self.height, self.whole = before

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def area(self, box: Bounds) -> Rect:
        x, y, width, height = box
        left, top = round(x * self.scale), round(y * self.scale)
        return Rect(left, top, round((x + width) * self.scale) - left or 1, round((y + height) * self.scale) - top or 1)

    @contextmanager
    def clipped(self, box: Bounds) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(self.area(box).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def paste(self, picture: Surface) -> None:
        """An opaque picture the size of the whole surface."""
        for part in _uncovered(self.surface.size, self.covered, self.scale):
            self.surface.blit(picture, part, part)

    def stamp(self, image: Surface, centre: Point, flags: int = 0) -> None:
        corner = round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2)
        self.surface.blit(image, corner, special_flags=flags)

    def add(self, light: Surface, centre: Point) -> None:
        """Add a light-on-black sprite to what is already there."""
        self.stamp(light, centre, pygame.BLEND_RGB_ADD)

    def fill(self, box: Bounds, colour: Colour) -> None:
        self.surface.fill(colour, self.area(box).clip(self.surface.get_rect()))

    def shade(self, strength: float) -> None:
        """Darken all that has been drawn."""
        self.surface.fill([round(OPAQUE * (1 - strength))] * 3, special_flags=pygame.BLEND_RGB_MULT)

    def box(
        self, box: Bounds, fill: Colour | None, edge: Colour | None = None, radius: float = 4, alpha: int = OPAQUE
    ) -> None:
        area = self.area(box)
        self.surface.blit(rounded_box(area.size, fill, edge, self.px(radius), self.px(1), alpha), area)

    def panel(self, box: Bounds, fill: Colour = PANEL, edge: Colour = EDGE, cut: float = CUT) -> None:
        """Opaque, with an edge and two cut corners."""
        (x, y, width, height), corner, line = self.area(box), self.px(cut), self.px(1)
        paint, right, bottom = self.surface.fill, x + width, y + height
        paint(fill, (x + corner, y, width - corner, corner))
        paint(fill, (x, y + corner, width, height - 2 * corner))
        paint(fill, (x, bottom - corner, width - corner, corner))
        paint(edge, (x + corner, y, width - corner, line))
        paint(edge, (x, bottom - line, width - corner, line))
        paint(edge, (x, y + corner, line, height - corner))
        paint(edge, (right - line, y, line, height - corner))
        corners = _corners(corner, line, fill, edge)
        self.surface.blit(corners, (x, y), (0, 0, corner, corner))
        self.surface.blit(corners, (right - corner, bottom - corner), (corner, corner, corner, corner))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        scale, strands = self.scale, self.px(width)
        x, y, to_x, to_y = start[0] * scale, start[1] * scale, end[0] * scale, end[1] * scale
        if abs(x) + abs(y) + abs(to_x) + abs(to_y) > FARTHEST_PIXELS:  # aaline walks what it cannot see
            if not (seen := self.surface.get_rect().clipline(x, y, to_x, to_y)):
                return
            (x, y), (to_x, to_y) = seen
        level = abs(to_x - x) > abs(to_y - y)
        for strand in range(strands):
            shift = (strand - (strands - 1) / 2) * 0.8
            across, down = (0, shift) if level else (shift, 0)
            pygame.draw.aaline(self.surface, colour, (x + across, y + down), (to_x + across, to_y + down))

    def dashed(self, start: Point, end: Point, colour: Colour, width: float = 1, dash: float = DASH) -> None:
        origin = Vector2(start)
        steps = min(MOST_DASHES, int(origin.distance_to(end) / dash) | 1)
        for step in range(0, steps, 2):
            self.line(origin.lerp(end, step / steps), origin.lerp(end, (step + 1) / steps), colour, width)

    def polygon(self, outline: Sequence[Point], colour: Colour) -> None:
        points = [(point[0] * self.scale, point[1] * self.scale) for point in outline]
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, colour, True, points)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        self.stamp(_disc(radius, colour, width, self.scale), centre)

    def text_width(self, words: str, size: float = Type.BODY, face: Face = "body") -> float:
        return fonts.width(words, face, self.px(size)) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        size: float = Type.BODY,
        colour: Colour = TEXT,
        face: Face = "body",
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """One line, centred on `at` from top to bottom and no wider than `room`. Returns its right edge."""
        pixels = self.px(size)
        if room is not None:
            words = fonts.fitted(words, face, pixels, int(room * self.scale))
        image = fonts.rendered(words, face, pixels, colour)
        left = round(at[0] * self.scale - image.width * SHARE_BEFORE[align])
        self.write(image, left, round(at[1] * self.scale - image.height / 2), words)
        return (left + image.width) / self.scale

    def write(self, image: Surface, left: int, top: int, words: str) -> None:
        """Where all text reaches the surface. Tests listen here, to read the screen and to find overlaps."""
        self.surface.blit(image, (left, top))

    def spans_width(self, spans: Sequence[Span], size: float = Type.BODY, face: Face = "body") -> float:
        return sum(self.text_width(words, size, face) for words, _ in spans)

    def spans(
        self, spans: Sequence[Span], at: Point, size: float = Type.BODY, face: Face = "body", align: Align = "left"
    ) -> float:
        x = at[0] - self.spans_width(spans, size, face) * SHARE_BEFORE[align]
        for words, colour in spans:
            x = self.text(words, (x, at[1]), size, colour, face)
        return x

    def wrap(self, words: str, room: float, size: float = Type.BODY, face: Face = "body") -> tuple[str, ...]:
        return fonts.wrapped(words, face, self.px(size), int(room * self.scale))

    def paragraph(
        self,
        words: str,
        at: Point,
        room: float,
        size: float = Type.BODY,
        colour: Colour = TEXT,
        face: Face = "body",
        most: int = MOST_LINES,
    ) -> float:
        """At most `most` wrapped lines, the first centred on `at`. Returns where the next line would be."""
        lines, (x, y) = self.wrap(words, room, size, face), at
        for number, line in enumerate(lines[:most], 1):
            self.text(
                ("".join(lines[most - 1 :]) if number == most else line).rstrip(), (x, y), size, colour, face, room=room
            )
            y += size * Type.LINE_SPACING
        return y

    def label(
        self,
        words: str,
        box: Box,
        size: float = Type.BODY,
        colour: Colour = TEXT,
        face: Face = "body",
        align: Align = "left",
    ) -> float:
        """One line across the middle of a box, cut short if it is too wide. Returns its right edge."""
        return self.text(words, box.anchor(align), size, colour, face, align, box.width)

    def prose_height(self, words: str, room: float, size: float = Type.BODY, face: Face = "body") -> float:
        return len(self.wrap(words, room, size, face)) * size * Type.LINE_SPACING

    def prose(self, words: str, box: Box, size: float = Type.BODY, colour: Colour = TEXT, face: Face = "body") -> Box:
        """As many wrapped lines as the box holds, from its top. Returns what is left of the box beneath them."""
        line = size * Type.LINE_SPACING
        most = max(1, int(box.height / line + 0.25))
        below = self.paragraph(words, (box.x, box.y + line / 2), box.width, size, colour, face, most)
        return box.trimmed(top=below - line / 2 - box.y)


@lru_cache(maxsize=4)
def _uncovered(size: tuple[int, int], panels: tuple[Bounds, ...], scale: float) -> list[Rect]:
    """Rectangles that hold all that these panels leave in view, their cut corners included."""
    parts = [Rect((0, 0), size)]
    for panel in panels:
        hole, whole, parts = Rect([each * scale for each in panel]).inflate(-4, -2 * (CUT * scale + 2)), parts, []
        for part in whole:
            cut = part.clip(hole)
            above = Rect(part.left, part.top, part.width, cut.top - part.top)
            below = Rect(part.left, cut.bottom, part.width, part.bottom - cut.bottom)
            left = Rect(part.left, cut.top, cut.left - part.left, cut.height)
            right = Rect(cut.right, cut.top, part.right - cut.right, cut.height)
            parts += filter(None, (above, left, right, below)) if cut else [part]
    return parts


@sprite
def rounded_box(
    size: tuple[int, int], fill: Colour | None, edge: Colour | None, radius: int, line: int, alpha: int
) -> Surface:
    canvas = Canvas(size, 1, edge or fill or PANEL, fineness=3 if size[0] * size[1] < LARGEST_FINE_BOX else 2)
    if fill:
        canvas.rect((0, 0, *size), fill, radius=radius)
    if edge:
        canvas.rect((0, 0, *size), edge, line, radius)
    image = canvas.finished()
    image.set_alpha(alpha)
    return image


@sprite
def _corners(cut: int, line: int, fill: Colour, edge: Colour) -> Surface:
    canvas = Canvas((cut * 2, cut * 2), 1, edge, fineness=4)
    canvas.polygon(chamfered((0, 0, cut * 2, cut * 2), cut), edge)
    canvas.polygon(chamfered((line, line, 2 * (cut - line), 2 * (cut - line)), cut - line * 0.55), fill)
    return canvas.finished()


@sprite
def _disc(radius: float, colour: Colour, width: float, scale: float) -> Surface:
    canvas = Canvas((radius * 2 + 2,) * 2, scale, colour, fineness=4)
    canvas.circle(canvas.centre, radius, colour, width)
    return canvas.finished()
