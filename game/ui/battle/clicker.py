"""Going through a battle a turn at a time, as a presenter's clicker does."""

from game.ui.stage.playback import Playback

_SHORT_OF_THE_END = 0.01
"""Seconds. A turn that reaches its very end goes on to the next."""
_JUST_BEGUN = 1


class Clicker:
    """A battle that was paused plays the turn that is asked for, and pauses again at its end."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self._holds_after: int | None = None

    @property
    def _turn(self) -> int:
        return self.playback.loading or self.playback.timeline.number

    @property
    def holding(self) -> bool:
        """Whether the battle goes on only when it is told to."""
        return self.playback.paused or self._holds_after is not None

    def forward(self) -> None:
        playback, turn = self.playback, self._turn
        if playback.paused and turn and not playback.time:
            self._play(turn)
            return
        if turn < playback.feed.turns:
            playback.seek(turn + 1)
        else:
            playback.skip()  # to the end of the turn, and then into the next
            playback.skip()
        self._play(turn + 1)

    def back(self, first: int = 1) -> bool:
        """Says whether there was anywhere to go, without going before the `first` turn."""
        playback, turn = self.playback, self._turn
        seen_out = playback.at_end and not playback.paused
        if turn <= first and (playback.loading or playback.time < _JUST_BEGUN):
            return False
        turn = turn if seen_out else max(first, turn - 1)
        playback.seek(turn)
        self._play(turn)
        return True

    def _play(self, turn: int) -> None:
        self._holds_after = turn if self.holding else None
        self.playback.paused = False

    def allowed(self, seconds: float, pace: float) -> float:
        """As much of a frame's time as may be played, by a view that plays at this `pace`."""
        playback = self.playback
        if playback.paused:
            self._holds_after = None
        if playback.loading or playback.timeline.number != self._holds_after:
            return seconds
        left = playback.timeline.duration - _SHORT_OF_THE_END - playback.time
        playback.paused = left < _SHORT_OF_THE_END
        return max(0, min(seconds, left / playback.speed / pace))
