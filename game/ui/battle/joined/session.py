"""The desk of a computer that has joined a table."""

from game.host.intents import Reply
from game.rules.questions import ROLLS, Question
from game.table.desktop.joined import Joined
from game.table.desktop.remote import RemoteHost
from game.table.overview import Overview
from game.ui.battle.hosted.company import Company
from game.ui.battle.session import Session
from game.ui.preferences import settings


class JoinedSession(Session):
    def __init__(self, joined: Joined, host: RemoteHost) -> None:
        super().__init__(host, settings.speed)
        self.joined, self.remote = joined, host
        self.can_ask, self.looks_ahead = True, False
        self._introduced: Overview | None = None

    @property
    def mastered(self) -> bool:
        return False

    @property
    def may_advance(self) -> bool:
        return False

    def _is_put(self, question: Question) -> bool:
        """A Speech's words were typed at the desk, and the game rolls unless real dice are wanted."""
        overview = self.joined.overview
        real_dice = settings.real_dice != "off" or (overview is not None and overview.options.dice != "own")
        return question.kind != "words" and (real_dice or question.kind not in ROLLS)

    @property
    def questions(self) -> list[Question]:
        asked = self.remote.to_answer if self.playback.held else ()
        return [each for each in asked if self._is_put(each) and self.playback.has_reached(each)]

    def update(self, seconds: float) -> None:
        if (overview := self.joined.overview) and overview is not self._introduced:
            self._introduced = overview
            Company(overview, self.joined.places).introduce(self)
        if unput := [each for each in self.remote.to_answer if not self._is_put(each)]:
            self.submit(Reply(dict.fromkeys(unput)))
        if self._plotting and self.joined.settled and set(self._plotting.drafts) != set(self.remote.to_plot):
            self._put_away()  # the timer has run out, or a seat has changed hands
        super().update(seconds)
        if self._plotting:
            self._plotting.players = self.playback.narrator.roster.players

    def _leave_unasked_to_the_game(self) -> None:
        """The table's other questions are other people's."""
