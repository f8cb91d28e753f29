"""Where a duel's panels go. In a small window they shrink, and the map takes all that they leave."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.battle.desk import plot_desk
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Space
from game.ui.kit.scaling import DESIGN, TIGHTEST
from game.ui.stage import bridge, scripts, status

NARROWEST, SHORTEST = min(width for width, _ in TIGHTEST), min(height for _, height in TIGHTEST)
SHORT = 860
"""A window shorter than this has the short status cards and header."""
MOST_GROWTH = 1.3
"""Of the lower panels, in a window larger than the usual."""
HEADER_HEIGHT, SHORT_HEADER_HEIGHT = 70, 54
WIDEST_RECAP = 752
LEAST_DESK_HEIGHT = 330
STRIP_HEIGHT, LEAST_STRIP_HEIGHT = 76, 56
LOG, TRANSPORT = Fill(0.44, least=400), Fill(0.56, least=600)


class DuelLayout(NamedTuple):
    cards: tuple[Box, Box]
    header: Box
    recap: Box
    """Under the header. It is used only while plotting, as the desk is."""
    desk: Box
    bridges: tuple[Box, Box]
    scripts: Box
    log: Box
    transport: Box

    @property
    def playback_panels(self) -> tuple[Box, ...]:
        return *self.bridges, self.scripts, self.log, self.transport

    def arena(self, top: float, lower_panel: Box) -> Box:
        """The map's room, from `top` or the foot of the cards down to a panel."""
        left, right = self.cards
        top = max(top, left.bottom)
        return Box(left.x, top, right.right - left.x, lower_panel.y - top).inset(0, Space.TIGHT)


def _between(least: float, usual: float, share: float) -> int:
    return round(least + (usual - least) * clamp(share))


@lru_cache(maxsize=2)
def lay_out_duel(window: Box) -> DuelLayout:
    page = window.trimmed(left=Space.MARGIN, top=Space.MARGIN, right=Space.MARGIN, bottom=Space.GUTTER)
    across = (window.width - NARROWEST) / (DESIGN[0] - NARROWEST)
    down = (window.height - SHORTEST) / (DESIGN[1] - SHORTEST)
    growth = clamp(min(window.width / DESIGN[0], window.height / DESIGN[1]), 1, MOST_GROWTH)
    short = window.height < SHORT

    card_width = _between(status.LEAST_WIDTH, status.WIDTH, across)
    top = page.placed(height=status.LEAST_HEIGHT if short else status.HEIGHT, down="top")
    left_card, middle, right_card = top.columns(card_width, FILL, card_width, gap=Space.MARGIN)
    header, recap = middle.rows(SHORT_HEADER_HEIGHT if short else HEADER_HEIGHT, FILL, gap=Space.TIGHT)

    desk = page.placed(height=_between(LEAST_DESK_HEIGHT, plot_desk.HEIGHT, down) * growth, down="bottom")
    deck_height = round(_between(scripts.LEAST_HEIGHT, bridge.HEIGHT, down) * growth)
    strip_height = round(_between(LEAST_STRIP_HEIGHT, STRIP_HEIGHT, down) * growth)
    _, deck, strip = page.rows(FILL, deck_height, strip_height, gap=Space.GAP)
    bridge_width = round(_between(bridge.LEAST_WIDTH, bridge.WIDTH, across) * growth)
    left_bridge, both_scripts, right_bridge = deck.columns(bridge_width, FILL, bridge_width)
    log, transport = strip.columns(LOG, TRANSPORT)
    return DuelLayout(
        cards=(left_card, right_card),
        header=header,
        recap=recap.placed(WIDEST_RECAP),
        desk=desk,
        bridges=(left_bridge, right_bridge),
        scripts=both_scripts,
        log=log,
        transport=transport,
    )
