"""What a table's lobby and a class's share: the way in, what to check when nobody comes, and the QR code again."""

from dataclasses import dataclass

from game.table.door import Door
from game.ui import keys
from game.ui.common.invitation import BENEATH_QR, draw_invitation, invitation_to
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import ramp, stepped
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_panel, overlay_room, overlay_title
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import GOLD, MUTED, TEXT
from game.ui.kit.widgets import badge, button, link

HELP_AFTER = 30
"""Seconds with nobody there, after which a lobby says what to check."""
TITLE_TYPE, WIDEST_PAGE, INVITATION_SHARE, STAR_DRIFT, NETWORK, CHECKS_HEIGHT = 44, 1560, 0.385, 40, 300, 128
GREETED, FADING, FADE_STEPS = 1.2, 0.8, 6
"""Seconds for which a newcomer's name is lit, and over which it fades."""
LONG_AGO = -GREETED - FADING
JOIN = "Join on your phone"
CHECKS = (
    ("The same Wi-Fi", "Each phone must be on this computer's network, and not on mobile data or a VPN."),
    ("No guest network", "Guest, hotel and school Wi-Fi often keep devices apart. A phone's hotspot does not."),
    ("The firewall", "Let Rangeband, or Python, accept connections on private networks."),
)


def greeting_light(age: float) -> float:
    return stepped(1 - ramp(age, GREETED, FADING), FADE_STEPS)


def network_key(door: Door) -> Actions:
    return {keys.NEXT_NETWORK: door.next_address} if len(door.addresses) > 1 else {}


def draw_doorway(ui: Frame, door: Door, title: str, leave: Callback) -> Box:
    """A lobby's title, and its left-hand panel. Returns the room that is beside that."""
    row, body = ui.whole.placed(WIDEST_PAGE).inset(Space.GUTTER).rows(Height.SCREEN_TITLE, FILL, gap=Space.GAP)
    width = min(body.width * INVITATION_SHARE, body.height - BENEATH_QR + Space.LOOSE)
    joining, rest = body.columns(width, FILL, gap=Space.GAP)
    ui.panel(joining)
    _draw_way_in(ui, joining.inset(Space.MARGIN, Space.GUTTER), door)
    after = ui.label(title.upper(), row.trimmed(left=Space.TIGHT), TITLE_TYPE, TEXT, "heading")
    before = link(ui, "Leave", BACK, row.anchor("right"), leave)
    note = row.between(after + Space.MARGIN, before - Space.MARGIN).moved(down=Space.TIGHT)
    if notice := door.notice:
        ui.label(notice, note, Type.LEAD, GOLD)
    else:
        ui.label("Same Wi-Fi. Nothing to install.", note, Type.HEADING, MUTED)
    return rest


def _draw_way_in(ui: Frame, box: Box, door: Door) -> None:
    several = len(door.addresses) > 1
    code, network = box.rows(FILL, Height.SMALL_BUTTON * several, gap=Space.GAP)
    draw_invitation(ui, code, invitation_to(door))
    if several:
        words = f"Network: {door.network}"
        button(ui, "network", network.placed(NETWORK), words, door.next_address, hotkey=keys.NEXT_NETWORK)


def draw_checks(ui: Frame, box: Box, other_addresses: bool) -> None:
    ui.panel(box, edge=GOLD)
    title, room = box.inset(Space.GUTTER, Space.GAP).rows(Height.ROW, FILL, gap=Space.HAIR)
    after = ui.label("NOBODY YET? CHECK THESE", title, Type.LARGE, GOLD, "heading")
    if other_addresses:
        rest = title.between(after + Space.GUTTER, title.right)
        ui.label("This computer has other addresses too: try the next network.", rest, colour=MUTED, align="right")
    for number, ((name, words), cell) in enumerate(zip(CHECKS, room.equal_columns(len(CHECKS)), strict=True), 1):
        head, rest = cell.rows(Height.ROW, FILL, gap=0)
        mark, head = head.columns(Height.LINE, FILL, gap=Space.GAP)
        badge(ui, str(number), mark.centre, GOLD)
        ui.label(name, head, Type.LEAD, TEXT, "strong")
        ui.prose(words, rest, Type.BODY, MUTED)


@dataclass
class CodeOverlay(Overlay):
    door: Door
    close: Callback

    def actions(self) -> Actions:
        closing = CONFIRM, keys.SHOW_CODE, keys.FORWARD, keys.BACKWARD
        return {**dict.fromkeys(closing, self.close), **network_key(self.door)}

    def draw(self, ui: Frame) -> None:
        ui.modal()
        room = overlay_room(ui)
        panel = overlay_panel(ui, room.height - BENEATH_QR, room.height).inset(Space.WIDE, Space.MARGIN)
        title, way_in = panel.rows(Height.BUTTON, FILL)
        overlay_title(ui, title, JOIN, "", self.close)
        _draw_way_in(ui, way_in, self.door)
