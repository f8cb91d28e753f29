"""Presenting a table's battle: playing each turn when the table allows, and telling it how much the room has seen."""

from game.rules import events as ev
from game.table.stages import Shown, Stage, stage_reached
from game.table.table import Table
from game.ui.battle.session import Session
from game.ui.stage.pacer import Pacer
from game.ui.stage.timeline import Timeline


def shown_by(timeline: Timeline, time: float) -> Shown:
    """A turn that has stopped is never said to have gone past its questions."""
    beats, reached = timeline.beats, stage_reached(timeline.turn.questions)
    if time >= timeline.end:
        return Shown(timeline.number, reached)
    seen_at = {
        Stage.ORDERS: beats["reveal"].end,
        Stage.DICE: beats["counter"].end,
        Stage.FIRE: beats["apply"].end,
        Stage.SAVES: timeline.blast if timeline.all(ev.KnockedOut) else beats["saves"].end,
    }
    seen = [stage for stage, when in seen_at.items() if when <= time and stage <= reached]
    return Shown(timeline.number, max(seen)) if seen else Shown(timeline.number - 1, Stage.END)


class HostedSession(Session):
    """It has a watcher's seat and no desk."""

    def __init__(self, table: Table, speed: float) -> None:
        super().__init__(table.host, speed)
        self.table, self.looks_ahead = table, False

    @property
    def may_advance(self) -> bool:
        return self.table.may_advance

    def update(self, seconds: float) -> None:
        playback = self.playback
        playback.paused = self.table.overview.options.paused
        Pacer.update(self, seconds)
        if not playback.loading and playback.up_to_date:
            self.table.show(shown_by(playback.timeline, playback.time))
