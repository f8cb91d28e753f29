"""The people at this window, and their seats at a host: what they are asked for, and what they answer."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

from game.host.host import Host
from game.host.intents import Commit, Delegate, Intent, Reply
from game.host.seats import GAME_MASTER, WATCHER, captain
from game.records.saves import Bookmark
from game.rules.battle import Board
from game.rules.questions import Question
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.stops import Asked, is_for_a_table, kinds_asked
from game.ui.preferences import settings
from game.ui.stage.crew_state import Sitters
from game.ui.stage.faces import NO_FACES, Faces
from game.ui.stage.pacer import Pacer


def _front_first(board: Board, side: int) -> list[int]:
    """A side's squadrons as they read on the map: rank by rank, from the top down. Latecomers are last."""
    enemy = fmean(each.station[0] for each in board.squadrons if each.side != side)
    own = [each for each in board.squadrons if each.side == side]
    return [
        each.id
        for each in sorted(own, key=lambda each: (not each.units, abs(each.station[0] - enemy), -each.station[1]))
    ]


class Session(Pacer):
    def __init__(self, host: Host, speed: float = 1, patient: bool = False, bookmark: Bookmark | None = None) -> None:
        """With two people at the screen, or a table of them, it shows only what a watcher may see."""
        alone = len(host.people) == 1 and not host.company
        super().__init__(host, captain(host.people[0]) if alone else WATCHER, speed, patient)
        self.looks_ahead = not host.people and not self.playback.duel
        self.listing = [_front_first(host.history.opening, side) for side in (0, 1)]
        self.can_ask = False
        """Whether its screen has the panels for a turn's questions, and the game master's tools."""
        self.tools_open = False
        """The battle waits, and the desk is put away, until they close."""
        self.briefed = False
        """The person has just been told the situation and the terrain, so the room is given to the ships."""
        self.faces: Faces = NO_FACES
        self.sitters: Mapping[int, Sitters] = {}
        """The people at a table, by squadron."""
        self.memories: Mapping[int, Sequence[tuple[str, str]]] = {}
        """For a squadron, the name of each modifier that its Speeches draw from outside the battle, and a line."""
        self._plotting: Plotting | None = None
        self._undos = host.undos
        self._put_by: dict[tuple[int, int], Bookmark] = {}
        """The drafts that a side last had for a turn, for when the game master brings that desk back."""
        self._bookmark = bookmark
        """From a save, until its drafts are back on the desk."""
        if bookmark:
            turn = max(1, math.ceil(bookmark.showing))
            self.playback.seek(turn, bookmark.showing - turn + 1)
        elif not host.replay:
            self.playback.seek(host.turns, 1)

    @property
    def hot_seat(self) -> bool:
        """Two people share the screen, and each has secrets from the other."""
        return len(self.host.people) > 1

    @property
    def plotting(self) -> Plotting | None:
        """It is put away while earlier turns are being watched again."""
        return self._plotting if self._plotting and self.playback.at_end and not self.tools_open else None

    @property
    def mastered(self) -> bool:
        """Whether this battle has a game master at the window."""
        wanted = settings.game_master or is_for_a_table(self.host.scenario.rules)
        return wanted and self.can_ask and not self.host.replay

    @property
    def may_advance(self) -> bool:
        return not self.tools_open

    @property
    def delegated(self) -> frozenset[int]:
        return self.host.delegated

    @property
    def questions(self) -> list[Question]:
        """Those that await the people here, once all that comes before them has been seen."""
        asked = self.host.questions if self.can_ask and self.playback.held else ()
        return [each for each in asked if self.playback.has_reached(each)]

    @property
    def begun(self) -> bool:
        """Whether anything has been done that is worth saving."""
        return bool(self.host.turns or self.host.changes or (self._plotting and self._plotting.can_undo))

    def stops(self) -> None:
        """Tell the host what the next turn is to stop for."""
        host, dice = self.host, settings.real_dice if self.mastered else "off"
        host.stops_at = kinds_asked(host.scenario.rules, dice, bool(host.people)) if self.mastered else ()
        host.asked = Asked(self.playback.narrator.roster, host.people, host.delegated, dice)
        self.looks_ahead &= not self.mastered  # the tools work on the turn that is showing

    def update(self, seconds: float) -> None:
        self.stops()
        super().update(seconds)
        self._follow_the_master()
        if self._plotting is None and self.playback.at_end and not self.busy:
            self._ask()

    def _follow_the_master(self) -> None:
        """After a change or an undo, the desk is laid out again."""
        undone, self._undos = self.host.undos != self._undos, self.host.undos
        if self._plotting and (undone or self._plotting.board is not self.host.board):
            self._put_away()

    def _put_away(self) -> None:
        if plotting := self._plotting:
            self._put_by[plotting.board.turn, plotting.side], self._plotting = self.bookmark(), None

    def _leave_unasked_to_the_game(self) -> None:
        unasked = [each for each in self.host.questions if not self.can_ask or each.kind == "words"]
        if unasked and not self.host.company:
            self.submit(Reply({each: each.left_to_the_game for each in unasked}))

    def _ask(self) -> None:
        """Open the desk for the next person who must plot."""
        self._leave_unasked_to_the_game()
        for seat in self.host.awaited()[:1]:
            view = self.host.view(seat)
            if view.to_plot and seat.side is not None:
                self._plotting = Plotting(view, sorted(view.to_plot, key=self.listing[seat.side].index))
                self._plotting.faces, self._plotting.memories = self.faces, self.memories
                if drafts := self._bookmark or self._put_by.get((view.board.turn, seat.side)):
                    self._plotting.restore(drafts)
                    self._bookmark = None

    def commit(self) -> None:
        assert self._plotting is not None
        self.host.submit(captain(self._plotting.side), Commit(self._plotting.scripts()))
        self._put_away()
        self.playback.paused = False
        self._ask()

    def submit(self, intent: Intent) -> None:
        """As the game master, who may also answer for anyone."""
        self.stops()
        self.host.submit(GAME_MASTER, intent)
        self._follow_the_master()
        if isinstance(intent, Reply):
            self.playback.paused = False

    def toggle_delegation(self, squadron: int) -> None:
        """Hand a squadron to the computer, or take it back."""
        seat, plotting = captain(self.host.board.squadrons[squadron].side), self._plotting
        self.host.submit(seat, Delegate(squadron, squadron not in self.delegated))
        if plotting and squadron in plotting.board.waiting(plotting.side):
            plotting.set_waiting(squadron, squadron not in self.delegated)
            self._plotting = plotting if plotting.drafts else None

    def hand_over(self, side: int) -> None:
        """The computer takes all the side's squadrons, and finishes the battle."""
        for squadron in self.host.board.squadrons:
            if squadron.side == side:
                self.host.submit(captain(side), Delegate(squadron.id, True))
        self._plotting = None
        self.play_out()

    def bookmark(self) -> Bookmark:
        """Where the person is, with whatever they have plotted so far."""
        playback, timeline = self.playback, self.playback.timeline
        watched = max(0, timeline.number - 1) + playback.time / (timeline.duration or 1)
        showing = playback.loading - 1 if playback.loading else watched
        if self._plotting:
            return Bookmark(showing, self._plotting.saved_drafts(), self._plotting.squadron, self._plotting.card)
        return (self._bookmark or Bookmark())._replace(showing=showing)
