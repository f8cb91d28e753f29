"""One large caption, written straight on the darkened picture."""

import numpy as np
import pygame

from game.report.caption import Caption
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import OPAQUE
from game.ui.kit.pixels import to_surface
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import MUTED, TEXT, mix

HEIGHT, STRIPE, HEADLINE_ROW = 84, 5, 50
HEADLINE_TYPES, SENTENCE_TYPES = (44, 38, 33, 28, 24), (23, 21, 19)
DARKEST = 0.2


@sprite
def _shade(width: int, height: int, downward: bool) -> pygame.Surface:
    share = np.clip(np.linspace(0, 1.7, height), 0, 1)
    light = OPAQUE * (1 - (1 - DARKEST) * share * share * (3 - 2 * share))
    column = np.repeat(light[None, :: 1 if downward else -1, None], 3, axis=2).astype(np.float32)
    return pygame.transform.scale(to_surface(column), (width, height))


def darken(ui: Frame, top: float, bottom: float) -> None:
    """So far in from each edge, so that words read over whatever flies there."""
    (width, height), multiply = ui.surface.size, pygame.BLEND_RGB_MULT
    ui.surface.blit(_shade(width, ui.px(top), False), (0, 0), special_flags=multiply)
    ui.surface.blit(_shade(width, ui.px(bottom), True), (0, height - ui.px(bottom)), special_flags=multiply)


def draw_headline(ui: Frame, box: Box, caption: Caption) -> None:
    """Long words get smaller type, and then a second line."""
    stripe, page = box.columns(STRIPE, FILL, gap=Space.MARGIN)
    ui.fill(stripe.inset(0, Space.TIGHT), ui.sides[caption.side] if caption.squadrons else TEXT)
    room, ink = page.width - Space.GAP, mix(TEXT, MUTED, 0.3)
    small = next((size for size in SENTENCE_TYPES if ui.text_width(caption.sentence, size) <= room), None)
    if small is None:
        page = page.trimmed(top=-Space.WIDE)
    headline, sentence = page.rows(HEADLINE_ROW, FILL, gap=0) if caption.sentence else (page, page)
    size = next((n for n in HEADLINE_TYPES if ui.text_width(caption.title, n, "heading") <= room), HEADLINE_TYPES[-1])
    for words, side in caption.headline:
        if headline.width > size:
            after = ui.label(words, headline, size, TEXT if side is None else ui.sides[side], "heading")
            headline = headline.between(after, headline.right)
    if small is None:
        ui.prose(caption.sentence, sentence, Type.LEAD, ink)
    elif caption.sentence:
        ui.label(caption.sentence, sentence, small, ink)
