"""Exporting from the viewer: choose a kind of file, watch it being written, and see where it went."""

from functools import partial

import pygame

from game.errors import UserError
from game.home import exports_folder
from game.records import shelf
from game.records.record import write_record
from game.ui.controls import ENTER, Action, Frame
from game.ui.export.job import ExportJob
from game.ui.panels.dialog import draw_dialog
from game.ui.panels.overlay import Overlay
from game.ui.playback.session import Session


class ExportDialog(Overlay):
    def __init__(self, session: Session, close: Action) -> None:
        self.session, self.close = session, close
        self.job: ExportJob | None = None
        self.result = "" if session.chronicle.length else "There is nothing to export until a turn has been played."

    def _start(self, suffix: str, turn: int | None = None) -> None:
        try:
            out = shelf.export_path(self.session.scenario.title, self.session.chronicle.seed, suffix)
            if suffix == ".json" and self.session.hot_seat and not self.session.chronicle.board.outcome:
                self.result = "A record holds both sides' secret orders, so it must wait until the battle is over."
            elif suffix == ".json":
                write_record(self.session.chronicle.catch_up(), out)
                self.result = f"Saved as {out}"
            else:
                self.job = ExportJob(self.session.chronicle, out, turn)
        except UserError as error:
            self.result = str(error)

    def closing(self) -> None:
        if self.job:
            self.job.cancel()

    def _options(self) -> list[tuple[str, Action]]:
        if self.job or self.result:
            return [("Close" if self.result else "Cancel", self.close)]
        turn = max(1, self.session.timeline.number)
        return [
            ("The battle as a GIF", partial(self._start, ".gif")),
            ("The battle as an MP4", partial(self._start, ".mp4")),
            ("This turn as a GIF", partial(self._start, ".gif", turn)),
            ("This turn as a PNG", partial(self._start, ".png", turn)),
            ("The record, to replay or share", partial(self._start, ".json")),
            ("Back", self.close),
        ]

    def key(self, event: pygame.Event) -> bool:
        if event.key in ENTER:
            self._options()[0][1]()
        return event.key in ENTER

    def draw(self, ui: Frame) -> None:
        if self.job and not self.job.running():
            self.result, self.job = self.job.error or f"Saved as {self.job.out}", None
        words = f"Writing {self.job.out.name}" if self.job else self.result or f"Files go to {exports_folder()}"
        draw_dialog(ui, "Export", words, self._options(), self.job.progress if self.job else None)
