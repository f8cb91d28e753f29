"""Flying a battle's ships through each turn, by forces alone."""

import math
from collections.abc import Callable, Generator, Iterator
from random import Random

import numpy as np

from game.motion.bodies import ABOVE_MOONS, HULL, Bodies, State
from game.motion.formation import Spacing, aimed, bearings, handling, spacing_for
from game.motion.handling import RADIUS, STEP, Indices, Numbers, Points
from game.motion.obstacles import way_out
from game.motion.routes import Trip, eased, plan_curves
from game.motion.stations import Members, Stations
from game.motion.steering import thrust, torque, turn_between
from game.motion.strays import Strays
from game.motion.tracks import Leg, LegName, Poses, Shard, Sortie
from game.motion.traffic import plan_traffic
from game.motion.wreckage import shatter
from game.rules.actions import actions_with
from game.rules.battle import Board

AIM, FIGHT, AFTERMATH, LAST_AFTERMATH = 1.6, 2.0, 1.6, 4.5
"""Seconds of flight. Playback runs them faster or slower to fit its beats."""
PATIENCE, SWAPS_EVERY = 8.0, 20
"""Seconds after which a ship that is jammed short of its place is left to find it next turn, and the steps between
its squadron's tries at swapping places."""
FLAT_OUT, LOOKS_AHEAD = 1500, 4000
"""A fleeing ship's top speed, and how far off it sees what is in its way."""
BARGING = 3
"""A fleeing ship counts as so many times its mass, so that it shoulders its way out of its own formation."""

Helm = Callable[[float], tuple[Points, Numbers]]
"""Where each ship should be, and which way it should face, this many seconds into a leg."""


def stand_alike(one: Board, other: Board) -> bool:
    """Whether the same units are at the same stations, in the same turn."""
    first, second = (
        [(each.station, [unit.id for unit in each.units]) for each in board.squadrons] for board in (one, other)
    )
    return one.turn == other.turn and first == second


def _orders(board: Board) -> list[tuple[int | None, list[str]]]:
    return [(each.target, [order.action for order in each.revealed[-1:]]) for each in board.squadrons]


def _lost_units(board: Board) -> set[int]:
    return {unit.id for each in board.squadrons for unit in each.lost}


def _move_seconds(before: Board, after: Board) -> float:
    straight = (
        Trip(complex(*old.station), complex(*new.station), handling(stats).acceleration).seconds()
        for old, new, stats in zip(before.squadrons, after.squadrons, after.stats, strict=True)
        if old.units
    )
    return max(straight, default=0)


class Flight:
    """Arrays here are by unit number. `flying` lists the units that have a body, in the order of their bodies."""

    def __init__(self, board: Board, spacing: Spacing | None = None) -> None:
        """To take up a battle part of the way through, give the `spacing` that it opened with."""
        self.squadron = np.array([number for number, stats in enumerate(board.stats) for _ in stats.units])
        table = np.array([handling(stats) for stats in board.stats])[self.squadron]
        length, self.mass, self.acceleration, self.turn_acceleration, self.turn_rate = table.T
        self.spacing = spacing = spacing or spacing_for(board)
        self.length: Numbers = length * np.array(spacing.scales)[self.squadron]
        self.radius = self.length * RADIUS
        self.facing: Numbers = bearings(board, self.squadron, np.zeros(len(self.squadron)))
        self.turn = board.turn
        self._stations = Stations(board, spacing, self.radius, np.exp(1j * self.facing))
        self._escape = np.full(len(self.squadron), np.nan)
        """The way that each broken ship runs."""
        self._bodies = Bodies(self._stations.solids)
        self._sortie: Sortie | None = None
        self._boards = board, board
        self._lost: set[int] | None = None
        self._under_way = False
        """These three are the present turn's: its boards, the losses once they are flown, and whether its move is."""
        self.flying: Indices = np.zeros(0, np.intp)
        self.opening = self._enter(board)

    def fly(self, before: Board, after: Board) -> Sortie:
        """The flight from one board to the next. Any earlier turn's is finished first."""
        if self._sortie:
            self._sortie.leg("move")
        self.turn, self._boards, self._lost, self._under_way = after.turn, (before, after), None, False
        legs: dict[LegName, Leg] = {}
        self._sortie = Sortie(legs, self._steps(legs), _move_seconds(before, after))
        return self._sortie

    def amend(self, before: Board, after: Board) -> Sortie | None:
        """The present turn's flight, now that it ends otherwise; or `None` if what has been flown no longer fits."""
        old_before, old_after = self._boards
        if (
            self._sortie is None
            or not stand_alike(before, old_before)
            or _orders(after) != _orders(old_after)
            or (self._lost is not None and not self._lost <= _lost_units(after))
            or (self._under_way and not stand_alike(after, old_after))
        ):
            return None
        self._boards = before, after
        return self._sortie.again(_move_seconds(before, after))

    def _enter(self, board: Board) -> Leg:
        """Bodies for the board's units that have none, and none for anything else. Returns how they then stand."""
        present, places = [unit.id for each in board.squadrons for unit in each.units], self._stations.places
        staying, new = np.flatnonzero(np.isin(self.flying, present)), np.setdiff1d(present, self.flying).astype(np.intp)
        self._bodies.keep(staying)
        for shape in self._bodies.shapes:
            shape.filter = HULL
        for unit in new:
            self._bodies.add(places[unit], self.facing[unit], self.radius[unit], self.mass[unit], HULL)
        self.flying = np.append(self.flying[staying], new)
        return Leg(self.flying, frames=[self._poses(self._bodies.state())], complete=True, name="entry")

    def _steps(self, legs: dict[LegName, Leg]) -> Iterator[None]:
        """Each part reads the boards as late as it can, as they may be amended."""
        places, (before, after) = self._stations.places, self._boards
        self.facing = bearings(aimed(before, after), self.squadron, self.facing)
        legs["aim"] = Leg(self.flying)
        yield from self._run(legs["aim"], lambda _: (places, self.facing), AIM)
        legs["fight"] = Leg(self.flying)
        yield from self._run(legs["fight"], self._jinks(after, places), FIGHT)
        after = self._boards[1]
        self._lost = _lost_units(after)
        shards = yield from self._losses(after)
        legs["aftermath"] = Leg(self.flying, shards)
        seconds = LAST_AFTERMATH if after.outcome else AFTERMATH
        yield from self._run(legs["aftermath"], lambda _: (places, self.facing), seconds)
        self._under_way, after = True, self._boards[1]
        if _lost_units(after) != self._lost:  # a crew's last member has been ruled dead
            yield from self._losses(after)
        movers = {
            new.id: [unit.id for unit in new.survivors]
            for old, new in zip(before.squadrons, after.squadrons, strict=True)
            if old.units and new.survivors
        }
        helm, seconds = yield from self._voyage(after, movers)
        legs["move"] = Leg(self.flying, shards, name="move")
        for _ in self._run(legs["move"], helm, seconds, movers):
            if legs["move"].complete:
                legs["entry"] = self._enter(after)
            yield

    def _run(self, leg: Leg, helm: Helm, seconds: float, settling: Members | None = None) -> Iterator[None]:
        """It goes on beyond `seconds` until those that are `settling` have come to rest in their places."""
        ships, everyone = self.flying, self._bodies.state()
        most, mass, away = self.acceleration[ships], self.mass[ships], self._escape[ships]
        running, moment = ~np.isnan(away), mass * self.radius[ships] ** 2 / 2
        mass, away = np.where(running, BARGING * mass, mass), np.nan_to_num(away)
        leg.frames.append(self._poses(everyone))
        (now, heading), (soon, next_heading) = helm(0), helm(STEP)
        past, step, strays = now, 0, Strays(self.radius[ships], self._stations.solids)
        while True:
            state, time = everyone.first(len(ships)), step * STEP
            if time >= seconds:
                astray = ~running & self._astray(state, now[ships], heading[ships])
                if not settling or not astray.any() or time > seconds + PATIENCE:
                    break
                if step % SWAPS_EVERY == 0:
                    self._swap_places(settling, state.position, ships[astray])
                    past = now = soon = self._stations.places
            velocity, change = (now - past)[ships] / STEP, (soon - 2 * now + past)[ships] / STEP**2
            wanted = now[ships]
            for index, point in strays.detours(state, np.where(running, state.position, wanted), step).items():
                wanted[index], velocity[index], change[index] = point, 0, 0
            nose, push = np.exp(1j * state.heading), thrust(state, wanted, velocity, change, most)
            if running.any():
                burn = np.clip(np.cos(state.heading - away), 0, 1) ** 2
                push = np.where(running, most * (nose * burn - state.velocity / FLAT_OUT), push)
            turn = torque(
                state, np.where(running, away, heading[ships]), self.turn_acceleration[ships], self.turn_rate[ships]
            )
            self._bodies.step(push * mass, turn * moment)
            everyone, step = self._bodies.state(), step + 1
            throttle = (push / nose).real / most
            leg.frames.append(self._poses(everyone, np.where(running, burn, throttle) if running.any() else throttle))
            past, now, heading = now, soon, next_heading
            soon, next_heading = helm((step + 1) * STEP)
            yield
        leg.complete = True
        yield

    def _astray(self, state: State, places: Points, heading: Numbers) -> np.ndarray:
        tolerance = self.radius[self.flying] * 0.02
        adrift = (abs(places - state.position) > tolerance) | (abs(state.velocity) > tolerance * 5)
        return np.asarray(adrift | (abs(turn_between(state.heading, heading)) > 0.01))

    def _swap_places(self, members: Members, positions: Points, astray: Indices) -> None:
        present = np.zeros(len(self.squadron), np.complex128)
        present[self.flying] = positions
        for squadron in np.unique(self.squadron[astray]).tolist():
            self._stations.swap_places(members[squadron], present[members[squadron]])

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

    def _losses(self, after: Board) -> Generator[None, None, list[Shard]]:
        """Break the destroyed into shards, and find the broken a way out."""
        fates = {unit.id: unit.fate for each in after.squadrons for unit in each.lost}
        state, ships = self._bodies.state(), self.flying.tolist()
        destroyed = [index for index, unit in enumerate(ships) if fates.get(unit) == "destroyed"]
        fighting = np.array([unit not in fates for unit in ships], bool)
        others = self._stations.solids.joined(state.position[fighting], self.radius[self.flying[fighting]])
        for index, unit in enumerate(ships):
            if fates.get(unit) == "broken":
                at, astern = state.position[index], self.facing[unit] + math.pi
                self._escape[unit] = way_out(at, astern, others.grown(self.radius[unit], at), LOOKS_AHEAD)
                self._bodies.reweigh(index, BARGING * self.mass[unit])
                yield
        whole = np.setdiff1d(np.arange(len(ships)), destroyed)
        self._bodies.keep(whole)
        self.flying = self.flying[whole]
        shards, rng, pieces = [], Random(after.turn), 7 if len(destroyed) < 8 else 3
        for index in destroyed:
            pose = state.position[index], state.heading[index], state.velocity[index]
            shards += shatter(self._bodies, ships[index], pieces, self.length[ships[index]], pose, rng)
            if len(shards) % 60 == 0:
                yield
        return shards

    def _voyage(self, after: Board, movers: Members) -> Generator[None, None, tuple[Helm, float]]:
        """Plan each squadron's way to its new station and formation."""
        stations, old, start = self._stations, self._stations.offset, self.facing
        trips = stations.move(after, movers, self.acceleration)
        self.facing = bearings(after, self.squadron, self.facing)
        if not trips:
            return lambda _: (stations.places, self.facing), AFTERMATH
        voyage = (yield from plan_curves(trips, stations.solids)) or (yield from plan_traffic(trips, stations.solids))
        rows = np.zeros(len(self.squadron), np.intp)
        for row, (number, units) in enumerate(movers.items()):
            rows[units] = row
            if after.squadrons[number].withdrawn:
                self.facing[units] = start[units] + math.pi
        for index in np.flatnonzero(np.isin(rows[self.flying], voyage.walled_in) & np.isnan(self._escape[self.flying])):
            self._bodies.shapes[index].filter = ABOVE_MOONS
        seconds, way = voyage.seconds[rows], np.array([trip.station - trip.origin for trip in trips])[rows]
        nimble = (way != 0) & (abs(turn_between(start, np.angle(way))) / self.turn_rate < seconds / 3)
        courses, last = np.angle(np.diff(voyage.places, append=voyage.places[:, -1:])), voyage.places.shape[1] - 1
        berths = stations.berths[self.squadron]

        def helm(time: float) -> tuple[Points, Numbers]:
            step, share = min(round(time / STEP), last), eased(time, seconds)
            places = (voyage.places[rows, step] if step < last else berths) + old + (stations.offset - old) * share
            return places, np.where(nimble & (share < 0.7), courses[rows, step], self.facing)

        return helm, float(voyage.seconds.max())

    def _poses(self, state: State, throttle: Numbers | None = None) -> Poses:
        burning = np.zeros(len(state.position))
        if throttle is not None:
            burning[: len(throttle)] = throttle
        return Poses(state.position, state.heading.copy(), burning)
