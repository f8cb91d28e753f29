"""Landing parties on foot: each person runs round the rocks to their place, and the fallen stay where they fell."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.motion import terrain
from game.motion.bodies import HULL, SQUEEZING, Bodies
from game.motion.formation import PITCH, ROOM, Spacing, aimed, bearings, slots
from game.motion.handling import STEP, Indices, Numbers, Points
from game.motion.obstacles import Circles, berths, length_of, way_round
from game.motion.steering import torque, turn_between
from game.motion.tracks import Leg, LegName, Poses, Sortie
from game.rules.battle import Board
from game.rules.crew import ABLE

PERSON, APART = 36, 4.0
"""A person's radius where there is room, and how many radii apart they stand."""
PACE, BRISKNESS = 420.0, 2400.0
"""Map units a second, and a second squared."""
LONGEST_RUN, FLIGHT, PATIENCE = 4.0, 1.6, 2.0
"""Seconds. A longer way is run faster, and whoever is still jammed after `PATIENCE` squeezes past."""
SHIFTS = 8
Mask = NDArray[np.bool_]


def _skirmish_line(people: int) -> Points:
    """Staggered ranks facing +x, in a person's radii, with the leader at the back."""
    abreast = 2 if people <= 4 else 3 if people <= 9 else 4
    places = np.array(
        [complex(rank, file + rank % 2 / 2) for rank, file in (divmod(n, abreast) for n in range(people))]
    )
    return np.asarray((places - places.mean()) * APART)


class March:
    """Like a `Flight`. A leg's poses are its parties' middles, and then every person's, in list order."""

    def __init__(self, boards: Sequence[Board]) -> None:
        """`boards` run from the opening to the present: where someone lies depends on when they fell."""
        opening = boards[0]
        self.squadron = np.array([number for number, stats in enumerate(opening.stats) for _ in stats.units])
        crews = np.array([len(stats.crew) for stats in opening.stats])[self.squadron]
        self.party: Indices = np.repeat(np.arange(len(crews)), crews)
        self.first: Indices = np.cumsum(crews) - crews
        """Of each party's people."""
        self._solids = Circles.of(opening.arena.solids)
        self._form_up(opening)
        self._places = self._posts(opening)
        for board in boards[1:]:
            self._places = np.where(self._standing(board), self._posts(board), self._places)
        self.turn = boards[-1].turn
        self._facing = self._bearings(boards[-1], np.zeros(len(self.party)))
        self._sortie: Sortie | None = None
        self.opening = self._still(boards[-1], self._facing)

    def _form_up(self, board: Board) -> None:
        lines = [_skirmish_line(len(stats.crew)) for stats in board.stats]
        reaches = np.array([abs(line).max() + 1.5 for line in lines])
        middles = [
            slots(len(stats.units)) * reach * 2 / PITCH for stats, reach in zip(board.stats, reaches, strict=True)
        ]
        radii = np.array([abs(each).max() for each in middles]) + reaches
        gap = board.rules.spacing if len(lines) > 2 else board.rules.bands[board.rules.nearest_band].nominal
        self.person = float(min(PERSON, ROOM * gap / 2 / radii.max()))
        fronts = np.exp(1j * self._bearings(board, np.zeros(len(self.party))))
        self._middles = np.concatenate(middles) * self.person * fronts[self.first]
        own = np.concatenate([lines[squadron] for squadron in self.squadron])
        self._offsets = self._middles[self.party] + own * self.person * fronts
        self.radius: Numbers = reaches[self.squadron] * self.person
        self.length: Numbers = self.radius * 2
        self.spacing = Spacing([self.person] * len(lines), [self.person] * len(lines), (radii * self.person).tolist())

    def _stations(self, board: Board) -> Points:
        """By party: its squadron's station or, beside a solid zone, the nearest place with room."""
        stations = np.array([complex(*each.station) for each in board.squadrons])
        if board.arena.solids and (present := [each.id for each in board.squadrons if each.units or each.withdrawn]):
            stations[present] = berths(stations[present], np.take(self.spacing.radii, present), self._solids)
        return np.take(stations, self.squadron)

    def _posts(self, board: Board) -> Points:
        """Clear of the rocks. Whoever that would put inside a solid zone stands farther out from it."""
        wanted, room, solids = self._stations(board)[self.party] + self._offsets, self.person * 1.3, self._solids
        for _ in range(SHIFTS):
            posts = terrain.clear_of_rocks(wanted, room)
            if not (inside := solids.room_at(posts) < room).any():
                break
            outward = (
                posts[inside] - solids.centres[(abs(posts[inside, None] - solids.centres) - solids.radii).argmin(1)]
            )
            wanted[inside] += np.exp(1j * np.angle(outward)) * room * 2
        return posts

    def _standing(self, board: Board, fled: bool = False) -> Mask:
        """Who is able, in the parties that remain or have withdrawn, or else in those that have fled."""
        standing = np.zeros(len(self.party), bool)
        for unit in (unit for each in board.squadrons for unit in (each.lost if fled else each.units + each.withdrawn)):
            standing[self.first[unit.id] :][: len(unit.out)] = [turns == ABLE for turns in unit.out]
        return standing

    def _bearings(self, board: Board, otherwise: Numbers) -> Numbers:
        return np.asarray(bearings(board, self.squadron[self.party], otherwise))

    def _poses(self, units: Indices, stations: Points, people: Points, heading: Numbers, speed: Numbers) -> Poses:
        middles = (stations + self._middles)[units]
        return Poses(
            np.append(middles, people), np.append(heading[self.first[units]], heading), np.append(units * 0, speed)
        )

    def _still(self, board: Board, *headings: Numbers) -> Leg:
        units = np.array([unit.id for each in board.squadrons for unit in each.units], np.intp)
        frames = [self._poses(units, self._stations(board), self._places, each, each * 0) for each in headings]
        return Leg(units, frames=frames, complete=True)

    def fly(self, before: Board, after: Board) -> Sortie:
        if self._sortie:
            self._sortie.leg("move")
        self.turn, facing = after.turn, self._facing
        self._facing = facing + turn_between(facing, self._bearings(aimed(before, after), facing))
        legs: dict[LegName, Leg] = {
            "aim": self._still(before, facing, self._facing),
            "fight": self._still(before, self._facing),
        }
        goals = np.where(self._standing(after), self._posts(after), self._places)
        seconds = min(LONGEST_RUN, float(abs(goals - self._places).max()) / PACE)
        self._sortie = Sortie(legs, self._steps(before, after, goals, legs), seconds * 2)
        return self._sortie

    def _steps(self, before: Board, after: Board, goals: Points, legs: dict[LegName, Leg]) -> Iterator[None]:
        fleeing = self._standing(after, fled=True) & ~self._standing(before, fled=True)
        away = self._places - np.exp(1j * self._facing) * PACE * LONGEST_RUN
        there, here = self._stations(after), self._stations(before)
        legs["aftermath"] = Leg(legs["aim"].units)
        yield from self._run(
            legs["aftermath"], np.where(fleeing, away, self._places), fleeing, fleeing * False, here, here
        )
        self._facing, legs["move"] = self._bearings(after, self._facing), Leg(legs["aim"].units)
        standing = self._standing(after)
        entering = standing & ~np.isin(self.party, legs["aim"].units)
        self._places, standing = np.where(entering, goals, self._places), standing & ~entering
        for _ in self._run(legs["move"], np.where(fleeing, away, goals), standing | fleeing, standing, here, there):
            if legs["move"].complete:
                legs["entry"] = self._still(after, self._facing)
            yield

    def _run(
        self, leg: Leg, goals: Points, afoot: Mask, awaited: Mask, origin: Points, station: Points
    ) -> Iterator[None]:
        """Those `afoot` make for their goals, until the `awaited` are there."""
        people, heading, speed = np.flatnonzero(afoot), self._facing.copy(), np.zeros(len(goals))
        places, wanted, awaited = self._places.copy(), goals[people], awaited[people]
        ways = abs(wanted - places[people])
        jammed = np.zeros(len(people), bool)
        _, winding = self._aims(people, places[people], wanted)
        leg.frames.append(self._poses(leg.units, origin, places, heading, speed))
        if ways.any():
            bodies, pace = (
                self._bodies(places[people], heading[people], wanted),
                np.maximum(PACE, (ways + winding) / LONGEST_RUN),
            )
            due = (
                float(((ways + winding) / pace)[awaited].max(initial=0))
                if awaited.any() and ways[awaited].any()
                else FLIGHT
            )
            for step in range(math.ceil((due * 1.3 + 2 * PATIENCE) / STEP)):
                state = bodies.state().first(len(people))
                left = abs(wanted - state.position)
                if step * STEP >= due and (left[awaited] < self.person * 0.02).all():
                    break
                jammed |= (left > self.person * 0.02) & (step * STEP > due * 1.3 + PATIENCE)
                jammed |= self._solids.room_at(state.position) < self.person * 1.1  # between a zone and a rock
                for index in np.flatnonzero(jammed):
                    bodies.shapes[index].filter = SQUEEZING
                aims, _ = self._aims(people, state.position, wanted)
                way = terrain.way_round(state.position, aims, self.person * 1.25)
                way = np.where(jammed, np.angle(aims - state.position), way)
                most = BRISKNESS * (pace / PACE)
                push = (
                    np.exp(1j * way) * np.minimum(np.minimum(pace, left * 6), np.sqrt(most * left)) - state.velocity
                ) * 16
                look = np.where(left > self.person * 2, way, self._facing[people])
                turn = torque(state, look, most * 0 + 50, most * 0 + 10)
                bodies.step(push * np.minimum(1, most / np.maximum(abs(push), 1e-9)), turn * self.person**2 / 2)
                places[people], heading[people], speed[people] = (
                    state.position,
                    state.heading,
                    abs(state.velocity) / pace,
                )
                share = 1 - min(1, left[awaited].sum() / (ways[awaited].sum() or 1))
                leg.frames.append(self._poses(leg.units, origin + (station - origin) * share, places, heading, speed))
                yield
        places[people[awaited]] = wanted[awaited]
        leg.frames.append(self._poses(leg.units, station, places, heading, speed * 0))
        self._places, leg.complete = places, True
        yield

    def _aims(self, people: Indices, places: Points, goals: Points) -> tuple[Points, Numbers]:
        """Their goals or, with a solid zone in the way, its next corner; and how much farther that makes it."""
        aims, farther, squadrons = goals.copy(), np.zeros(len(goals)), self.squadron[self.party[people]]
        for number in np.unique(squadrons).tolist() if len(self._solids.radii) else ():
            own, radius = squadrons == number, self.spacing.radii[number]
            start, end = complex(places[own].mean()), complex(goals[own].mean())
            way = way_round(start, end, self._solids.grown(radius, start, end)) or [end]
            if (corner := next((point for point in way if abs(point - start) > radius / 2), end)) != end:
                aims[own], farther[own] = places[own] + corner - start, length_of(start, way) - abs(end - start)
        return aims, farther

    def _bodies(self, places: Points, heading: Numbers, goals: Points) -> Bodies:
        """The people, and then the rocks along their ways."""
        bodies, some = Bodies(self._solids), slice(None, None, 1 + len(places) // 300)
        for at, facing in zip(places.tolist(), heading.tolist(), strict=True):
            bodies.add(at, facing, self.person, 1, HULL)
        trails = np.linspace(places[some], goals[some], 40).reshape(-1, 1)
        for at, radius in zip(
            *terrain.rocks_among(trails + np.array([0, 1, 1j, -1, -1j]) * terrain.LARGEST * 2), strict=True
        ):
            bodies.add(at, 0, radius, 1e12, HULL)
        return bodies
