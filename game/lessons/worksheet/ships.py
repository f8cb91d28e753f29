"""The ships of a step, in the game's own art, with what a student may be told of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.dials.reading import reading
from game.dials.setting import SIDES, parts_of
from game.lessons.measures import Case
from game.lessons.printing import Html, data_url, tag
from game.lessons.workings import Workings
from game.lessons.worksheet.asked import Asked, key_of, sought
from game.lessons.worksheet.parts import drawing
from game.rules.design import Design
from game.rules.looks import SIZES, hull_look
from game.text import spaced

Artist = Callable[[Case, int, Design], bytes]
"""A WebP of a squadron with this design, facing right on a clear ground, half as wide again as it is high."""
MOST_HULLS = 6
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


class Shown(NamedTuple):
    """A squadron, less whatever its step asks for."""

    name: str
    design: Design
    fit: list[str]

    def as_yours(self) -> "Shown":
        return self._replace(name=f"{self.name} (you)")


def shown(case: Case, asked: Asked, squadron: int) -> Shown:
    stats, side = case.board.stats[squadron], case.board.squadrons[squadron].side
    design, count = stats.design, len(stats.units)
    fit = [] if asked.hides(side, "size") else [f"{spaced(design.size)} hull" if design.size else "landing party"]
    for group, kind, ratings in (
        ("weapons", "weapon", ("rating", "weapon_share", "technology.weapons")),
        ("defences", "defence", ("defence_share", "technology.defences")),
    ):
        fitted = {name: rating for name, rating in getattr(design, group).items() if rating}
        if asked.hides(side, kind):
            design = replace(design, **{group: {}})  # type: ignore[arg-type]
        words = []
        for name, rating in fitted.items():
            follows_hull = asked.hides(side, "size") and any(key_of(each) in ratings for each in asked.set)
            number = "?" if asked.hides(side, name, *ratings) or follows_hull else f"{rating:,}"
            words.append(f"{kind} ?" if asked.hides(side, kind) else f"{spaced(name)} {number}")
        fit.append(", ".join(dict.fromkeys(each.replace(" ", "\N{NO-BREAK SPACE}") for each in words)))
    several = count > 1 and not asked.hides(side, "count", "size")
    return Shown(f"{count} × {stats.name}" if several else stats.name, design, [*filter(None, fit)])


def length_of(case: Case, design: Design) -> float:
    """As a share of the largest hull's. Small ones are drawn larger than life, so that they can be seen."""
    return 0.52 + 0.12 * SIZES.index(hull_look(case.rules, design.size))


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


def compared_hulls(asked: Asked) -> str | None:
    """The dial of the hull that a step turns."""
    return min((each for each in asked.varied if key_of(each) == "size"), default=None)


def compared_sizes(workings: Workings, dial: str) -> list[str]:
    """The hulls that a step compares, from the smallest."""
    step = workings.step
    named = {value for term in sought(step) for each, value in term.dials if each == dial}
    named |= {value for each in step.controls if each.dial == dial for value in each.values}
    named.add(reading(workings.case().scenario, dial))
    return [each for each in workings.case().rules.hulls if each in named][:MOST_HULLS]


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
