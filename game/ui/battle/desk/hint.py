"""Hint: a suggested script, and the reason for each order."""

from game.captains.advice import Advice
from game.report import phrases
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import LEADERSHIP, MUTED, RAISED, SIDES, TEXT
from game.ui.kit.widgets import button, primary_button, titled_panel

WIDTH, ROW = 780, 78


class Hint(Overlay):
    def __init__(self, plotting: Plotting, close: Callback) -> None:
        self.plotting, self.close = plotting, close
        self.work: BackgroundJob[Advice] = BackgroundJob(map(plotting.advice, [plotting.squadron]))

    def _use(self) -> None:
        if advice := self.work.latest:
            self.plotting.edit(lambda draft: draft.following(advice.script), 0)
            self.close()

    def actions(self) -> Actions:
        return {CONFIRM: self._use, keys.HINT: self.close}

    def draw(self, ui: Frame) -> None:
        ui.modal(0.5)
        advice, colour = self.work.latest, SIDES[self.plotting.side]
        height = 226 + ROW * len(advice.reasons if advice else self.plotting.draft.cards)
        x, y = (ui.width - WIDTH) / 2, (ui.height - height) / 2
        titled_panel(ui, (x, y, WIDTH, height), "Hint", colour, "from what is public alone")
        ui.text("WHAT AN ADMIRAL MIGHT PLOT", (x + 24, y + 56), 24, TEXT, "heading")
        ui.paragraph(advice.summary if advice else "Thinking…", (x + 24, y + 90), WIDTH - 48, 16, MUTED, most=3)
        for place, (order, reason) in enumerate(
            zip(advice.script.orders, advice.reasons, strict=True) if advice else ()
        ):
            top = y + 146 + place * ROW
            ui.box((x + 24, top, WIDTH - 48, ROW - 8), RAISED)
            icon(ui, order.action, (x + 50, top + 35), colour, 12)
            right = ui.text(f"{place + 1}  {phrases.order_title(order)}", (x + 78, top + 18), 17, TEXT, "heading")
            ui.text(f"+{order.leadership} leadership" * bool(order.leadership), (right + 12, top + 19), 14, LEADERSHIP)
            ui.paragraph(reason, (x + 78, top + 40), WIDTH - 116, 14, MUTED, most=2)
        button(ui, "keep mine", (x + 24, y + height - 72, 190, 52), "Keep mine", self.close, size=17, hotkey=BACK)
        primary_button(
            ui, "use it", (x + WIDTH - 324, y + height - 72, 300, 52), "Use this script", self._use, muted=not advice
        )
