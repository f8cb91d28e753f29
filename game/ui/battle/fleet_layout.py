"""Where each part of a fleet battle's screen goes, in a window of any size. The map lies under all of it."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.battle.desk import slim_desk, tools
from game.ui.battle.panels import caption, objectives, ship_report
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space
from game.ui.stage import bridge

LIST_WIDTH, TITLE = 272, 78
TRANSPORT_WIDTH, TRANSPORT_HEIGHT, LEAST_CAPTION = 790, 48, 720
"""With less room than this beside the transport, the caption goes above it."""
LEAST_BRIDGE = 220
LEAST_MAP = 480
"""Rather than leave the map narrower, a ship's report and its bridge take turns."""


class ShipPanels(NamedTuple):
    report: Box | None = None
    bridge: Box | None = None
    tabs: Box | None = None
    """With tabs, the report and the bridge have the same box, and only one is shown."""


class FleetLayout(NamedTuple):
    title: Box
    objectives: Box
    squadrons: Box
    """For the list and the legend, while they are open."""
    arena: Box
    """The part of the map that the battle and its labels keep to. The title and the objectives lie over it."""
    bar: Box
    """The tools while plotting, and otherwise the caption."""
    foot: Box
    """The desk while plotting, and otherwise the transport."""
    ship: ShipPanels


def page_of(window: Box) -> Box:
    return window.trimmed(left=Space.MARGIN, top=Space.GUTTER, right=Space.MARGIN, bottom=Space.GUTTER)


@lru_cache(maxsize=4)
def lay_out(
    window: Box, *, plotting: bool, goals: float, listing: bool, report: bool, with_bridge: bool
) -> FleetLayout:
    """`goals` is the height of the objectives. A bridge without its ship's report lies over a corner of the arena."""
    page = page_of(window)
    arena, bar, foot = _cut_off_foot(page, plotting)
    title, corner = arena.columns(FILL, objectives.WIDTH, gap=Space.WIDE)
    title, corner = title.placed(height=TITLE - page.y, down="top"), corner.placed(height=goals, down="top")
    squadrons = arena.trimmed(top=title.height + Space.GAP).placed(LIST_WIDTH, across="left")
    if listing:
        arena = arena.trimmed(left=LIST_WIDTH + Space.GUTTER)
    ship = _ship_panels(arena.trimmed(top=goals + Space.GAP), report, with_bridge)
    if ship.report:
        arena = arena.between(arena.x, ship.report.x - Space.GUTTER)
    return FleetLayout(title, corner, squadrons, arena, bar, foot, ship)


def _cut_off_foot(page: Box, plotting: bool) -> list[Box]:
    if plotting:
        return page.rows(FILL, tools.HEIGHT, slim_desk.HEIGHT, gap=Space.TIGHT)
    if page.width < TRANSPORT_WIDTH + LEAST_CAPTION:
        return page.rows(FILL, caption.LEAST_HEIGHT, TRANSPORT_HEIGHT, gap=Space.TIGHT)
    arena, foot = page.rows(FILL, caption.HEIGHT, gap=Space.TIGHT)
    return [arena, *foot.columns(FILL, TRANSPORT_WIDTH, gap=Space.GAP)]


def _ship_panels(room: Box, report: bool, with_bridge: bool) -> ShipPanels:
    """At the bottom right: one above the other, or else side by side, or else one at a time."""
    column = room.placed(bridge.WIDTH, across="right")
    if not (report and with_bridge):
        return ShipPanels(
            report=column.placed(height=ship_report.HEIGHT, down="bottom") if report else None,
            bridge=column.placed(height=bridge.HEIGHT, down="bottom") if with_bridge else None,
        )
    if room.height >= ship_report.HEIGHT + Space.GAP + LEAST_BRIDGE:
        both = column.placed(height=ship_report.HEIGHT + Space.GAP + bridge.HEIGHT, down="bottom")
        return ShipPanels(*both.rows(ship_report.HEIGHT, FILL, gap=Space.GAP))
    row = room.placed(height=bridge.HEIGHT, down="bottom")
    left_over, first, second = row.columns(FILL, ship_report.WIDTH, bridge.WIDTH, gap=Space.GAP)
    if left_over.width >= LEAST_MAP:
        return ShipPanels(first, second)
    tabs, panel = column.rows(Height.ROW, Fill(most=bridge.HEIGHT), gap=Space.TIGHT)
    return ShipPanels(panel, panel, tabs)
