"""Buying and selling, for every part of a dock's page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.campaign import choices as can
from game.campaign.run import Run
from game.campaign.trade import obstacle, price_of, proceeds_of, ship_numbered
from game.campaign.words import effect_lines
from game.runs.live import LiveRun
from game.ui.common.badges import buy_button, glyph
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.dialog import Dialog
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import GOLD, MUTED, RIGHT

WAYS_ROUND = {
    can.BuyModule: "Click a fitted module to sell it.",
    can.BuyEscort: "Sell an escort to make room.",
    can.Recruit: "Every post aboard is filled.",
}
"""For a purchase that there is no room for."""
SIGN = 8
REFUSAL_LINGERS = 5.0
"""Seconds."""


class Counter:
    def __init__(self, window: GameWindow, live: LiveRun, choose: Callable[[can.Choice], object]) -> None:
        self.window, self.live, self.choose = window, live, choose
        self.refusal = ""
        """Why the last thing that was asked for could not be bought."""
        self._refused_at = 0.0

    @property
    def run(self) -> Run:
        return self.live.run

    def update(self) -> None:
        if self.window.clock - self._refused_at > REFUSAL_LINGERS:
            self.refusal = ""

    def why_not(self, choice: can.Purchase) -> str:
        reason, cost = obstacle(self.run, choice), price_of(self.run, choice)
        if not reason:
            return ""
        if not obstacle(replace(self.run, salvage=cost), choice):
            return f"That costs {cost} salvage, and you have {self.run.salvage}."
        return f"{reason}. {WAYS_ROUND[type(choice)]}"

    def buy(self, choice: can.Purchase) -> None:
        self.refusal, self._refused_at = self.why_not(choice), self.window.clock
        if not self.refusal:
            self.choose(choice)
        self.window.speaker.play(
            "failure" if self.refusal else "armour" if isinstance(choice, can.Repair) else "success"
        )

    def offer_to_sell(self, choice: can.Sale) -> None:
        run = self.run
        if isinstance(choice, can.SellModule):
            module = run.book.modules[choice.key]
            name, loss = module.name, "\n".join(line.text for line in effect_lines(run.book, module))
        else:
            name, loss = ship_numbered(run, choice.ship).name, "A damaged escort fetches less."
        words = f"{loss}\nThe yard will not sell it back."
        sell = f"Sell for {proceeds_of(run, choice)} salvage", partial(self._sell, choice)
        self.window.open(Dialog(f"Sell {name}?", words, [("Keep it", self.window.close), sell]))

    def _sell(self, choice: can.Sale) -> None:
        self.window.close()
        self.refusal = ""
        self.choose(choice)

    def button(
        self, ui: Frame, key: str, box: Box, words: str, choice: can.Purchase, tip: Callable[[], Tip] | None = None
    ) -> bool:
        """It says what stands in the way, in place of its words, where there is room. Says whether it is lit."""
        reason, cost = obstacle(self.run, choice), price_of(self.run, choice)
        room = box.width - ui.text_width(str(cost), Type.HEADING, "heading") - 2 * Space.WIDE - Space.GAP
        wordings = (reason, reason.replace(" free", ""), "Short") if reason else (words, words.partition(" ")[0])
        label = next((each for each in wordings if ui.text_width(each, Type.LARGE, "strong") < room), "")
        lit = buy_button(ui, key, box, label, cost, partial(self.buy, choice), not reason, tip)
        if not label and isinstance(choice, can.Repair):
            glyph(ui, (box.x + Space.MARGIN, box.centre_y), "tools", MUTED if reason else GOLD, SIGN)
        return lit


def draw_done(ui: Frame, box: Box, words: str) -> None:
    """In place of a button that has done its work."""
    row = box.placed(ui.text_width(words, Type.CONTROL, "strong") + Space.WIDE + 1)
    glyph(ui, (row.x + SIGN, row.centre_y), "tick", RIGHT, SIGN - 1)
    ui.label(words, row.trimmed(left=Space.WIDE), Type.CONTROL, RIGHT, "strong")
