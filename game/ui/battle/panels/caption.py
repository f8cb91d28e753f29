"""The caption that says what matters in a fleet battle."""

from functools import partial

from game.report.caption import Caption, plain_caption
from game.ui import keys
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import link, titled_panel
from game.ui.stage.playback import Playback
from game.ui.stage.shots import FLIGHT

HEIGHT, LEAST_HEIGHT, STRIPE = 76, 60, 3
HEADLINE_TYPE = 22
FIRST_LANDING = min(FLIGHT.values())


def caption_to_show(playback: Playback) -> Caption:
    """A result comes late in its turn, so while the battle plays on it stays until the next turn's first shot lands.

    Before the first turn, it is the battle's own title.
    """
    staged, timeline, scenario = playback.staged, playback.timeline, playback.scenario
    standing = playback.paused or playback.held
    if staged.recap and not standing and playback.time < timeline.beats["apply"].start + FIRST_LANDING:
        return staged.recap
    return staged.caption_at(playback.time) or plain_caption(scenario.title, scenario.description)


def draw_caption(ui: Frame, box: Box, caption: Caption, why: Callback | None) -> None:
    ui.keep("caption", box, (caption, why), partial(_draw, ui, box, caption, why))


def _draw(ui: Frame, box: Box, caption: Caption, why: Callback | None) -> None:
    titled_panel(ui, box)
    stripe, page = box.inset(Space.MARGIN, 0).placed(height=2 * Height.ROW).columns(STRIPE, FILL)
    ui.fill(stripe.inset(0, Space.HAIR), ui.sides[caption.side])
    size = next((size for size in (Type.LARGE, Type.BODY) if ui.text_width(caption.sentence, size) <= page.width), None)
    if size or box.height < HEIGHT:
        headline, sentence = page.rows(Height.ROW, FILL, gap=Space.TIGHT)
        ui.label(caption.sentence, sentence, size or Type.LABEL, MUTED)
    else:
        headline, sentence = page.inset(0, -Space.GAP).rows(Height.ROW + Space.HAIR, FILL, gap=0)
        ui.prose(caption.sentence, sentence, Type.SMALL, MUTED)
    if why:
        left = link(ui, "Why?", keys.LOG, headline.anchor("right"), why)
        headline = headline.between(headline.x, left - Space.MARGIN)
    for words, side in caption.headline:
        if headline.width < HEADLINE_TYPE:
            break
        after = ui.label(words, headline, HEADLINE_TYPE, TEXT if side is None else ui.sides[side], "heading")
        headline = headline.between(after, headline.right)
