"""Hint: a suggested script, and the reason for each order."""

from game.captains.advice import Advice
from game.drafts.draft import Draft
from game.drafts.wording import order_title
from game.ui import keys
from game.ui.battle.desk.hint_chart import draw_hint_chart
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import LEADERSHIP, MUTED, RAISED, TEXT
from game.ui.kit.widgets import button, primary_button, titled_panel

WIDTH, SUMMARY, REASON, CHART = 780, 66, 70, 320
ICON, ICON_COLUMN = 12, 52
KEEP_BUTTON, USE_BUTTON = 190, 300


class Hint(Overlay):
    def __init__(self, plotting: Plotting, turn: complex, close: Callback) -> None:
        """`turn` is how the map is turned on the screen."""
        self.plotting, self.turn, self.close = plotting, turn, close
        self._draft: Draft | None = None
        self.work: BackgroundJob[Advice] = BackgroundJob(map(plotting.advice, [plotting.squadron]))

    def _use(self) -> None:
        if advice := self.work.latest:
            self.plotting.edit(lambda draft: draft.following(advice.script), 0)
            self.close()

    def actions(self) -> Actions:
        return {CONFIRM: self._use, keys.HINT: self.close}

    def draw(self, ui: Frame) -> None:
        ui.modal(0.5)
        advice = self.work.latest
        orders = len(advice.reasons if advice else self.plotting.draft.cards)
        heights = Height.SMALL_BUTTON, SUMMARY, orders * (REASON + Space.GAP), Height.LARGE_BUTTON
        chart_width = CHART if orders and self.plotting.board.rules.move_distance else 0
        panel = ui.whole.inset(Space.GAP).placed(WIDTH + chart_width, Height.PANEL_TITLE + sum(heights) + Space.LOOSE)
        inside = titled_panel(ui, panel, "Hint", ui.sides[self.plotting.side], "from what is public alone")
        inside, chart = inside.columns(FILL, chart_width)
        title, summary, reasons, buttons = inside.trimmed(bottom=Space.TIGHT).rows(
            Height.SMALL_BUTTON, SUMMARY, FILL, Height.LARGE_BUTTON, gap=Space.TIGHT
        )
        ui.label("WHAT AN ADMIRAL MIGHT PLOT", title, Type.SUBTITLE, TEXT, "heading")
        ui.prose(advice.summary if advice else "Thinking…", summary, Type.CONTROL, MUTED)
        if advice and orders:
            draft = self._draft = self._draft or self.plotting.draft.following(advice.script)
            if chart_width:
                draw_hint_chart(ui, chart.trimmed(bottom=Space.TIGHT), draft, self.turn)
            for place, row in enumerate(reasons.trimmed(bottom=Space.GAP).equal_rows(orders, Space.GAP)):
                self._draw_order(ui, row, draft, place, advice.reasons[place])
        keep, _, use = buttons.columns(KEEP_BUTTON, FILL, USE_BUTTON)
        button(ui, "keep mine", keep, "Keep mine", self.close, size=Type.LARGE, hotkey=BACK)
        primary_button(ui, "use it", use, "Use this script", self._use, muted=not advice)

    def _draw_order(self, ui: Frame, box: Box, draft: Draft, place: int, reason: str) -> None:
        order = draft.cards[place]
        ui.box(box, RAISED)
        symbol, words = box.trimmed(right=Space.GUTTER).columns(ICON_COLUMN, FILL, gap=0)
        icon(ui, order.action, symbol.centre, ui.sides[self.plotting.side], ICON)
        needed = Height.ROW + ui.prose_height(reason, words.width, Type.SMALL)
        title, why = words.placed(height=needed).rows(Height.ROW, FILL, gap=0)
        right = ui.label(f"{place + 1}  {order_title(draft, place)}", title, Type.LARGE, TEXT, "heading")
        if order.leadership:
            after = title.between(right + Space.GUTTER, title.right).moved(down=1)
            ui.label(f"+{order.leadership} leadership", after, Type.SMALL, LEADERSHIP)
        ui.prose(reason, why, Type.SMALL, MUTED)
