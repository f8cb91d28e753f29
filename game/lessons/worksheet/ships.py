"""The ships of a step on paper, in the game's own art."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.dials.setting import SIDES, parts_of
from game.lessons.measures import Case
from game.lessons.printing import Html, data_url, tag
from game.lessons.showing.asked import Asked
from game.lessons.showing.ships import Shown, compared_sizes, length_of, shown
from game.lessons.workings import Workings
from game.lessons.worksheet.parts import drawing
from game.rules.design import Design
from game.text import spaced

Artist = Callable[[Case, int, Design], bytes]
"""A WebP of a squadron with this design, facing right on a clear ground, half as wide again as it is high."""
_TEXTURES = {
    "dust": "M.5.5h.01M1.5 1.5h.01",
    "asteroids": "M.6 1.3 1 .6l.5.6z",
    "gravity_well": "M0 1h2",
    "ion_storm": "M0 1.4.5.6l1 .8.5-.8",
    "moon": "M0 2 2 0",
}
"""Of terrain, by look. They tell its kinds apart without colour."""


class Gallery:
    """Holds each picture once, however often a page shows it."""

    def __init__(self, artist: Artist) -> None:
        self._artist, self._kept = artist, dict[bytes, int]()

    def ship(self, case: Case, squadron: int, design: Design, at: complex, length: float, heading: float = 0) -> Html:
        number = self._kept.setdefault(self._artist(case, squadron, design), len(self._kept))
        placed = f"translate({at.real:.1f} {at.imag:.1f}) rotate({heading:.0f}) scale({length / 6:.2f})"
        return tag("use", href=f"#ship-{number}", transform=placed)

    def store(self) -> Html:
        images = (
            tag("image", id=f"ship-{number}", x=-3, y=-2, width=6, height=4, href=data_url("image/webp", picture))
            for picture, number in self._kept.items()
        )
        textures = (
            tag("pattern", tag("path", d=path), id=look, width=2, height=2, patternUnits="userSpaceOnUse")
            for look, path in _TEXTURES.items()
        )
        return tag("svg.store", tag("defs", images, textures), aria_hidden="true")


def caption(ship: Shown) -> Html:
    return tag("figcaption", tag("b", ship.name), " ", (tag("span", each) for each in ship.fit))


def portraits(gallery: Gallery, case: Case, asked: Asked, sides: Sequence[int], on_a_map: bool) -> Html:
    """The first squadron of each of these sides, face to face. In a step `on_a_map`, the first is the student's."""
    figures = []
    for side in sides:
        ship = shown(case, asked, case.own[side])
        ship = ship.as_yours() if on_a_map and not side else ship
        art = gallery.ship(case, case.own[side], ship.design, 16 + 10.5j, 31 * length_of(case, ship.design), 180 * side)
        figures.append(tag("figure", drawing("ship", 32, 21, ship.name, art), caption(ship)))
    return tag("div.pair", figures)


def line_up(gallery: Gallery, workings: Workings, asked: Asked, dial: str) -> Html:
    side, figures = parts_of(dial)[0] or 0, []
    for size in compared_sizes(workings, dial):
        case = workings.case(((dial, size),))
        stats = case.stats(side)
        bare = replace(stats.design, weapons={}, defences={})
        art = gallery.ship(case, case.own[side], bare, 15 + 9.5j, 28 * length_of(case, bare) ** 1.5, 180 * side)
        count = f"{len(stats.units)} × " * (f"{SIDES[side]}.budget" in asked.set)
        figures.append(tag("figure", drawing("ship", 30, 19, size, art), tag("figcaption", count, spaced(size))))
    return tag("div.line-up", figures)
