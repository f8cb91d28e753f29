"""Which modules a model carries, and where."""

from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from pygame import Vector2

from game.ui.art.fit import TOP_GRADE, Fit
from game.ui.art.masters import Master
from game.ui.art.models import Model
from game.ui.art.plates import both_sides
from game.ui.art.sockets import SOCKETS, Socket, Sockets

_MOUNT_SIZE = 4
"""A mount on deck is drawn this many of its radii long."""
_MOST_STUDS = 6
_BARE_TURRETS = "mass_driver"


class Piece(NamedTuple):
    master: Master
    at: Vector2
    size: float
    """Hull units to 100 of its own."""
    turn: float = 0
    to_port: bool = False
    """Then it is mirrored."""

    def placed(self, point: tuple[float, float]) -> Vector2:
        """Where one of its own points is on the hull."""
        x, y = Vector2(point).rotate(self.turn) * self.size / 100
        return self.at + Vector2(x, -y if self.to_port else y)


def _fixed(model: Model, name: str, socket: Socket, growth: float = 1) -> list[Piece]:
    sides = {socket.y} if model.master.plan.lopsided else {socket.y, -socket.y}
    master = Master(model.faction, name)
    return [Piece(master, Vector2(socket.x, y), socket.size * growth, socket.turn, y < 0) for y in sorted(sides)]


def _outboard(model: Model, sockets: Sockets) -> list[Piece]:
    """A weapon that fills most of the hull takes both guns' sockets."""
    fit, pieces = model.fit, []
    if fit.wing:
        pieces += _fixed(model, fit.wing, sockets.wing)
    guns = fit.weapons * 2 if len(fit.weapons) == 1 and fit.weapons[0][1] >= TOP_GRADE - 1 else fit.weapons
    for (weapon, grade), socket in reversed(list(zip(guns, sockets.guns, strict=False))):
        pieces += _fixed(model, weapon, socket, 0.7 + 0.055 * grade)
    for defence, grade in reversed(fit.defences):
        if place := {"armour": sockets.armour, "shields": sockets.shields}.get(defence):
            pieces += _fixed(model, defence, place, 0.3 + 0.36 * grade**0.5)
    return pieces


def _studs(model: Model, sockets: Sockets) -> list[Piece]:
    grade = dict(model.fit.defences).get("point_defence", 0)
    first, last, radius = sockets.studs
    count, size = min(grade, _MOST_STUDS), radius * _MOUNT_SIZE * (0.85 + 0.05 * grade)
    spots = [Vector2(first).lerp(last, (stud + 0.5) / count) for stud in range(count)]
    return [piece for x, y in spots for piece in _fixed(model, "point_defence", Socket(x, y, size))]


def _turrets(model: Model) -> list[Piece]:
    """The weapons take turns, from the lightest, which has no main gun if there are three."""
    weapons = model.fit.weapons[::-1] if model.fit != Fit() else ((_BARE_TURRETS, TOP_GRADE // 2),)
    return [
        Piece(Master(model.faction, f"{weapon}_turret"), Vector2(x, y), radius * _MOUNT_SIZE * (0.84 + 0.04 * grade))
        for turret, (weapon, grade) in zip(model.master.plan.turrets, cycle(weapons))
        for x, y, radius in both_sides([turret])
    ]


@lru_cache(maxsize=128)
def pieces_of(model: Model) -> list[Piece]:
    """From the lowest: the outboard modules, the hull, and what stands on deck."""
    hull, sockets = Piece(model.master, Vector2(), 100), SOCKETS[model.faction].get(model.shape)
    if sockets is None:
        return [hull, *_turrets(model)]
    return [*_outboard(model, sockets), hull, *_studs(model, sockets), *_turrets(model)]


@lru_cache(maxsize=128)
def reach_of(model: Model) -> Vector2:
    """How far it reaches from its centre, along the keel and across, before its `beam` widens it."""
    corners = [
        piece.placed(corner)
        for piece in pieces_of(model)
        for box in [piece.master.plan.bounds]
        for corner in (box.topleft, box.topright, box.bottomleft, box.bottomright)
    ]
    return Vector2(max(abs(at.x) for at in corners), max(abs(at.y) for at in corners))
