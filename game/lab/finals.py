"""The finalists of a search for the best fleets, as a table of scores and in words."""

from itertools import count, groupby
from string import ascii_uppercase
from typing import Any

from game.content.writing import written_design
from game.lab.fleet_search import Found, Terms, best_mix
from game.lab.recipes import Fleet, kind_of
from game.lab.study import Axis, Study
from game.report import phrases
from game.rules.design import cost
from game.text import counted, listed


class Finals:
    def __init__(self, terms: Terms, seed: int, found: Found) -> None:
        self.terms, self.seed, self.found, self.fleets = terms, seed, found, found.fleets
        self.letters = tuple(ascii_uppercase[: len(self.fleets)])
        self.battles = min((each.battles for each in found.tallies.values()), default=0)
        self.study = self._study()
        places = range(len(self.fleets))
        self.figures = [[self.study.figure((row, column)) or (0.5, 0.5, 0.5) for column in places] for row in places]
        self.scores = [[score for score, _, _ in row] for row in self.figures]
        self.mix = best_mix(self.scores)

    def _study(self) -> Study:
        rules, credits, bands = self.terms
        names = tuple(f"{letter}: {kind_of(fleet)}" for letter, fleet in zip(self.letters, self.fleets, strict=True))
        cells = {
            (row, column): self.terms.scenario(self.fleets[row], self.fleets[column], bands[0])
            for row, column in self.found.tallies
        }
        note = (
            f"Under {rules.name}, from {listed([band.title() for band in bands])}, with veterans in command and the "
            f"sides swapped. The search tried {counted(self.found.tried, 'fleet')} in "
            f"{counted(self.found.battles, 'battle')}."
        )
        rows, columns = Axis("first", "", names), Axis("second", "against", self.letters)
        title, seeds = f"The best fleets for {credits:,} credits", range(self.seed, self.seed + self.battles)
        return Study(title, "the row", rows, columns, cells, [note], True, seeds, self.found.tallies)

    def loses_to(self, row: int) -> list[int]:
        """The worst defeat first."""
        return [each for score, each in sorted(zip(self.scores[row], count())) if score < 0.5]

    def defeats(self, row: int) -> str:
        """A question mark follows one whose interval includes an even score."""
        marked = [self.letters[each] + "?" * (self.figures[row][each][2] >= 0.5) for each in self.loses_to(row)]
        return ", ".join(marked) or "none"

    def conclusion(self) -> str:
        unbeaten = [letter for row, letter in enumerate(self.letters) if not self.loses_to(row)]
        designs = [each.design for fleet in self.fleets for each in fleet]
        sizes, weapons = {each.size for each in designs}, {each.main_weapon for each in designs}
        return (
            (f"No finalist beats {listed(unbeaten, 'or')}." if unbeaten else "Each finalist loses to another.")
            + f" They use {len(sizes)} of {counted(len(self.terms.rules.hulls), 'hull size')} and"
            + f" {len(weapons)} of {counted(len(self.terms.rules.weapons), 'weapon')}."
        )

    def price(self, fleet: Fleet) -> float:
        return float(sum(cost(self.terms.rules, each.design) * each.count for each in fleet))

    def as_json(self) -> dict[str, Any]:
        fleets = [
            {
                "name": self.letters[row],
                "squadrons": [{"ship": written_design(each.design), "count": each.count} for each in fleet],
                "credits": self.price(fleet),
                "mix": self.mix[row],
                "loses_to": self.loses_to(row),
            }
            for row, fleet in enumerate(self.fleets)
        ]
        return {
            "rules": self.terms.rules.name,
            "credits": self.terms.credits,
            "ranges": list(self.terms.bands),
            "seed": self.seed,
            "fleets": fleets,
            "scores": self.scores,
            "intervals": [[[low, high] for _, low, high in row] for row in self.figures],
            "battles": self.battles,
            "fleets_tried": self.found.tried,
            "battles_fought": self.found.battles,
            "notes": [*self.study.notes, self.conclusion()],
        }


def wings(fleet: Fleet) -> list[str]:
    """A line for each design, such as "8 × small · beam 70 · shields 50, in 2 squadrons"."""
    lines = []
    for design, same in groupby(fleet, key=lambda each: each.design):
        counts = [each.count for each in same]
        split = ", as singles" if max(counts) == 1 else f", in {counted(len(counts), 'squadron')}"
        lines.append(f"{sum(counts)} × {phrases.fit(design)}{split if sum(counts) > 1 else ''}")
    return lines
