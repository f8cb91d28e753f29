"""A bar that shows that slow work is going on, and how far it has got."""

from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.theme import EDGE, PLAYER, mix

SWEEP_SECONDS, SWEEP_SHARE = 1.4, 0.25


def draw_waiting(ui: Frame, bar: Box, done: float = 0) -> None:
    """`done` is the share of it that is filled. A light keeps crossing the rest."""
    rest = bar.trimmed(left=bar.width * done)
    head = ui.clock / SWEEP_SECONDS % 1 * (1 + SWEEP_SHARE)
    ui.fill(bar, EDGE)
    ui.fill(
        rest.between(*(rest.x + rest.width * clamp(at) for at in (head - SWEEP_SHARE, head))), mix(EDGE, PLAYER, 0.6)
    )
    if done:
        ui.fill(bar.between(bar.x, rest.x), PLAYER)
