"""Presenting a table's battle: playing each turn when the table allows, and telling it how much the room has seen."""

from game.rules.questions import Question
from game.table.room import HOST
from game.table.table import Table
from game.ui.battle.session import Session
from game.ui.stage.pacer import Pacer
from game.ui.stage.progress import shown_by


class HostedSession(Session):
    """It has a watcher's seat and no desk."""

    def __init__(self, table: Table, speed: float) -> None:
        super().__init__(table.host, speed)
        self.table, self.looks_ahead = table, False
        self.for_anyone = False
        """The game master at this screen answers the open questions in their people's place."""

    @property
    def may_advance(self) -> bool:
        return self.table.may_advance and not self.tools_open

    @property
    def questions(self) -> list[Question]:
        """Those that are put to the host, as the game master or for want of one."""
        if not self.playback.held:
            return []
        asked = self.table.sitting.seating.asked
        open_ones = (each for each in self.host.questions if self.for_anyone or asked(each) == HOST)
        return [each for each in open_ones if self.playback.has_reached(each)]

    def update(self, seconds: float) -> None:
        playback = self.playback
        playback.paused = self.table.overview.options.paused
        self.for_anyone &= playback.held
        Pacer.update(self, seconds)
        if shown := shown_by(playback):
            self.table.show(shown)
