"""Presenting a table's battle: playing each turn when the table allows, and telling it how much the room has seen."""

from game.table.table import Table
from game.ui.battle.session import Session
from game.ui.stage.pacer import Pacer
from game.ui.stage.progress import shown_by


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
        if shown := shown_by(playback):
            self.table.show(shown)
