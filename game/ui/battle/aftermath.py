"""What is shown when a battle is over: the statistics or, for a mission, its own page with those a step away."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.errors import UserError
from game.host.host import Host
from game.ui.battle.debrief.page import Debrief
from game.ui.battle.debrief.result import result_of
from game.ui.battle.panels.ending import Ending
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback


class Aftermath:
    def __init__(
        self, window: GameWindow, host: Host, held: Sequence[str], retry: Callback, watch: Callable[[int], object]
    ) -> None:
        """`held` are the mission's medals from before this battle, and `watch` shows a turn again."""
        self._host, self._watch = host, watch
        self._ending: Ending | None = None
        self.debrief: Debrief | None = None
        if host.mission and tuple(host.people) == (0,) and host.board.outcome:
            with suppress(UserError):  # the keeper has told of it, and the statistics serve
                self.debrief = Debrief(window, host.mission, result_of(host, held), retry)

    @property
    def ending(self) -> Ending | None:
        """The statistics, while they are shown. Their review is slow work, so it waits until then."""
        if self.debrief and not self.debrief.statistics:
            return None
        self._ending = self._ending or Ending(self._host.history, self._host.people, self._watch)
        return self._ending

    def stop(self) -> None:
        if self._ending:
            self._ending.stop()
