"""A deed, and what it unlocks."""

from game.campaign.content.campaign import Sections
from game.campaign.deeds import unlocked_by
from game.text import listed
from game.ui.common.badges import badge
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import BRASS, EDGE, FAINT, GOLD, MUTED, PANEL, TEXT, dim, mix
from game.ui.kit.type_size import size_that_fits

HEIGHT, SIGN = 72, 22


def draw_deed(ui: Frame, box: Box, book: Sections, key: str, done: bool) -> None:
    deed, unlocks = book.deeds[key], listed(unlocked_by(book, key))
    ui.panel(box, mix(PANEL, BRASS, 0.5) if done else PANEL, dim(GOLD, 0.7) if done else EDGE)
    sign, words = box.inset(Space.GUTTER, Space.TIGHT).columns(2 * SIGN, FILL)
    badge(ui, sign.centre, "star" if done else "lock", GOLD if done else FAINT, SIGN)
    name, text, prize = words.placed(height=HEIGHT - Space.GAP).rows(FILL, FILL, FILL if unlocks else 0, gap=0)
    ui.label(deed.name.upper(), name, Type.LARGE, GOLD if done else TEXT, "heading")
    ui.label(deed.text, text, size_that_fits(ui, [deed.text], text.width, Type.BODY), TEXT if done else MUTED)
    if unlocks:
        ink = GOLD if done else MUTED
        ui.label(f"{'Unlocked' if done else 'Unlocks'}: {unlocks}", prize, Type.SMALL, ink, "strong")
