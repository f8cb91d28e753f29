"""Telling the room, once and briefly, what the game master has changed or taken back."""

from collections.abc import Sequence

from game.report.rulings import edit_words
from game.rules.events import Edited
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import LEADERSHIP, PANEL, TEXT
from game.ui.kit.widgets import heading
from game.ui.stage.staged_turn import StagedTurn

STANDS = 4.0
"""Seconds."""
MOST_LINES = 3
TITLE = "Game master"


def _all_changes(staged: StagedTurn) -> list[Edited]:
    return [*staged.timeline.all(Edited), *staged.changes]


class MasterNotice:
    def __init__(self) -> None:
        self.lines: Sequence[str] = ()
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > STANDS:
            self.lines = ()

    def _tell(self, lines: Sequence[str]) -> None:
        if len(lines) > MOST_LINES:
            lines = [*lines[: MOST_LINES - 1], f"and {len(lines) - MOST_LINES + 1} more changes, which the log lists"]
        if lines:
            self.lines, self._age = lines, 0

    def _tell_of(self, staged: StagedTurn, changes: Sequence[Edited]) -> None:
        self._tell([f"changes {edit_words(staged.timeline.roster, each)}" for each in changes])

    def tell_of_undo(self, turn: int | None) -> None:
        self._tell(["takes back the last roll or ruling" if turn is None else f"goes back to before turn {turn}"])

    def turn_begins(self, old: StagedTurn, new: StagedTurn, from_its_start: bool) -> None:
        """Changes that were told as they were made are not told again."""
        if from_its_start:
            self._tell_of(new, [each for each in new.timeline.all(Edited) if each not in old.changes])

    def turn_changes(self, old: StagedTurn, new: StagedTurn) -> None:
        before, now = _all_changes(old), _all_changes(new)
        roster = new.timeline.roster
        self._tell([f"takes back {edit_words(roster, each)}" for each in before if each not in now])
        self._tell_of(new, [each for each in now if each not in before])

    def draw(self, ui: Frame, room: Box) -> None:
        """At the top of the `room`."""
        if not self.lines:
            return
        title = ui.text_width(TITLE.upper(), Type.LABEL, "heading") + Space.GUTTER
        margins = title + 2 * Space.MARGIN + Space.GAP
        lines = [part for line in self.lines for part in ui.wrap(line, room.width - margins, Type.CONTROL, "strong")]
        widest = max(ui.text_width(line, Type.CONTROL, "strong") for line in lines)
        box = room.placed(widest + margins)._replace(height=len(lines) * Height.LINE + 2 * Space.GAP)
        ui.panel(box, PANEL, LEADERSHIP)
        rows = box.inset(Space.MARGIN, Space.GAP).equal_rows(len(lines), gap=0)
        heading(ui, TITLE, rows[0].anchor("left"), LEADERSHIP)
        for line, row in zip(lines, rows, strict=True):
            ui.label(line.rstrip(), row.trimmed(left=title), Type.CONTROL, TEXT, "strong")
