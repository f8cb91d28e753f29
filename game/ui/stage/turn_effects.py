"""What the map's fire, wounds and wrecks need of a turn. It is worked out as the turn is staged, not in a frame."""

import numpy as np

from game.host.feed import Feed
from game.motion.flight import Flight
from game.motion.handling import Numbers
from game.motion.tracks import Sortie
from game.rules.battle import Board
from game.ui.art.chips import ember_of, metal_of
from game.ui.art.scars import BREACHED_BELOW, Harm, solid_points
from game.ui.art.shards import CAPITAL, fracture_of
from game.ui.stage.cast import Cast
from game.ui.stage.graveyard import Graveyard
from game.ui.stage.gunnery import Gunnery
from game.ui.stage.timeline import Timeline


def _hulls(board: Board) -> Numbers:
    """By unit, the share of its hull that is left."""
    left = np.ones(board.stats[-1].units.stop)
    for squadron, stats in zip(board.squadrons, board.stats, strict=True):
        for unit in squadron.survivors + squadron.lost if stats.full_hull else ():
            left[unit.id] = unit.hull / stats.full_hull
    return left


class TurnEffects:
    def __init__(
        self, feed: Feed, timeline: Timeline, cast: Cast, flight: Flight, sortie: Sortie, last: "TurnEffects | None"
    ) -> None:
        self.graveyard: Graveyard = Graveyard(
            feed, timeline, flight, sortie, cast.open_order, last.graveyard if last else None
        )
        self.capital = np.array([size in CAPITAL for size in cast.sizes])
        """By squadron, as is `stuff`, which picks from `stuffs` the colours of its scrap and its embers."""
        stuffs = [(metal_of(model), ember_of(model)) for model in cast.models]
        self.stuffs = tuple(sorted(set(stuffs)))
        self.stuff = np.array([self.stuffs.index(each) for each in stuffs])
        self.gunnery = Gunnery(timeline, cast, self.capital)
        hull_before, hull_after = _hulls(timeline.before), _hulls(timeline.after)
        self.last_hit = np.full(len(hull_after), timeline.settles)
        """By unit: when its hull comes to what the turn leaves of it."""
        for unit, salvos in timeline.salvos_at.items():
            left = min((salvo.attack.hull for salvo in salvos), default=0)
            self.last_hit[unit] = min((each.ends for each in salvos if each.attack.hull == left), default=0)
        self.harm = {unit: Harm.of(unit, left) for unit, left in enumerate(hull_after.tolist()) if left < 1}
        """Of each unit that the turn leaves hurt."""
        self.breached = np.flatnonzero(hull_after < BREACHED_BELOW)
        self.breached_from = np.where(hull_before < BREACHED_BELOW, 0, self.last_hit)[self.breached]
        self.destroyed = np.array(sorted(timeline.removed["destroyed"], key=lambda unit: -flight.length[unit]), np.intp)
        """The largest first."""
        self._make_ready(timeline, cast)

    def _make_ready(self, timeline: Timeline, cast: Cast) -> None:
        """The slow parts of scars and wrecks are cached now, so that no frame waits for them."""
        squadron_of = timeline.roster.squadron_of
        for unit in [*self.graveyard.old.units.tolist(), *timeline.removed["destroyed"]]:
            fracture_of(cast.models[squadron_of[unit]], bool(self.capital[squadron_of[unit]]), unit)
        for squadron in {squadron_of[unit] for unit in self.harm}:
            solid_points(cast.models[squadron].plain)
