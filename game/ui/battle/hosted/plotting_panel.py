"""Between the bridges while captains plot: each script face down, and the code for latecomers."""

import math

from game.rules.battle import Board
from game.rules.terms import other_side
from game.text import counted
from game.ui.art.cards import back_sprite
from game.ui.battle.hosted.company import Company
from game.ui.common.invitation import Invitation, draw_qr
from game.ui.kit.controls import Frame
from game.ui.kit.easing import stepped
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PANEL, PLAYER, RIGHT, TEXT, mix
from game.ui.kit.type_size import size_that_fits

QR, CARD, CARD_HEIGHT, BOB, BOB_RATE, CARD_LAG, GLOW_STEPS = 164, 62, 88, 5, 2.6, 0.9, 6


def draw_plotting(ui: Frame, panel: Box, board: Board, company: Company, invitation: Invitation) -> None:
    ui.panel(panel)
    locked = company.overview.options.locked
    first, middle, second = panel.inset(Space.GUTTER).columns(FILL, 0 if locked else QR, FILL)
    for side, box in enumerate((first, second)):
        _draw_script(ui, box, board, side, company)
    if not locked:
        qr, code = middle.placed(height=QR + Height.SMALL_BUTTON).rows(QR, FILL, gap=Space.TIGHT)
        draw_qr(ui, qr, invitation.url)
        ui.spans([("JOIN  ", MUTED), (invitation.code, PLAYER)], code.centre, Type.HEADING, "heading", "centre")


def _draw_script(ui: Frame, box: Box, board: Board, side: int, company: Company) -> None:
    captain, colour = company.sitters.get(side, {}).get(0), ui.sides[side]
    to_play = board.squadrons[side].orders_left
    plotting = bool(captain and captain.awaited and not to_play)
    name, cards, state = box.rows(Height.BUTTON, FILL, Height.BUTTON, gap=0)
    who = captain.name if captain else "The computer"
    ui.label(who, name, size_that_fits(ui, [who], name.width, Type.TITLE, "heading"), colour, "heading", "centre")
    count = to_play or board.script_length(side, other_side(side))
    row = cards.placed(count * (CARD + Space.TIGHT), CARD_HEIGHT)
    for place, card in enumerate(row.columns(*[Fill(most=CARD)] * count, gap=Space.TIGHT)):
        wave = math.sin(ui.clock * BOB_RATE - place * CARD_LAG) if plotting else 0
        card = card.moved(down=-BOB * wave)
        ui.stamp(back_sprite(int(card.width), int(card.height), colour, ui.scale), card.centre)
        if plotting:
            ink = mix(PANEL, colour, 0.7 + 0.3 * stepped(wave, GLOW_STEPS))
            ui.label("?", card, Type.TITLE, ink, "heading", "centre")
        else:
            icon(ui, "tick", card.centre, colour)
    if plotting:
        ui.label(f"is plotting {counted(count, 'order')}", state, Type.LEAD, TEXT, "strong", "centre")
    elif to_play:
        ui.label(f"has {counted(to_play, 'order')} to play", state, Type.LEAD, MUTED, "strong", "centre")
    else:
        ui.label("is ready", state, Type.LEAD, RIGHT, "strong", "centre")
