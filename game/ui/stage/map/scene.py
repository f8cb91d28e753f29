"""Where everything is on the screen in one frame."""

import cmath
import math
from functools import cached_property, lru_cache

import numpy as np
from pygame import FRect, Vector2

from game.motion.handling import Indices, Numbers, Points
from game.motion.tracks import Leg, LegName
from game.report.ground import Ground
from game.rules.battle import Board
from game.rules.lines import facing
from game.rules.terms import Size
from game.ui.art.likeness import show_sides
from game.ui.art.models import Model
from game.ui.art.ship import DETAILED, Ship
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.stage.map import placing
from game.ui.stage.map.camera import Camera
from game.ui.stage.staged_turn import StagedTurn
from game.ui.stage.timeline import Timeline

LEAST_PIXELS: dict[Size, int] = {"tiny": 12, "small": 16, "medium": 23, "large": 34, "huge": 50}
MOST_ENLARGED = 1.5
"""A far-off hull is enlarged towards its size's length, but no more than this, and is never shorter than a tiny one."""
BOLDEST, BOLD_UNTIL = 1.2, 300
"""A fleet's hulls fill the gaps in their formations, which allow this much, until the biggest is this long."""
A_CROWD, FEW, DETAILED_IN_A_CROWD, TURN_IN_A_CROWD = 150, 4, 150, 3
"""In a battle of more ships than the first, a squadron of more than a few is distant until its hulls are so many
pixels long, and near hulls turn in steps of so many degrees."""
WANDER = (0.06, 2), (0.3, 5)
"""How far a ship strays from its place, in close order and in open: a share of its length, and the most."""


@lru_cache(maxsize=4)
def _rows(leg: Leg, units: int) -> Indices:
    rows = np.full(units, -1, np.intp)
    rows[leg.units] = np.arange(len(leg.units))
    return rows


@lru_cache(maxsize=2)
def _grounds(timeline: Timeline) -> tuple[Ground, Ground]:
    return Ground.of_board(timeline.before), Ground.of_board(timeline.after)


def ground_of(timeline: Timeline, board: Board) -> Ground:
    """Of one of the timeline's two boards."""
    return _grounds(timeline)[board is timeline.after]


class Scene:
    def __init__(
        self,
        ui: Frame,
        camera: Camera,
        staged: StagedTurn,
        time: float,
        arena: FRect,
        leg: tuple[Leg, float] | None = None,
        in_a_room: bool = False,
    ) -> None:
        """`arena` is the part of the screen that no panel covers."""
        self.ui, self.camera, self.staged, self.time, self.arena = ui, camera, staged, time, arena
        show_sides(ui, staged.cast.scenario.sides)
        self.timeline, self.roster = staged.timeline, staged.timeline.roster
        self.leg, share = leg or staged.leg_at(time)
        self.poses = self.leg.at(share)
        self.in_a_room = in_a_room
        self.open_order = staged.cast.open_order if in_a_room and staged.has_fleets else None
        self.lengths = self._lengths()
        """By squadron, of its hulls on the screen."""
        self._steady, self.points = self._placed(share)
        """On the screen, for each of `poses`."""
        self.rows = _rows(self.leg, len(staged.flight.squadron))
        self.taken: list[FRect] = []
        """Where words have been written so far."""
        self._ships: dict[int, Ship] = {}
        self._ends: dict[LegName, Scene] = {}

    def _lengths(self) -> list[float]:
        zoom, scale, cast = self.camera.view.zoom, self.ui.scale, self.staged.cast
        firsts = [stats.units.start for stats in self.timeline.before.stats]
        flown = self.staged.flight.length[firsts] * zoom
        if self.open_order:
            return [max(length * zoom, LEAST_PIXELS["tiny"] / scale) for length in self.open_order.lengths]
        bold = flown * (clamp(BOLD_UNTIL / float(flown.max()), 1, BOLDEST) if self.staged.has_fleets else 1)
        enlarged = np.minimum([LEAST_PIXELS[size] / scale for size in cast.sizes], flown * MOST_ENLARGED)
        return list(np.maximum(np.maximum(bold, enlarged), LEAST_PIXELS["tiny"] / scale).tolist())

    def _placed(self, share: float) -> tuple[Points, Points]:
        """Without each ship's wandering, and with it."""
        places, units, staged = self.poses.position, self.leg.units, self.staged
        if not staged.has_fleets:
            return (self.camera.points(places),) * 2
        lengths = np.take(self.lengths, staged.flight.squadron[units])
        if self.open_order:
            places = placing.in_open_order(staged, self.leg, share, places)
            places[: len(units)] = placing.clear_of_moons(staged, places[: len(units)], lengths / self.camera.view.zoom)
        steady = self.camera.points(places)
        points, (of_its_length, most) = steady.copy(), WANDER[self.open_order is not None]
        points[: len(units)] += placing.wander(units, self.ui.clock) * np.minimum(lengths * of_its_length, most)
        return steady, points

    def _as_it_ends(self, name: LegName) -> "Scene":
        """A scene never keeps itself: such a cycle would hold its whole turn until a full collection."""
        if self.staged.sortie is None:
            return self
        if name not in self._ends:
            leg = self.staged.sortie.leg(name), 1
            self._ends[name] = Scene(self.ui, self.camera, self.staged, self.time, self.arena, leg, self.in_a_room)
        return self._ends[name]

    @property
    def fight(self) -> "Scene":
        """The ships as they were when the shots flew, with those since lost."""
        return self if self.time < self.timeline.beats["apply"].end else self._as_it_ends("fight")

    @property
    def moved(self) -> "Scene":
        """The ships as the moves left them, with those that have since withdrawn."""
        return self._as_it_ends("move")

    @property
    def ground(self) -> Ground:
        return ground_of(self.timeline, self.board)

    @cached_property
    def in_view(self) -> np.ndarray:
        """For each row of `points`, whether it may show."""
        margin = max(self.lengths) * 0.8 + 20
        x, y = self.points.real, self.points.imag
        return np.asarray((x > -margin) & (x < self.ui.width + margin) & (y > -margin) & (y < self.ui.height + margin))

    def size_of(self, unit: int) -> Size:
        """The stock hull that it is as large as."""
        return self.staged.cast.sizes[self.roster.squadron_of[unit]]

    def model_of(self, unit: int) -> Model:
        return self.staged.cast.models[self.roster.squadron_of[unit]]

    @cached_property
    def pixels(self) -> Numbers:
        """`lengths`, in pixels."""
        return np.asarray(np.array(self.lengths) * self.ui.scale)

    def length_of(self, unit: int) -> float:
        return self.lengths[self.roster.squadron_of[unit]]

    @cached_property
    def _distant(self) -> np.ndarray:
        crowded = np.array([len(stats.units) > FEW for stats in self.timeline.before.stats]) & self._crowd
        return np.asarray(self.pixels < np.where(crowded, DETAILED_IN_A_CROWD, DETAILED))

    @property
    def _crowd(self) -> bool:
        return len(self.rows) > A_CROWD

    def distant(self, units: Indices) -> np.ndarray:
        """Whether each is drawn as one plain sprite, in a batch."""
        return np.asarray(self._distant[self.staged.flight.squadron[units]])

    def half_width(self, unit: int) -> float:
        return self.staged.half_width(unit) * self.length_of(unit) / float(self.staged.flight.length[unit])

    def has(self, unit: int) -> bool:
        return bool(self.rows[unit] >= 0)

    def ship(self, unit: int) -> Ship:
        """One that is not on the map is given as it would be at its station."""
        if not self.has(unit):
            squadron = self.board.squadrons[self.roster.squadron_of[unit]]
            way = facing(self.board, squadron.id) if self.board.targets_for(squadron.side) else 1
            pose = self.camera.point(complex(*squadron.station)), self.camera.degrees(cmath.phase(way))
            return Ship(self.model_of(unit), *pose, self.length_of(unit))
        if unit not in self._ships:
            row, length = self.rows[unit], self.length_of(unit)
            at, phase = complex(self.points[row]), self.ui.clock * 0.9 + unit * 2.1
            drift = Vector2(math.sin(phase * 0.7), math.cos(phase)) * min(2, length / 70) * self.timeline.duel
            heading, throttle = self.camera.degrees(float(self.poses.heading[row])), float(self.poses.throttle[row])
            heading = round(heading / TURN_IN_A_CROWD) * TURN_IN_A_CROWD if self._crowd else heading
            self._ships[unit] = Ship(
                self.model_of(unit),
                Vector2(at.real, at.imag) + drift,
                heading,
                length,
                throttle,
            )
        return self._ships[unit]

    @property
    def board(self) -> Board:
        """The board whose stations the ships are at, or are leaving."""
        return self.timeline.after if self.time >= self.timeline.beats["move"].end else self.timeline.before

    def centre_of(self, squadron: int) -> complex:
        """Its station or, while it flies to a new one, the point that goes along with its ships."""
        move, units = self.timeline.beats["move"], self.timeline.ships_left(squadron, self.time)
        if not units or not move.holds(self.time) or not self.has(units[0].id):
            return complex(*self.board.squadrons[squadron].station)
        rows, boards = self.rows[[unit.id for unit in units]], (self.timeline.before, self.timeline.after)
        first, last = (
            complex(*board.squadrons[squadron].station) - self.leg.at(end).position[rows].mean()
            for end, board in enumerate(boards)
        )
        return complex(self.poses.position[rows].mean() + first + (last - first) * move.share(self.time))

    @cached_property
    def discs(self) -> dict[int, tuple[Vector2, float]]:
        """By squadron on the map, the circle on the screen that holds those of its ships that still fight."""
        flight, units, broken = self.staged.flight, self.leg.units, self.timeline.removed["broken"]
        rows = np.arange(len(units))
        if broken and self.time >= self.timeline.beats["apply"].end:
            rows = np.flatnonzero(~np.isin(units, broken))
        points, squadrons = self._steady[rows], flight.squadron[units[rows]]
        counts = np.bincount(squadrons)
        middles = (np.bincount(squadrons, points.real) + 1j * np.bincount(squadrons, points.imag)) / np.maximum(
            counts, 1
        )
        radii, hulls = np.zeros(len(counts)), np.take(self.lengths, squadrons) / 2
        np.maximum.at(radii, squadrons, abs(points - middles[squadrons]) + np.maximum(hulls, LEAST_PIXELS["tiny"]))
        discs = zip(counts.tolist(), middles.tolist(), radii.tolist(), strict=True)
        return {
            number: (Vector2(at.real, at.imag), radius) for number, (count, at, radius) in enumerate(discs) if count
        }

    def disc_of(self, squadron: int) -> tuple[Vector2, float]:
        """Where its ships are, which by a moon is a little off its station. With none, where they would be."""
        if squadron in self.discs:
            return self.discs[squadron]
        station = self.camera.point(complex(*self.board.squadrons[squadron].station))
        return station, self.staged.flight.spacing.radii[squadron] * self.camera.view.zoom

    def unit_near(self, point: Vector2) -> int | None:
        units = self.leg.units
        if not len(units):
            return None
        reach = np.maximum(self.staged.flight.radius[units] * self.camera.view.zoom, 14)
        gaps = abs(self.points[: len(units)] - complex(*point)) / reach
        return int(units[gaps.argmin()]) if gaps.min() <= 1 else None
