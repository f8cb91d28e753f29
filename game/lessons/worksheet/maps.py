"""A step's map, to scale: a strip if all that matters lies on one line, or else a plan of the field."""

import cmath
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.lessons.printing import Content, Html, tag
from game.lessons.showing.layout import Layout
from game.lessons.showing.ships import Shown, length_of, shown
from game.lessons.worksheet.paper_map import Paper
from game.lessons.worksheet.parts import drawing, ring, stroke
from game.lessons.worksheet.ships import Gallery, caption
from game.report.terrain import kind_name
from game.rules.looks import terrain_look
from game.text import spaced

MOST_NAMED = 6
REACHES = "A dotted ring is how far that many successes fly."
_ROUND = [cmath.rect(1, math.radians(each)) for step in range(0, 181, 15) for each in (step - 90, -step - 90)]


def _arrowhead(tip: complex, way: complex) -> Html:
    return stroke("course", tip - way * cmath.rect(1, 0.6), tip, tip - way * cmath.rect(1, -0.6))


class StepMap(Layout):
    def _marked(self) -> dict[str, complex]:
        """A place that is only a band needs no mark."""
        return {name: at for name, at in self.places.items() if name.lower() not in self.case.rules.bands}

    @property
    def is_bare(self) -> bool:
        """Whether it has only the bands, and the ship that they are round."""
        return self.is_strip and len(self.shown) == 1 and not self._marked()

    def adds_to(self, last: "StepMap") -> bool:
        """Whether it tells a student anything of where things are that the last map did not."""
        ground = [
            ([each.stations[ship] for ship in each.shown], each.case.board.arena.zones, each.step.marks)
            for each in (self, last)
        ]
        if self.case.rules.bands != last.case.rules.bands:
            return True
        known = {None, last.goal, *last.places.values()}
        return ground[0] != ground[1] or not {self.goal, *self._marked().values()} <= known

    def _paper(self) -> Paper:
        rules, anchor = self.case.rules, self.stations[self.centre]
        points = [*(self.stations[each] for each in self.shown), *self.places.values()]
        points += [] if self.goal is None else [self.goal]
        if self.is_strip:
            other = next(each for each in self.stations.values() if each != anchor)
            far = rules.bands[rules.farthest_band].nominal + rules.spacing
            return Paper.strip(anchor, other, 1.1 * max(far, *(abs(each - anchor) for each in points)))
        corners = (
            complex(*zone.at) + zone.radius * way
            for zone in self.case.board.arena.zones
            for way in (0.7 + 0.7j, -0.7 - 0.7j)
        )
        near = rules.bands[rules.nearest_band].nominal
        return Paper.plan(anchor, [*points, *corners, anchor + near / 2, anchor - near / 2])

    def _bands(self, paper: Paper) -> Iterator[Content]:
        outers = [each.up_to * paper.unit or 9 * abs(paper.size) for each in self.case.rules.bands.values()]
        for place, radius in reversed([*enumerate(outers)]):
            yield ring(f"band.shade-{place % 2}", paper.origin, radius)

    def _band_names(self, paper: Paper) -> Iterator[Content]:
        inner = 0.0
        for band, rule in self.case.rules.bands.items():
            outer = rule.up_to * paper.unit or ((paper.size - paper.origin).real if self.is_strip else inner + 14)
            radii = [inner + (outer - inner) * share for share in (0.5, 0.7, 0.3, 0.85)]
            places = [paper.origin + radius * way for radius in radii for way in _ROUND]
            if self.is_strip:
                places = [complex(paper.origin.real + radius, down) for down in (2.2, 5.4, 19) for radius in radii]
            yield paper.label(spaced(band).upper(), places, "name", self.is_strip)
            inner = outer

    def _zones(self, paper: Paper) -> Iterator[Content]:
        rules = self.case.rules
        for zone in self.case.board.arena.zones:
            at, radius = paper.at(complex(*zone.at)), zone.radius * paper.unit
            yield ring("zone.solid" if rules.terrain[zone.kind].solid else "zone", at, radius)
            yield ring(f"texture.{terrain_look(rules, zone.kind)}", at, radius)

    def _rear_arc(self, paper: Paper) -> list[complex]:
        """Nine directions on the paper, from one of its edges to the other."""
        if not (edges := self.rear_arc()):
            return []
        turn = cmath.phase(paper.at(self.stations[self.centre] + 1) - paper.origin)
        angles = (edges[0] + (edges[1] - edges[0]) * each / 8 for each in range(9))
        return [cmath.rect(1, turn - math.radians(each)) for each in angles]

    def _move(self, paper: Paper) -> Iterator[Content]:
        if not (reaches := self.reaches()):
            return
        start = paper.at(self.stations[self.case.own[0]])
        for successes, reach in reaches.items():
            radius = reach * paper.unit
            yield ring("reach", start, radius)
            way = (paper.origin - start) / abs(paper.origin - start) * radius * cmath.rect(1, -7.5 / radius)
            yield paper.label(str(successes), [start + way], "strong.reached", False)
        if self.goal is not None and abs((end := paper.at(self.goal)) - start) > 1:
            yield stroke("course", start, end), _arrowhead(end, (end - start) / abs(end - start) * 2.4)

    def _labels(
        self, paper: Paper, names: Iterable[tuple[str, complex, float]], arc: Sequence[complex]
    ) -> Iterator[Content]:
        """`names` are the ships', each with its place on the paper and its length."""
        for zone in self.case.board.arena.zones:
            at = paper.at(complex(*zone.at))
            yield paper.label(kind_name(zone.kind), [at, at + 4j, at - 4j], "note", needed=False)
        for name, point in self._marked().items():
            at, taken = paper.at(point), any(self.stations[each] == point for each in self.shown)
            yield not taken and ring("place", at, 1.2), paper.beside(name, at, 4 if taken else 1.5, "strong")
        if not self.is_strip and len(self.shown) <= MOST_NAMED:
            yield from (paper.beside(name, at, length / 3, "note") for name, at, length in names)
        if arc:
            places = (paper.origin + arc[way] * far for far in (20, 13, 30) for way in (4, 3, 5, 2, 6))
            yield paper.label("rear arc", places, "note")
        yield from self._band_names(paper)

    def _layers(self, paper: Paper, gallery: Gallery, ships: Mapping[int, Shown]) -> Iterator[Content]:
        """From the ground up."""
        case, arc = self.case, self._rear_arc(paper)
        lengths = {each: (22 if self.is_strip else 15) * length_of(case, ships[each].design) for each in self.shown}
        spots = {each: paper.at(self.stations[each]) for each in self.shown}
        for each, at in spots.items():
            paper.claim(at, lengths[each] * (0.9 + 0.65j))
        for point in self._marked().values():
            paper.claim(paper.at(point), 3 + 3j)
        yield from self._bands(paper)
        if arc:
            yield stroke(
                "arc", paper.origin, *(paper.origin + each * 2 * abs(paper.size) for each in arc), paper.origin
            )
        yield from (*self._zones(paper), *self._move(paper))
        for each, at in spots.items():
            heading = cmath.phase(paper.at(self.stations[each] + self.heading(each)) - at)
            way, foot = cmath.rect(1, heading), complex(at.real, paper.size.imag)
            nose = at + way * (lengths[each] / 2 + 1.6)
            yield stroke("plumb", at, foot) if self.is_strip else _arrowhead(nose, way * 1.5)
            yield gallery.ship(case, each, ships[each].design, at, lengths[each], math.degrees(heading))
        yield from self._labels(paper, ((ships[each].name, at, lengths[each]) for each, at in spots.items()), arc)

    def drawn(self, gallery: Gallery, captioned: Sequence[int]) -> Html:
        """The `captioned` squadrons have their fits written beneath."""
        case, paper = self.case, self._paper()
        ships = {each: shown(case, self.asked, each) for each in self.stations}
        if self.step.marks:
            ships[case.own[0]] = ships[case.own[0]].as_yours()
        parts = self._layers(paper, gallery, ships)
        width, height = paper.size.real, paper.size.imag
        ruler = paper.ruler(complex(paper.origin.real if self.is_strip else 2, height), 10 if self.is_strip else 7)
        label = f"A map to scale, with the range bands round {ships[self.centre].name}"
        frame = None if self.is_strip else tag("rect.frame", x=0.2, y=0.2, width=width - 0.4, height=height - 0.2)
        picture = drawing("map", width, height + 6, label, tag("svg", parts, height=height), frame, ruler)
        listed = sorted(captioned, key=lambda each: each != self.centre)[:MOST_NAMED]
        reaches = "reach" in self.step.marks and bool(case.rules.move_distance) and bool(captioned)
        return tag(
            "figure.strip" if self.is_strip else "figure.plan",
            picture,
            tag("div.fits", (caption(ships[each]) for each in listed), reaches and tag("figcaption", REACHES)),
        )
