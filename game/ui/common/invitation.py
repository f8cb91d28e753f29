"""How to join: the QR code, the address and the four letters."""

from typing import NamedTuple

import pygame

from game.table.door import Door
from game.table.qr import QUIET, matrix
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BLACK, MUTED, PANEL, PLAYER, TEXT, WHITE, mix
from game.ui.kit.type_size import size_that_fits

ADDRESS_ROW, ADDRESS_TYPE = 52, 44
TILE, TILE_ROW, LETTER_TYPE, THEN = 72, 78, 62, 84
BENEATH_QR = Height.SMALL_BUTTON + ADDRESS_ROW + TILE_ROW + Space.GAP


class Invitation(NamedTuple):
    url: str
    address: str
    """As a person types it."""
    code: str


def invitation_to(door: Door) -> Invitation:
    return Invitation(door.url, door.typed_address, door.code)


@sprite
def _qr_sprite(url: str, pixels: int) -> pygame.Surface:
    """Every module is the same whole number of pixels."""
    rows = matrix(url)
    module = max(1, pixels // (len(rows) + 2 * QUIET))
    image, margin = pygame.Surface((pixels, pixels)), (pixels - module * len(rows)) // 2
    image.fill(WHITE)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                image.fill(BLACK, (margin + x * module, margin + y * module, module, module))
    return image


def draw_qr(ui: Frame, box: Box, url: str) -> None:
    """As large as the box allows."""
    ui.stamp(_qr_sprite(url, ui.px(min(box.width, box.height))), box.centre)


def draw_invitation(ui: Frame, box: Box, invitation: Invitation) -> None:
    whole = box.placed(height=box.width + BENEATH_QR)
    qr, advice, address, _, code = whole.rows(FILL, Height.SMALL_BUTTON, ADDRESS_ROW, Space.GAP, TILE_ROW, gap=0)
    draw_qr(ui, qr, invitation.url)
    ui.label("Scan it, or type this in a browser:", advice.moved(down=4), Type.HEADING, MUTED, align="centre")
    size = size_that_fits(ui, [invitation.address], address.width, ADDRESS_TYPE, "heading")
    ui.label(invitation.address, address, size, TEXT, "heading", "centre")
    widths = THEN, *[TILE] * len(invitation.code)
    then, *tiles = code.placed(sum(widths) + Space.GAP * len(invitation.code)).columns(*widths, gap=Space.GAP)
    for words, row in zip(("then", "the code"), then.placed(height=2 * Height.ROW).equal_rows(2, 0), strict=True):
        ui.label(words, row, Type.HEADING, MUTED)
    for letter, tile in zip(invitation.code, tiles, strict=True):
        ui.box(tile, mix(PANEL, PLAYER, 0.16), PLAYER)
        ui.text(letter, tile.centre, LETTER_TYPE, PLAYER, "heading", "centre")


def draw_join_line(ui: Frame, row: Box, invitation: Invitation, locked: bool, what: str = "table") -> float:
    """At the right-hand end of the row. With little room, the code alone. Returns its left edge."""
    spans = [("Join at ", MUTED), (invitation.address, TEXT), (" · code ", MUTED), (invitation.code, PLAYER)]
    if ui.spans_width(spans, Type.LEAD, "strong") > row.width:
        spans = [("Code ", MUTED), spans[-1]]
    if locked:
        spans = [(f"The {what} is locked", MUTED)]
    ui.spans(spans, row.anchor("right"), Type.LEAD, "strong", "right")
    return row.right - ui.spans_width(spans, Type.LEAD, "strong")
