"""Exporting from the viewer: choose a kind of file, watch it being written, and see where it went."""

from functools import partial

from game.errors import UserError
from game.records import shelf
from game.records.record import write_record
from game.storage.folders import exports_folder
from game.ui.battle.export.job import ExportJob
from game.ui.battle.session import Session
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import draw_dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.screen import Overlay


class ExportDialog(Overlay):
    def __init__(self, session: Session, close: Callback) -> None:
        self.session, self.close = session, close
        self.job: ExportJob | None = None
        self.result = "" if session.host.history.length else "There is nothing to export until a turn has been played."

    def _start(self, suffix: str, turn: int | None = None) -> None:
        try:
            out = shelf.export_path(self.session.host.scenario.title, self.session.host.history.seed, suffix)
            if suffix == ".json" and self.session.host.has_secrets:
                self.result = "A record holds both sides' secret orders, so it must wait until the battle is over."
            elif suffix == ".json":
                write_record(self.session.host.history.catch_up(), out)
                self.result = f"Saved as {out}"
            else:
                self.job = ExportJob(self.session.host.history, out, turn)
        except UserError as error:
            self.result = str(error)

    def leave(self) -> None:
        if self.job:
            self.job.cancel()

    def _options(self) -> list[tuple[str, Callback]]:
        if self.job or self.result:
            return [("Close" if self.result else "Cancel", self.close)]
        turn = max(1, self.session.playback.timeline.number)
        return [
            ("The battle as a GIF", partial(self._start, ".gif")),
            ("The battle as an MP4", partial(self._start, ".mp4")),
            ("This turn as a GIF", partial(self._start, ".gif", turn)),
            ("This turn as a PNG", partial(self._start, ".png", turn)),
            ("The record, to replay or share", partial(self._start, ".json")),
            ("Back", self.close),
        ]

    def actions(self) -> Actions:
        return {CONFIRM: self._options()[0][1]}

    def draw(self, ui: Frame) -> None:
        if self.job and not self.job.running():
            self.result, self.job = self.job.error or f"Saved as {self.job.out}", None
        words = f"Writing {self.job.out.name}" if self.job else self.result or f"Files go to {exports_folder()}"
        draw_dialog(ui, "Export", words, self._options(), self.job.progress if self.job else None)
