"""A turn made ready to show: its timeline, its flight and its captions."""

from dataclasses import dataclass
from functools import partial

from game.host.feed import Feed
from game.motion.flight import Flight
from game.motion.formation import Spacing
from game.motion.march import March
from game.motion.tracks import Leg, LegName, Sortie
from game.report.caption import Caption
from game.report.roster import Roster
from game.report.story.teller import Teller
from game.rules.battle import Battle
from game.rules.turn import Turn
from game.ui.art.hulls import half_width
from game.ui.kit.easing import ramp
from game.ui.stage.cast import Cast
from game.ui.stage.timeline import Timeline
from game.ui.stage.told import Told, timed
from game.ui.stage.turn_effects import TurnEffects


@dataclass(frozen=True, eq=False)
class StagedTurn:
    timeline: Timeline
    flight: Flight | March
    cast: Cast
    teller: Teller
    sortie: Sortie | None = None
    story: tuple[Told, ...] = ()
    """The lead, from the start, and then the result if the turn has one."""
    sides: tuple[str, ...] = ()
    """Their names."""
    recap: Caption | None = None
    """The result of the turn before."""
    effects: TurnEffects | None = None
    """Of a turn that is fought in space."""

    @property
    def has_fleets(self) -> bool:
        """It is neither a duel nor fought on a surface."""
        return not (self.timeline.duel or self.timeline.before.on_surface)

    def caption_at(self, time: float) -> Caption | None:
        return next((told.caption for told in reversed(self.story) if told.start <= time), None)

    def half_width(self, unit: int) -> float:
        """In map units."""
        roster, length = self.timeline.roster, float(self.flight.length[unit])
        return length * (
            half_width(self.cast.models[roster.squadron_of[unit]]) if roster.stats(unit).design.size else 0.42
        )

    def has_flown_to(self, time: float) -> bool:
        """Whether that moment can be drawn with no more flying."""
        return self.sortie is None or self.sortie.has_flown(self._place_of(time)[0])

    def leg_at(self, time: float) -> tuple[Leg, float]:
        """The leg of flight that this time falls in, and how far through it."""
        if self.sortie is None:
            return self.flight.opening, 0
        name, share = self._place_of(time)
        return self.sortie.leg(name), share

    def _place_of(self, time: float) -> tuple[LegName, float]:
        apply, move = self.timeline.beats["apply"], self.timeline.beats["move"]
        if time < apply.start:
            return "aim", time / apply.start
        if time < apply.end:
            return "fight", apply.share(time)
        if time < move.start:
            return "aftermath", ramp(time, apply.end, move.start - apply.end)
        if time >= move.end and (self.timeline.arrived or self.timeline.withdrawn):
            return "entry", 0
        return "move", move.share(time)


def _motion(feed: Feed, played: int, spacing: Spacing | None) -> Flight | March:
    boards = feed.boards(played)
    return March(boards) if feed.scenario.on_surface else Flight(boards[-1], spacing)


def stage_opening(feed: Feed, roster: Roster) -> StagedTurn:
    battle = Battle(feed.opening, (None,) * len(feed.opening.squadrons))
    return StagedTurn(
        Timeline(Turn(battle, battle, []), roster, feed.scenario.is_duel),
        _motion(feed, 0, None),
        Cast(feed.scenario, feed.opening),
        Teller(feed.scenario, partial(feed.turn, detail="totals")),
    )


def stage_turn(feed: Feed, number: int, last: StagedTurn, flown: LegName | None = "aim") -> StagedTurn:
    """The ships fly on from `last` if it was the turn before. The flight is made at once as far as `flown`."""
    turn, duel = feed.turn(number), feed.scenario.is_duel
    flight = last.flight if last.flight.turn == number - 1 else _motion(feed, number - 1, last.flight.spacing)
    sortie = flight.fly(turn.before.board, turn.after.board)
    if flown:
        sortie.leg(flown)
    timeline = Timeline(turn, last.timeline.roster, duel, sortie.move_seconds)
    before, after = last.teller.around(turn, feed.boards(number))
    story = timed([caption for caption in (after.lead, after.result) if caption], timeline)
    sides = tuple(side.name for side in feed.scenario.sides)
    effects = (
        TurnEffects(feed, timeline, last.cast, flight, sortie, last.effects) if isinstance(flight, Flight) else None
    )
    return StagedTurn(timeline, flight, last.cast, last.teller, sortie, story, sides, before.result, effects)
