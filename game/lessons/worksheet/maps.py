"""A step's map, to scale: a strip of the range bands for two ships in open space, or else a plan of the field."""

from collections.abc import Sequence

from game.lessons.measures import Case
from game.lessons.printing import Content, Html, tag
from game.lessons.worksheet.asked import PLACING, Asked
from game.lessons.worksheet.parts import drawing, ring, stroke, written
from game.lessons.worksheet.ships import Gallery, caption, length_of, shown
from game.text import spaced

WIDTH, BAND_HEIGHT, LEFT = 176, 21, 13
"""Of the strip, and where its ruler begins."""


def round_step(length: float, most: int) -> int:
    """The least round number that fits into a length no more than so many times."""
    steps = (each * int(10**power) for power in range(12) for each in (1, 2, 5))
    return next(step for step in steps if step * most >= length)


def strip(gallery: Gallery, case: Case, asked: Asked, answers: Sequence[int] = ()) -> Html:
    """The enemy is left off if its place is what the step asks for. `answers` are distances to mark."""
    rules, (own, other) = case.rules, (complex(*case.board.squadrons[each].station) for each in case.own)
    apart, placed = abs(other - own), not asked.hides(1, *PLACING)
    end = max(rules.bands[rules.farthest_band].nominal + rules.spacing, apart * placed, *answers) * 1.1
    unit, middle = (WIDTH - LEFT) / end, BAND_HEIGHT / 2 + 2
    edges = [0, *(each.up_to for each in rules.bands.values() if each.up_to), end]
    parts: list[Content] = []
    for place, (band, inner, outer) in reversed([*enumerate(zip(rules.bands, edges, edges[1:], strict=False))]):
        radius = outer * unit if outer < end else 2 * WIDTH
        parts.append(ring(f"band.shade-{place % 2}", complex(LEFT, middle), radius))
        room = (outer - inner) * unit
        size = f"font-size:{room / len(band) * 1.5:.1f}px" if room < len(band) * 2.1 else None
        parts.append(tag("text.name", spaced(band).upper(), x=LEFT + (inner + outer) / 2 * unit, y=3.8, style=size))
    ships = [shown(case, asked, each) for each in case.own]
    for side, ship in enumerate(ships[: 1 + placed]):
        at = complex(LEFT + apart * unit * side, middle)
        parts.append(gallery.ship(case, case.own[side], ship.design, at, 25 * length_of(case, ship.design), 180 * side))
        parts.append(stroke("plumb", at + 5j, complex(at.real, BAND_HEIGHT)))
    parts += [ring("answer", complex(LEFT + each * unit, BAND_HEIGHT - 2), 1.1) for each in answers]
    step, ruler = round_step(end, 10), [stroke("axis", complex(LEFT, BAND_HEIGHT), complex(WIDTH, BAND_HEIGHT))]
    for fifth in range(int(end * 5 / step) + 1):
        at, whole = complex(LEFT + fifth * step / 5 * unit, BAND_HEIGHT), fifth % 5 == 0
        ruler.append(stroke("axis" if whole else "tick", at, at + (1.8j if whole else 1j)))
        if whole and at.real < WIDTH - 4:
            ruler.append(written(f"{fifth // 5 * step:,}", at + 5j))
    label = f"The range bands. The ships are {apart:,.0f} apart." if placed else "The range bands, with a ruler."
    picture = drawing("map.strip", WIDTH, BAND_HEIGHT + 6, label, tag("svg", parts, height=BAND_HEIGHT), ruler)
    return tag("figure.wide", picture, tag("div.ends", map(caption, ships)))
