"""What a student may be told of a step's ships."""

from dataclasses import replace
from typing import NamedTuple

from game.dials.reading import reading
from game.lessons.measures import Case
from game.lessons.showing.asked import Asked, key_of, sought
from game.lessons.workings import Workings
from game.rules.design import Design
from game.rules.looks import SIZES, hull_look
from game.text import spaced

MOST_HULLS = 6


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
