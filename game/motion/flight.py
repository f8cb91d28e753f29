"""Flying a battle's ships through each turn, by forces alone."""

import cmath
import math
from collections.abc import Callable, Generator, Iterator
from random import Random

import numpy as np

from game.motion.bodies import HULL, OUT_OF_PLANE, WRECK, Bodies, State
from game.motion.formation import Spacing, aimed, bearings, handling, regrouped, slots, spacing_for
from game.motion.handling import HANDLING, RADIUS, STEP, Indices, Numbers, Points
from game.motion.routes import Route, Trip, along, eased, plan_routes
from game.motion.steering import thrust, torque, turn_between
from game.motion.tracks import Leg, LegName, Poses, Shard, Sortie
from game.rules.actions import actions_with
from game.rules.battle import Board

AIM, FIGHT, AFTERMATH, LAST_AFTERMATH = 1.6, 2.0, 1.6, 4.5
"""Seconds of flight. Playback runs them faster or slower to fit its beats."""
PATIENCE = 3.0
"""Seconds after which a ship that is still jammed short of its place climbs over what is in its way."""
SHARD_CENTRE = 0.2
"""How far a shard's middle is from its hull's, as a share of the hull's length."""

Helm = Callable[[float], tuple[Points, Numbers]]
"""Where each ship should be, and which way it should face, this many seconds into a leg."""


class Flight:
    """Arrays here are by unit number. `flying` lists the units that have a body, in the order of their bodies."""

    def __init__(self, board: Board, spacing: Spacing | None = None) -> None:
        """To take up a battle part of the way through, give the `spacing` that it opened with."""
        self.squadron = np.array([number for number, stats in enumerate(board.stats) for _ in stats.units])
        table = np.array([handling(stats) for stats in board.stats])[self.squadron]
        length, self.mass, self.acceleration, self.turn_acceleration, self.turn_rate = table.T
        self.spacing = spacing = spacing or spacing_for(board)
        self.length: Numbers = length * spacing.scale
        self.radius = self.length * RADIUS
        self.flying: Indices = np.array([unit.id for each in board.squadrons for unit in each.units], np.intp)
        self._front = np.exp(1j * self._bearings(board, np.zeros(len(self.squadron))))
        self.offset = self._formations(board, None)
        self.facing: Numbers = np.angle(self._front)
        self.turn = board.turn
        self._bodies = Bodies()
        self._sortie: Sortie | None = None
        for unit, at in zip(self.flying, (self._stations(board) + self.offset)[self.flying], strict=True):
            self._bodies.add(at, self.facing[unit], self.radius[unit], self.mass[unit], HULL)
        self.opening = Leg(self.flying, frames=[self._poses(self._bodies.state())], complete=True)

    def fly(self, before: Board, after: Board) -> Sortie:
        """The flight from one board to the next. Any earlier turn's is finished first."""
        if self._sortie:
            self._sortie.leg("move")
        self.turn = after.turn
        legs: dict[LegName, Leg] = {}
        straight = [
            Trip(complex(*old.station), complex(*new.station), 0, handling(stats).acceleration, 0).seconds()
            for old, new, stats in zip(before.squadrons, after.squadrons, after.stats, strict=True)
        ]
        self._sortie = Sortie(legs, self._steps(before, after, legs), max(straight))
        return self._sortie

    def _steps(self, before: Board, after: Board, legs: dict[LegName, Leg]) -> Iterator[None]:
        places = self._stations(before) + self.offset
        self.facing = self._bearings(aimed(before, after), self.facing)
        legs["aim"] = Leg(self.flying)
        yield from self._run(legs["aim"], lambda _: (places, self.facing), AIM)
        legs["fight"] = Leg(self.flying)
        yield from self._run(legs["fight"], self._jinks(after, places), FIGHT)
        fleeing = np.zeros(len(self.squadron), bool)
        shards = yield from self._losses(after, fleeing)
        legs["aftermath"] = Leg(self.flying, shards)
        seconds = LAST_AFTERMATH if after.outcome else AFTERMATH
        yield from self._run(legs["aftermath"], lambda _: (places, self.facing), seconds, fleeing)
        helm, seconds = yield from self._voyage(before, after)
        legs["move"] = Leg(self.flying, shards)
        yield from self._run(legs["move"], helm, seconds, fleeing, settle=True)

    def _run(
        self, leg: Leg, helm: Helm, seconds: float, fleeing: np.ndarray | None = None, settle: bool = False
    ) -> Iterator[None]:
        ships, everyone = self.flying, self._bodies.state()
        running = np.zeros(len(ships), bool) if fleeing is None else fleeing[ships]
        most, mass = self.acceleration[ships], self.mass[ships]
        moment, away = mass * self.radius[ships] ** 2 / 2, np.angle(-self._front[ships])
        leg.frames.append(self._poses(everyone))
        (now, heading), (soon, next_heading) = helm(0), helm(STEP)
        past, step = now, 0
        while True:
            state, time = everyone.first(len(ships)), step * STEP
            if time >= seconds and (
                not settle or self._settled(state, now[ships], heading[ships], running, time - seconds)
            ):
                break
            velocity, change = (now - past)[ships] / STEP, (soon - 2 * now + past)[ships] / STEP**2
            nose = np.exp(1j * state.heading)
            flight = nose * most * np.clip(np.cos(state.heading - away), 0, 1) ** 2
            push = np.where(running, flight, thrust(state, now[ships], velocity, change, most))
            turn = torque(
                state, np.where(running, away, heading[ships]), self.turn_acceleration[ships], self.turn_rate[ships]
            )
            self._bodies.step(push * mass, turn * moment)
            everyone, step = self._bodies.state(), step + 1
            leg.frames.append(self._poses(everyone, (push / nose).real / most))
            past, now, heading = now, soon, next_heading
            soon, next_heading = helm((step + 1) * STEP)
            yield
        if settle:
            self._clear_up(np.flatnonzero(~running))
        leg.complete = True
        yield

    def _settled(self, state: State, places: Points, heading: Numbers, running: np.ndarray, overdue: float) -> bool:
        tolerance = self.radius[self.flying] * 0.02
        astray = ~running & ((abs(places - state.position) > tolerance) | (abs(state.velocity) > tolerance * 5))
        if overdue > PATIENCE:
            for index in np.flatnonzero(astray):
                self._bodies.shapes[index].filter = OUT_OF_PLANE
        return not (astray | ~running & (abs(turn_between(state.heading, heading)) > 0.01)).any()

    def _clear_up(self, staying: Indices) -> None:
        """Wreckage and the broken are gone, and whoever climbed is back in the plane."""
        self._bodies.keep(staying)
        self.flying = self.flying[staying]
        for shape in self._bodies.shapes:
            shape.filter = HULL

    def _jinks(self, after: Board, places: Points) -> Helm:
        """Ships that Evade sidestep, and those that Maneuver weave."""
        actions = np.array([each.revealed[-1].action if each.revealed else "" for each in after.squadrons])[
            self.squadron
        ]
        guarding, moving = np.isin(actions, actions_with("guards")), np.isin(actions, actions_with("moves"))
        side = np.where((self.squadron + after.turn) % 2, 1, -1)
        sidestep = np.minimum(self.radius * 0.45, self.acceleration * 0.022) * guarding * side
        weave = self.turn_acceleration * 0.022 * (guarding | moving) * side
        abeam = 1j * np.exp(1j * self.facing) * sidestep

        def helm(time: float) -> tuple[Points, Numbers]:
            phase = math.pi * min(time / FIGHT, 1)
            swing = math.sin(2 * phase) * math.sin(phase) * 1.3
            return places + abeam * swing, self.facing + weave * swing

        return helm

    def _losses(self, after: Board, fleeing: np.ndarray) -> Generator[None, None, list[Shard]]:
        """Break the destroyed into shards, and mark the broken, who dive out of the plane, in `fleeing`."""
        fates = {unit.id: unit.fate for each in after.squadrons for unit in each.lost}
        state, ships = self._bodies.state(), self.flying.tolist()
        destroyed = [index for index, unit in enumerate(ships) if fates.get(unit) == "destroyed"]
        for index, unit in enumerate(ships):
            if fates.get(unit) == "broken":
                fleeing[unit], self._bodies.shapes[index].filter = True, OUT_OF_PLANE
        whole = np.setdiff1d(np.arange(len(ships)), destroyed)
        self._bodies.keep(whole)
        self.flying = self.flying[whole]
        shards, rng = [], Random(after.turn)
        for index in destroyed:
            unit, heading = ships[index], state.heading[index]
            length, pieces = self.length[unit], 7 if len(destroyed) < 8 else 3
            for piece in range(pieces):
                outward = cmath.rect(length, heading + math.tau * piece / pieces)
                at = state.position[index] + outward * SHARD_CENTRE
                body = self._bodies.add(at, heading, length * 0.14, HANDLING["tiny"].mass / 200, WRECK)
                velocity = state.velocity[index] + outward * cmath.rect(rng.uniform(0.02, 0.1), rng.uniform(-0.4, 0.4))
                body.velocity, body.angular_velocity = (velocity.real, velocity.imag), rng.uniform(-0.9, 0.9)
                shards.append(Shard(unit, piece, pieces))
            if len(shards) % 60 == 0:
                yield
        return shards

    def _voyage(self, before: Board, after: Board) -> Generator[None, None, tuple[Helm, float]]:
        """Plan each squadron's way to its new station and formation."""
        old, self.offset = self.offset, self._formations(after, self.offset)
        origin, station, trips, members = self._stations(before), self._stations(after), [], []
        for each in after.squadrons:
            if units := [unit.id for unit in each.units]:
                first, spread = units[0], max(abs(old[units]).max(), abs(self.offset[units]).max())
                regroup = abs(self.offset - old)[units].max()
                trips.append(
                    Trip(origin[first], station[first], spread + self.radius[first], self.acceleration[first], regroup)
                )
                members.append(units)
        bow, seconds = np.zeros((2, len(self.squadron)))
        for index, route in plan_routes(trips) if trips else ():
            self._take(route, members[index], bow, seconds)
            yield
        start, self.facing = self.facing, self._bearings(after, self.facing)
        course = np.angle(station - origin)
        nimble = (station != origin) & (abs(turn_between(start, course)) / self.turn_rate < seconds / 3)

        def helm(time: float) -> tuple[Points, Numbers]:
            share = eased(time, seconds)
            places = along(origin, station, bow, share) + old + (self.offset - old) * share
            return places, np.where(nimble & (share < 0.7), course + np.arctan(4 * bow * (1 - 2 * share)), self.facing)

        return helm, float(seconds.max())

    def _take(self, route: Route, units: list[int], bow: Numbers, seconds: Numbers) -> None:
        bow[units], seconds[units] = route.bow, route.seconds
        if route.over:
            for index in np.searchsorted(self.flying, units):
                self._bodies.shapes[index].filter = OUT_OF_PLANE

    def _stations(self, board: Board) -> Points:
        return np.take([complex(*each.station) for each in board.squadrons], self.squadron)

    def _bearings(self, board: Board, otherwise: Numbers) -> Numbers:
        return bearings(board, self.squadron, otherwise)

    def _formations(self, board: Board, present: Points | None) -> Points:
        """Each remaining unit's place round its station, reached from `present` without crossing."""
        offsets = np.zeros(len(self.squadron), np.complex128) if present is None else present.copy()
        for each in board.squadrons:
            if units := [unit.id for unit in each.units]:
                places = slots(len(units)) * self.spacing.spreads[each.id] * self._front[units[0]]
                if present is None:
                    offsets[units] = places
                elif not np.allclose(np.sort_complex(present[units]), np.sort_complex(places)):
                    offsets[units] = regrouped(present[units], places)
        return offsets

    def _poses(self, state: State, throttle: Numbers | None = None) -> Poses:
        burning = np.zeros(len(state.position))
        if throttle is not None:
            burning[: len(throttle)] = throttle
        return Poses(state.position, state.heading.copy(), burning)
