"""All that one person's state is made from. It holds no seed, and no order that their seat may not know."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from game.host.feed import Feed
from game.host.host import Host
from game.host.seats import GAME_MASTER, WATCHER, Seat, captain
from game.host.views import SeatView, Undoable
from game.report.narration import Narrator
from game.report.story.teller import Teller
from game.rules.battle import Board
from game.rules.events import Event
from game.rules.questions import Question
from game.rules.turn import Turn
from game.table.drafts import Desk
from game.table.overview import Overview
from game.table.places import Place
from game.table.room import Person
from game.table.stages import Shown, board_at, events_by


class Scene(NamedTuple):
    """The battle as the room has been shown it, for one side, the game master or a watcher."""

    feed: Feed
    narrator: Narrator
    teller: Teller
    shown: Shown
    caught_up: bool
    """Whether the room has seen all that has happened. Until then nobody is asked for anything."""
    board: Board
    turn: Turn | None
    """The one that is showing, whole. Its `before.plans` are the scripts played in it."""
    events: Sequence[Event]
    """Those of the turn that have been shown."""
    view: SeatView
    """The present, which is ahead of `board` unless it has caught up. Its `luck` is 0."""
    earlier: Callable[[int], Turn]
    """Gives a turn that has been shown whole, by its number."""
    settled: Sequence[Question]
    """Those that have been answered, if the turn that is showing has stopped."""

    @property
    def over(self) -> bool:
        return self.caught_up and self.board.outcome is not None


class Look(NamedTuple):
    scene: Scene
    overview: Overview
    places: Mapping[str, Place]
    """All the battle's."""
    person: Person
    held: Sequence[Place]
    to_plot: Sequence[int]
    """The squadrons that await this person's script."""
    desk: Desk | None
    """Their drafts for those."""
    asked: Sequence[Question]
    """The open questions that await this person."""
    others: Sequence[Question]
    """Those that await someone else, but that this person may answer."""
    may_start: bool
    url: str
    undoable: Undoable | None
    why_no_changes: str
    """Both are for the game master."""


def seat_of(person: Person, places: Mapping[str, Place]) -> Seat:
    if person.is_master:
        return GAME_MASTER
    return captain(places[person.seats[0]].side) if person.seats else WATCHER


def scene_for(host: Host, seat: Seat, narrator: Narrator, teller: Teller, shown: Shown, caught_up: bool) -> Scene:
    view = host.view(seat)._replace(luck=0)
    turn = host.turn(seat, shown.turn, "totals") if shown.turn else None
    board = board_at(turn, shown.stage) if turn else view.board if caught_up else host.history.opening
    events = events_by(turn, shown.stage) if turn else []
    earlier = cache(partial(host.turn, seat, detail="totals"))
    settled = host.settled if shown.turn == host.turns else ()
    return Scene(Feed(host, seat), narrator, teller, shown, caught_up, board, turn, events, view, earlier, settled)
