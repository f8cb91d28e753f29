"""Where each part of a fleet battle's screen goes, in a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.battle.desk import plot_desk, squadron_strip
from game.ui.battle.panels import caption, ship_report
from game.ui.kit.layout import FILL, Box, Down, Fill
from game.ui.kit.metrics import Height, Space
from game.ui.stage import bridge

LIST_WIDTH = 272
TITLE, SHORT_TITLE = 84, 52
FOOT, SHORT_FOOT = 64, 56
"""The height of the transport, and of the desk when there are no order cards."""
SHORT_WINDOW = 860
LEAST_DESK, LEAST_BRIDGE, LEAST_CAPTION = 330, 220, 840
LEAST_MAP = 480
"""Rather than leave the map narrower, a ship's report and its bridge take turns."""
MAP_TO_DESK = 1.1


class ShipPanels(NamedTuple):
    report: Box | None = None
    bridge: Box | None = None
    tabs: Box | None = None
    """With tabs, the report and the bridge have the same box, and only one is shown."""


class FleetLayout(NamedTuple):
    title: Box
    squadrons: Box
    """For the list, and the legend beneath it."""
    arena: Box
    """The part of the map that the battle and its labels keep to."""
    bar: Box
    """Under the map: the squadron's strip while plotting, and otherwise the caption."""
    foot: Box
    """The desk while plotting, and otherwise the transport."""
    ship: ShipPanels


@lru_cache(maxsize=4)
def lay_out(window: Box, *, plotting: bool, cards: bool, report: bool, with_bridge: bool) -> FleetLayout:
    """A bridge that is shown without its ship's report lies over a corner of the arena."""
    short = window.height < SHORT_WINDOW
    page = window.trimmed(left=Space.MARGIN, right=Space.MARGIN, bottom=Space.GUTTER)
    title, page = page.rows(SHORT_TITLE if short else TITLE, FILL, gap=0)
    if cards:
        body, foot = page.rows(Fill(MAP_TO_DESK), Fill(least=LEAST_DESK, most=plot_desk.HEIGHT), gap=Space.GAP)
    else:
        body, foot = page.rows(FILL, SHORT_FOOT if short else FOOT, gap=Space.GAP)
    squadrons, beside_list = body.columns(LIST_WIDTH, FILL)
    arena, bar = beside_list.rows(FILL, squadron_strip.HEIGHT if plotting else caption.HEIGHT, gap=Space.GAP)

    room_for_ship = arena
    short_caption = bar.trimmed(right=bridge.WIDTH + Space.GUTTER)
    if not plotting and (report or with_bridge) and short_caption.width >= LEAST_CAPTION:
        room_for_ship, bar = beside_list, short_caption
    ship = _ship_panels(room_for_ship, report, with_bridge, "top" if plotting else "bottom")
    if ship.report:
        arena = arena.between(arena.x, ship.report.x - Space.GUTTER)
    if not short:
        arena = arena.trimmed(top=-Space.GUTTER)
    return FleetLayout(title, squadrons, arena, bar, foot, ship)


def _ship_panels(room: Box, report: bool, with_bridge: bool, down: Down) -> ShipPanels:
    """Against the right edge: one above the other, or else side by side, or else one at a time."""
    column = room.placed(bridge.WIDTH, across="right")
    if not (report and with_bridge):
        return ShipPanels(
            report=column.placed(height=ship_report.HEIGHT, down=down) if report else None,
            bridge=column.placed(height=bridge.HEIGHT, down=down) if with_bridge else None,
        )
    if room.height >= ship_report.HEIGHT + Space.GAP + LEAST_BRIDGE:
        both = column.placed(height=ship_report.HEIGHT + Space.GAP + bridge.HEIGHT, down=down)
        return ShipPanels(*both.rows(ship_report.HEIGHT, FILL, gap=Space.GAP))
    row = room.placed(height=bridge.HEIGHT, down=down)
    left_over, first, second = row.columns(FILL, ship_report.WIDTH, bridge.WIDTH, gap=Space.GAP)
    if left_over.width >= LEAST_MAP:
        return ShipPanels(first, second)
    tabs, panel = column.rows(Height.ROW, Fill(most=bridge.HEIGHT), gap=Space.TIGHT)
    return ShipPanels(panel, panel, tabs)
