"""Exporting from the viewer: choose the file, the view and the turns, watch it being written, and see where it went."""

from functools import partial

from game.errors import UserError
from game.records import shelf
from game.records.record import write_record
from game.storage.folders import exports_folder
from game.ui.battle.export.clip import Clip
from game.ui.battle.export.job import ExportJob
from game.ui.battle.session import Session
from game.ui.kit import sliders
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import OPTION, PADDING, TITLE_ROW, WIDTH, draw_dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_panel
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import button, choices, primary_button

KINDS = {
    "GIF": (".gif", "A silent clip that loops, for a page or a chat."),
    "MP4": (".mp4", "A film, with its sound and music."),
    "PNG": (".png", "One picture, of the liveliest of these turns."),
    "Record": (".json", "The whole battle, to replay or share."),
}
VIEWS = {"Player": "The map with its panels.", "Room": "The map, the score and one large caption."}
LABEL_WIDTH, SHADE = 70, 0.62
CHOICE_ROW = Height.BUTTON + Height.ROW
ROWS = TITLE_ROW, CHOICE_ROW, CHOICE_ROW, Height.BUTTON, sliders.HEIGHT, 2 * Height.LINE, OPTION


class ExportDialog(Overlay):
    def __init__(self, session: Session, close: Callback, room: bool = False) -> None:
        """`room` is the view that it offers first."""
        self.session, self.close = session, close
        self.job: ExportJob | None = None
        self.played = range(1, session.host.history.length + 1)
        self.kind, self.view, self.turns = "GIF", "Room" if room else "Player", self.played
        self.result = "" if self.played else "There is nothing to export until a turn has been played."

    def _start(self) -> None:
        host, (suffix, _) = self.session.host, KINDS[self.kind]
        try:
            out = shelf.export_path(host.scenario.title, host.history.seed, suffix)
            if suffix == ".json" and host.has_secrets:
                self.result = "A record holds both sides' secret orders, so it must wait until the battle is over."
            elif suffix == ".json":
                write_record(host.history.catch_up(), out)
                self.result = f"Saved as {out}"
            else:
                clip = Clip(None if self.turns == self.played else self.turns, self.view == "Room")
                self.job = ExportJob(host.history, out, clip)
        except UserError as error:
            self.result = str(error)

    def leave(self) -> None:
        if self.job:
            self.job.cancel()

    def actions(self) -> Actions:
        return {CONFIRM: self.close if self.job or self.result else self._start}

    def draw(self, ui: Frame) -> None:
        if self.job and not self.job.running():
            self.result, self.job = self.job.error or f"Saved as {self.job.out}", None
        if self.job:
            draw_dialog(ui, "Export", f"Writing {self.job.out.name}", [("Cancel", self.close)], self.job.progress)
        elif self.result:
            draw_dialog(ui, "Export", self.result, [("Close", self.close)])
        else:
            self._draw_choices(ui)

    def _draw_choices(self, ui: Frame) -> None:
        ui.modal(SHADE)
        inside = overlay_panel(ui, WIDTH, 2 * PADDING + sum(ROWS) + (len(ROWS) - 1) * Space.GUTTER).inset(PADDING)
        title, kind, view, span, ends, folder, buttons = inside.rows(*ROWS)
        ui.label("EXPORT", title, Type.SUBTITLE, TEXT, "heading")
        self._draw_choice(ui, _labelled(ui, kind, "File"), "kind", {name: note for name, (_, note) in KINDS.items()})
        if self.kind != "Record":
            self._draw_choice(ui, _labelled(ui, view, "View"), "view", VIEWS)
            self._draw_turns(ui, _labelled(ui, span, "Turns"), ends.trimmed(left=LABEL_WIDTH))
        ui.prose(f"Files go to {exports_folder()}", folder, Type.SMALL, MUTED)
        write, back = buttons.equal_columns(2, Space.GAP)
        primary_button(ui, "write", write, "Export", self._start)
        button(ui, "back", back, "Back", self.close, size=Type.LARGE)

    def _draw_choice(self, ui: Frame, box: Box, name: str, notes: dict[str, str]) -> None:
        options, note = box.rows(Height.BUTTON, FILL, gap=Space.TIGHT)
        choices(ui, name, options, list(notes), getattr(self, name), partial(setattr, self, name), Type.CONTROL)
        ui.label(notes[getattr(self, name)], note, Type.SMALL, MUTED)

    def _draw_turns(self, ui: Frame, spans: Box, ends: Box) -> None:
        """Either end pushes the other along."""
        now, first, last = max(1, self.session.playback.timeline.number), self.turns[0], self.turns[-1]
        usual = {
            "Whole battle" if self.session.playback.feed.over else "All so far": self.played,
            "This turn": range(now, now + 1),
        }
        chosen = next((name for name, turns in usual.items() if turns == self.turns), "")
        choices(ui, "turns", spans, list(usual), chosen, lambda name: self._span(usual[name]), Type.CONTROL)
        left, right = ends.equal_columns(2, Space.WIDE)
        sliders.slider(ui, "first turn", left, "First", self.played, first - 1, self._begin_at)
        sliders.slider(ui, "last turn", right, "Last", self.played, last - 1, self._end_at)

    def _span(self, turns: range) -> None:
        self.turns = turns

    def _begin_at(self, turn: int) -> None:
        self.turns = range(turn, max(turn + 1, self.turns.stop))

    def _end_at(self, turn: int) -> None:
        self.turns = range(min(turn, self.turns.start), turn + 1)


def _labelled(ui: Frame, row: Box, words: str) -> Box:
    """Returns the room beside the label."""
    label, rest = row.columns(LABEL_WIDTH, FILL, gap=0)
    ui.label(words, label.placed(height=Height.BUTTON, down="top"), Type.CONTROL, MUTED)
    return rest
