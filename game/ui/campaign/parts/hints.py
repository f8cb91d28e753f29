"""What a first run teaches: one sentence at a time, in a note that stops nothing."""

from typing import NamedTuple

from game.runs.live import LiveRun
from game.ui import keys
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Across, Box, Down
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import PANEL, PLAYER, TEXT, dim, mix
from game.ui.kit.widgets import KEYCAP, link, link_width

WIDEST = 620
READ_AFTER = 2.0
"""Seconds. A note that goes sooner than this, without being dismissed, will be shown again."""
DISMISS = "Got it"


class Hint(NamedTuple):
    key: str
    sentence: str
    where: Box
    """Room that holds nothing that matters. The note takes as much of it as it needs."""
    across: Across = "centre"
    down: Down = "bottom"


class Hints:
    """A page offers its hints as it draws, the most pressing first."""

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live = window, live
        self._offered: list[Hint] = []
        self.showing: Hint | None = None
        self._since = 0.0

    def offer(self, hint: Hint) -> None:
        if hint.key not in self.live.hall.hints:
            self._offered.append(hint)

    def actions(self) -> Actions:
        return {keys.HINT: self.dismiss} if self.showing else {}

    def dismiss(self) -> None:
        if self.showing:
            self.live.see_hint(self.showing.key)
        self.showing = None

    def leave(self) -> None:
        if self.window.clock - self._since >= READ_AFTER:
            self.dismiss()
        self.showing = None

    def draw(self, ui: Frame, hidden: bool) -> None:
        """The one that is being read stays for as long as it is offered."""
        offered, self._offered = [] if hidden else self._offered, []
        same = next((each for each in offered if self.showing and each.key == self.showing.key), None)
        if not same:
            self.leave()
            self._since = self.window.clock
        self.showing = same or next(iter(offered), None)
        if self.showing:
            self._draw_note(ui, self.showing)

    def _draw_note(self, ui: Frame, hint: Hint) -> None:
        button = link_width(ui, DISMISS, keys.HINT)
        trim = button + 3 * Space.MARGIN
        room = min(min(WIDEST, hint.where.width) - trim, ui.text_width(hint.sentence, Type.CONTROL) + Space.TIGHT)
        height = max(KEYCAP, ui.prose_height(hint.sentence, room, Type.CONTROL)) + 2 * Space.GAP
        spare = min(0, hint.where.height - height)
        tall_enough = hint.where.trimmed(top=spare) if hint.down == "bottom" else hint.where.trimmed(bottom=spare)
        note = tall_enough.placed(room + trim, height, hint.across, hint.down)
        ui.panel(note, mix(PANEL, PLAYER, 0.13), dim(PLAYER, 0.75), Space.GAP)
        ui.cover(note)
        words, _ = note.inset(Space.MARGIN, Space.GAP).columns(room, FILL)
        ui.prose(hint.sentence, words, Type.CONTROL, TEXT)
        link(ui, DISMISS, keys.HINT, note.inset(Space.MARGIN).anchor("right"), self.dismiss)
