"""Where a battle's wrecks lie. Each comes to a place that the boards alone decide, so that seeking finds it there."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.host.feed import Feed
from game.motion.flight import Flight
from game.motion.formation import aimed, bearings
from game.motion.handling import RADIUS, Indices, Numbers, Points
from game.motion.tracks import Sortie
from game.rules.battle import Board
from game.ui.effects.sheet import chance
from game.ui.kit.easing import ramp
from game.ui.stage.open_order import OpenOrder
from game.ui.stage.timeline import Timeline

FIRST_TURN, SETTLES = 0.5, 3.0
"""Ages, in turns: a wreck's as the turn of its end closes, and when it has left where its ship was for its place."""
HALF_DRIFTED = 8
"""The age at which it has drifted half as far as it ever will."""


class Graves(NamedTuple):
    """One entry for each wreck, the oldest first. Places are on the map, and headings in radians."""

    units: Indices
    turns: Indices
    stations: Points
    """Its squadron's, when it was lost."""
    asides: Points
    """How far from there its squadron was drawn, in open order."""
    offsets: Points
    """From the station to its place."""
    headings: Numbers
    drifts: Points
    slips: Points
    """From its place to where its ship was seen to end, if it was."""
    berths: Points
    """The same from its station to the middle of its squadron."""
    slews: Numbers
    """The same for its heading."""


class Wrecks(NamedTuple):
    """As they lie at one moment."""

    units: Indices
    places: Points
    headings: Numbers
    ages: Numbers
    fresh: np.ndarray
    """Whether each is of this turn."""


def _lost_between(before: Board, after: Board, flight: Flight, order: OpenOrder) -> Graves:
    dead = [
        unit.id
        for old, new in zip(before.squadrons, after.squadrons, strict=True)
        if len(new.lost) > len(old.lost)
        for unit in sorted(set(new.lost) - set(old.lost))
        if unit.fate == "destroyed"
    ]
    units, none = np.array(dead, np.intp), np.zeros(len(dead))
    squadrons, lengths = flight.squadron[units], flight.length[units]
    stations = np.array([complex(*each.station) for each in before.squadrons])[squadrons]
    still = np.zeros(len(dead), np.complex128)
    asides = order.aside(before)[squadrons] if dead else still
    room = np.maximum(0, np.array(flight.spacing.radii)[squadrons] - lengths * RADIUS)
    outward = np.exp(2j * np.pi * 0.618 * units)
    offsets = outward * room * np.sqrt(chance(units, 0))
    headings = bearings(aimed(before, after), squadrons, none) if dead else none
    drifts = outward * np.exp(2j * chance(units, 1) - 1j) * (lengths * 0.8 + room * 1.4 * chance(units, 2))
    return Graves(
        units, np.full(len(dead), after.turn), stations, asides, offsets, headings, drifts, still, still, none
    )


def _joined(parts: list[Graves]) -> Graves:
    return Graves(*map(np.concatenate, zip(*parts, strict=True)))


class Graveyard:
    """The wrecks of one turn: those from before it, and those that it makes."""

    def __init__(
        self, feed: Feed, timeline: Timeline, flight: Flight, sortie: Sortie, order: OpenOrder, last: "Graveyard | None"
    ) -> None:
        self._timeline, self._sortie, self._squadron = timeline, sortie, flight.squadron
        self._fresh = _lost_between(timeline.before, timeline.after, flight, order)
        if last and last._timeline.number == timeline.number - 1:
            self.old = last.all
        elif last and last._timeline.number == timeline.number:
            self.old = last.old
        else:
            boards = [feed.opening, *feed.boards(timeline.number - 1)]
            self.old = _joined([_lost_between(before, after, flight, order) for before, after in pairwise(boards)])

    @cached_property
    def all(self) -> Graves:
        """It needs the turn's fight to have been flown."""
        fresh, fight = self._fresh, self._sortie.leg("fight")
        order = np.argsort(fight.units)
        rows, poses = order[np.searchsorted(fight.units, fresh.units, sorter=order)], fight.at(1)
        slews = np.angle(np.exp(1j * (poses.heading[rows] - fresh.headings)))
        slips, squadrons = poses.position[rows] - fresh.stations - fresh.offsets, self._squadron[fresh.units]
        middles = {each: poses.position[self._squadron[fight.units] == each].mean() for each in set(squadrons.tolist())}
        berths = np.array([middles[each] for each in squadrons.tolist()]) - fresh.stations
        return _joined([self.old, fresh._replace(slips=slips, berths=berths, slews=slews)])

    def at(self, time: float, open_order: OpenOrder | None = None) -> Wrecks:
        timeline = self._timeline
        end = timeline.beats["apply"].end
        graves = self.all if time >= end else self.old
        ages = np.where(
            graves.turns == timeline.number,
            FIRST_TURN * ramp(time, end, timeline.duration - end),
            FIRST_TURN + (timeline.number - 1 - graves.turns) + ramp(time, 0, timeline.duration),
        )
        settled = np.minimum(ages / SETTLES, 1)
        left = 1 - settled**2 * (3 - 2 * settled)
        offsets = (
            open_order.places[graves.units] + graves.asides + graves.berths * left
            if open_order
            else graves.offsets + graves.slips * left
        )
        places = graves.stations + offsets + graves.drifts * (ages / (ages + HALF_DRIFTED))
        headings = graves.headings + graves.slews * np.maximum(0, 1 - ages / FIRST_TURN)
        return Wrecks(graves.units, places, headings, ages, graves.turns == timeline.number)
