"""A turn made ready to show: its timeline, its flight and its captions."""

from dataclasses import dataclass
from functools import partial

from game.host.feed import Edition, Feed, TakenBackError
from game.motion.flight import Flight, stand_alike
from game.motion.march import March
from game.motion.tracks import Leg, LegName, Sortie
from game.report.caption import Caption
from game.report.roster import Roster
from game.report.story.teller import Teller
from game.rules.battle import Battle, Board
from game.rules.events import Edited
from game.rules.turn import Turn
from game.ui.art.hulls import half_width
from game.ui.kit.easing import ramp
from game.ui.stage.cast import Cast
from game.ui.stage.pauses import Pause
from game.ui.stage.timeline import SAVES, Timeline
from game.ui.stage.told import Told, timed
from game.ui.stage.turn_effects import TurnEffects

_LAST_LEG: dict[Pause | None, LegName] = {None: "move", Pause.ORDERS: "fight", Pause.DICE: "fight"}
"""That is known of a turn. At any other pause, it is the aftermath."""


@dataclass(frozen=True, eq=False)
class StagedTurn:
    timeline: Timeline
    flight: Flight | March
    cast: Cast
    teller: Teller
    edition: Edition | None
    changes: tuple[Edited, ...]
    """The game master's, since the turn was played. Its last board has them."""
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
        apply, saves, move = (self.timeline.beats[name] for name in ("apply", "saves", "move"))
        if time < apply.start:
            return "aim", time / apply.start
        if time < apply.end:
            return "fight", apply.share(time)
        if time < move.start:
            return "aftermath", ramp(time, apply.end, min(move.start, saves.start + SAVES) - apply.end)
        if time >= move.end and (self.timeline.arrived or self.timeline.withdrawn):
            return "entry", 0
        return "move", move.share(time)


def stage_opening(feed: Feed, roster: Roster, last: StagedTurn | None = None) -> StagedTurn:
    edition, changes, board = feed.edition(0), tuple(feed.changes_after(0)), feed.before_the_first_turn()
    battle = Battle(board, (None,) * len(board.squadrons))
    return StagedTurn(
        Timeline(Turn(battle, battle, []), roster, feed.scenario.is_duel),
        March([board]) if feed.scenario.on_surface else Flight(board),
        last.cast if last else Cast(feed.scenario, feed.opening),
        last.teller if last else Teller(feed.scenario, partial(feed.turn, detail="totals"), roster),
        edition,
        changes,
    )


def _flown(turn: Turn, boards: list[Board], last: StagedTurn) -> tuple[Flight | March, Sortie]:
    """The ships fly on from `last` if it was the turn before, or this turn as far as it had gone."""
    before, after, flight = turn.before.board, turn.after.board, last.flight
    if isinstance(flight, Flight) and flight.turn == turn.number and (sortie := flight.amend(before, after)):
        return flight, sortie
    if flight.turn != before.turn or last.timeline.turn.questions or not stand_alike(last.timeline.after, before):
        flight = March([*boards[: before.turn], before]) if before.on_surface else Flight(before, flight.spacing)
    return flight, flight.fly(before, after)


def stage_turn(feed: Feed, number: int, last: StagedTurn, flown: LegName | None = "aim") -> StagedTurn:
    """The flight is made at once as far as `flown`. Raises `TakenBackError` if the turn changes as it is read."""
    edition, turn = feed.edition(number), feed.turn(number)
    boards, changes = feed.boards(number), tuple(feed.changes_after(number))
    if edition is None or feed.edition(number) != edition:
        raise TakenBackError
    before, after = last.teller.around(turn, boards)
    flight, sortie = _flown(turn, boards, last)
    timeline = Timeline(turn, last.timeline.roster, feed.scenario.is_duel, sortie.move_seconds)
    sortie.until = _LAST_LEG.get(timeline.pause, "aftermath")
    if flown and not (flight is last.flight and last.timeline.number == number):  # which the window is flying
        sortie.leg(sortie.until if flown == "move" else flown)
    story = timed([caption for caption in (after.lead, after.result) if caption], timeline)
    sides, effects = tuple(side.name for side in feed.scenario.sides), None
    if isinstance(flight, Flight):
        effects = TurnEffects(
            feed, timeline, last.cast, flight, sortie, last.effects if flight is last.flight else None
        )
    return StagedTurn(
        timeline, flight, last.cast, last.teller, edition, changes, sortie, story, sides, before.result, effects
    )
