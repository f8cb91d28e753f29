"""Saying what a battle is waiting for, so that a long wait is never a frozen window."""

from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Fill
from game.ui.kit.metrics import Type
from game.ui.kit.theme import PLAYER, SPACE, TEXT
from game.ui.kit.widgets import pill
from game.ui.stage.pacer import Pacer

DOTS, DOTS_A_SECOND = 3, 3


def draw_delay(ui: Frame, pacer: Pacer) -> None:
    if pacer.delay:
        lit = int(ui.clock * DOTS_A_SECOND) % DOTS + 1
        upper, _ = ui.whole.rows(FILL, Fill(0.8))
        spans = [(pacer.delay + " ." * lit, TEXT), (" ." * (DOTS - lit), SPACE)]
        pill(ui, spans, upper.centre, PLAYER, Type.LEAD)
