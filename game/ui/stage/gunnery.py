"""A turn's shots as arrays, each in a lane, so that a frame can pick a steady number of them without looking at all."""

import heapq
from collections import defaultdict

import numpy as np

from game.motion.handling import Indices, Numbers
from game.rules.looks import FACTIONS
from game.ui.effects.sheet import chance
from game.ui.effects.tracer import WEAPONS
from game.ui.stage.cast import Cast
from game.ui.stage.shots import FLIGHT, ShotCue, defence_met
from game.ui.stage.timeline import Timeline

LINGERS, HELD = 0.5, 1.1
"""Seconds for which a shot shows after it lands, and for which a capital ship's beam does in a crowd."""
FEW = 40
"""With no more shots than this in the air at once, every near one is drawn in full."""
HELD_BEAMS, MOST_GUNS = 12, 4
"""The beams that a crowd's capital ships share, each having at least one; and the most that one has."""
MOST_SHOTS, SAMPLE = 12_000, 150
"""Beyond the first, lighter ships' shots are thinned. A frame judges how many are in view by a sample."""
MOST_OF_A_SALVO = MOST_SHOTS // 100
LIGHT, SLUGS, HEAVY, HELD_BEAM = KINDS = range(4)
"""Each has its own lanes. Lighter ships' mass drivers are apart, since they are cheap to draw."""


def _lanes(starts: Numbers, ends: Numbers) -> Indices:
    """Each takes the lowest lane that is free as it starts, so the first few lanes are busy whenever anything is."""
    lanes, order = [0] * len(starts), np.lexsort((chance(np.arange(len(starts)), 0), starts))
    busy: list[tuple[float, int]] = []
    free: list[int] = []
    for index, start, end in zip(order.tolist(), starts[order].tolist(), ends[order].tolist(), strict=True):
        while busy and busy[0][0] <= start:
            heapq.heappush(free, heapq.heappop(busy)[1])
        lanes[index] = heapq.heappop(free) if free else len(busy)
        heapq.heappush(busy, (end, lanes[index]))
    return np.array(lanes, np.intp)


def _held_beams(shots: list[ShotCue], beams: list[int]) -> list[int]:
    """Of capital ships' beams, those of a few guns on each ship, each held until its next."""
    by_ship: dict[int, list[int]] = defaultdict(list)
    for index in beams:
        by_ship[shots[index].unit].append(index)
    held, most = [], min(MOST_GUNS, max(1, HELD_BEAMS // max(1, len(by_ship))))
    for own in by_ship.values():
        places = sorted({shots[index].place for index in own})
        guns = min(most, len(places))
        free_at = {places[int((gun + 0.5) * len(places) / guns)]: 0.0 for gun in range(guns)}
        for index in own:
            if shots[index].lands >= free_at.get(shots[index].place, np.inf):
                free_at[shots[index].place] = shots[index].lands + HELD * 0.8
                held.append(index)
    return held


class Gunnery:
    """Arrays are by shot."""

    def __init__(self, timeline: Timeline, cast: Cast, capital: np.ndarray) -> None:
        """`capital` is by squadron."""
        squadron_of, rules = np.array(timeline.roster.squadron_of), timeline.before.rules
        thinning = sum(len(salvo.shots) for salvo in timeline.salvos) // MOST_SHOTS + 1
        self.shots = shots = [
            shot
            for number, salvo in enumerate(timeline.salvos)
            if number % thinning == 0 or capital[squadron_of[salvo.attack.unit]]
            for shot in salvo.shots[: MOST_OF_A_SALVO if thinning > 1 else None]
        ]
        self.units = np.array([shot.unit for shot in shots], np.intp)
        self.victims = np.array([shot.victim for shot in shots], np.intp)
        self.squadrons, self.targets = squadron_of[self.units], squadron_of[self.victims]
        self.sides = np.array([each.side for each in timeline.before.squadrons])[self.squadrons]
        self.factions = np.array([FACTIONS.index(model.faction) for model in cast.models])[self.squadrons]
        self.weapons = np.array([WEAPONS.index(shot.look) for shot in shots], np.intp)
        self.flights = np.array([FLIGHT[weapon] for weapon in WEAPONS])[self.weapons]
        self.lands = np.array([shot.lands for shot in shots])
        self.abeam = np.array([(shot.place + 0.5) / shot.of - 0.5 for shot in shots])
        """Where its gun is across the ship, from -0.5 to 0.5."""
        self.hurts = np.array([not shot.fired or shot.fired.damage > 0 for shot in shots], bool)
        shielded = {shot.fired.weapon: shot.fired for shot in shots if shot.fired}
        stopped = {weapon for weapon, fired in shielded.items() if defence_met(rules, fired) == "shields"}
        self.shielded = np.array(
            [bool(shot.fired and shot.fired.defence_rating and shot.fired.weapon in stopped) for shot in shots], bool
        )
        self.fires, self.ends = self.lands - self.flights, self.lands + LINGERS
        self.lanes = _lanes(self.fires, self.ends)
        self.busiest = int(self.lanes.max(initial=-1)) + 1
        self.kinds = np.full(len(shots), LIGHT)
        if self.busiest > FEW and not timeline.duel:
            self._sort_out(capital[self.squadrons])
        stations = np.array([complex(*each.station) for each in timeline.before.squadrons])
        sample = np.argsort(chance(np.arange(len(shots)), 1))[:SAMPLE]
        self.sample = stations[self.squadrons[sample]], stations[self.targets[sample]]
        """The stations that some of the shots fly from and to."""
        self.over = float(self.ends.max(initial=0))
        hits = np.bincount(self.targets[self.hurts], minlength=len(capital))
        self.hottest = [
            int(np.bincount(self.victims[self.targets == each]).argmax())
            for each in np.argsort(-hits)[:3]
            if hits[each]
        ]
        """In each of the squadrons that are hit most often, the unit that is fired on most."""

    def _sort_out(self, heavy: np.ndarray) -> None:
        """In a crowd, capital ships have lanes of their own, so that a swarm's fire never hides theirs."""
        held = _held_beams(self.shots, np.flatnonzero(heavy & (self.weapons == WEAPONS.index("beam"))).tolist())
        self.kinds[self.weapons == WEAPONS.index("mass_driver")] = SLUGS
        self.kinds[heavy] = HEAVY
        self.kinds[held], self.ends[held] = HELD_BEAM, self.lands[held] + HELD
        for kind in KINDS:
            these = self.kinds == kind
            self.lanes[these] = _lanes(self.fires[these], self.ends[these])
