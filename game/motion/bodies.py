"""A pymunk space whose bodies are read and pushed all at once."""

from typing import NamedTuple

import numpy as np
import pymunk
from pymunk import batch

from game.motion.handling import STEP, Indices, Numbers, Points
from game.motion.obstacles import Circles

_HULL, _WRECK, _MOON = 1, 2, 4
HULL = pymunk.ShapeFilter(categories=_HULL, mask=_HULL | _WRECK | _MOON)
ABOVE_MOONS = pymunk.ShapeFilter(categories=_HULL, mask=_HULL | _WRECK)
WRECK = pymunk.ShapeFilter(categories=_WRECK, mask=_HULL | _MOON)
SQUEEZING = pymunk.ShapeFilter(categories=_WRECK, mask=_MOON)
"""A person who is jammed gets past people and rocks, though not through a solid zone."""

FEW, FINE_STEPS = 300, 3
"""With few bodies, each step is taken in parts, so that a small, fast hull is stopped at the edge of what it meets."""

_FIELDS = batch.BodyFields
_STATE = _FIELDS.ANGLE | _FIELDS.POSITION | _FIELDS.VELOCITY | _FIELDS.ANGULAR_VELOCITY  # in pymunk's own order


class State(NamedTuple):
    position: Points
    heading: Numbers
    velocity: Points
    spin: Numbers

    def first(self, count: int) -> "State":
        return State(self.position[:count], self.heading[:count], self.velocity[:count], self.spin[:count])


class Bodies:
    """Arrays in and out follow the order of `shapes`, whatever order pymunk keeps."""

    def __init__(self, solids: Circles | None = None) -> None:
        self.space = pymunk.Space()
        self.space.collision_bias = 0.5**60
        for centre, radius in zip(*solids, strict=True) if solids else ():
            moon = pymunk.Circle(self.space.static_body, radius, (centre.real, centre.imag))
            moon.filter, moon.elasticity = pymunk.ShapeFilter(categories=_MOON), 0.5
            self.space.add(moon)
        self.shapes: list[pymunk.Circle] = []
        self._read, self._write = batch.Buffer(), batch.Buffer()
        self._rows: Indices | None = None
        self._count = 0
        """Of the bodies in the space, among which is the one that holds the moons."""

    def add(self, at: complex, heading: float, radius: float, mass: float, kind: pymunk.ShapeFilter) -> pymunk.Body:
        body = pymunk.Body(mass, pymunk.moment_for_circle(mass, 0, radius))
        body.position, body.angle = (at.real, at.imag), heading
        shape = pymunk.Circle(body, radius)
        shape.filter, shape.elasticity = kind, 0.5
        self.space.add(body, shape)
        self.shapes.append(shape)
        self._rows = None
        return body

    def reweigh(self, index: int, mass: float) -> None:
        body = self.shapes[index].body
        assert body is not None
        body.mass = mass

    def keep(self, wanted: Indices) -> None:
        """Remove every body but these."""
        kept = [self.shapes[index] for index in wanted]
        for shape in set(self.shapes) - set(kept):
            assert shape.body is not None
            self.space.remove(shape, shape.body)
        self.shapes, self._rows = kept, None

    def state(self) -> State:
        self._read.clear()
        batch.get_space_bodies(self.space, _STATE, self._read)
        heading, x, y, across, up, spin = np.frombuffer(self._read.float_buf()).reshape(-1, 6)[self._order()].T
        return State(x + 1j * y, heading, across + 1j * up, spin)

    def step(self, force: Points, torque: Numbers) -> None:
        """Push the first bodies, one for each force, and let every body move."""
        rows = self._order()
        pushes = np.zeros((self._count, 3))
        pushes[rows[: len(force)]] = np.column_stack([force.real, force.imag, torque])
        self._write.set_float_buf(pushes.ravel())
        parts = FINE_STEPS if self._count <= FEW else 1
        for _ in range(parts):
            batch.set_space_bodies(self.space, _FIELDS.FORCE | _FIELDS.TORQUE, self._write)
            self.space.step(STEP / parts)

    def _order(self) -> Indices:
        if self._rows is None:
            ids = batch.Buffer()
            batch.get_space_bodies(self.space, _FIELDS.BODY_ID, ids)
            rows = {body: row for row, body in enumerate(np.frombuffer(ids.int_buf(), np.uintp).tolist())}
            self._rows = np.array([rows[shape.body.id] for shape in self.shapes if shape.body], np.intp)
            self._count = len(rows)
        return self._rows
