"""The panel in the middle of the window that an overlay is drawn on."""

from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import BACK
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import link, link_width, titled_panel


def overlay_room(ui: Frame) -> Box:
    """The most that an overlay's panel may cover."""
    return ui.whole.inset(Space.MARGIN)


def overlay_panel(ui: Frame, width: float, height: float) -> Box:
    """Of this size, or as near to it as the window allows. Returns the whole panel."""
    panel = overlay_room(ui).placed(width, height)
    titled_panel(ui, panel)
    return panel


def overlay_title(ui: Frame, row: Box, title: str, note: str, close: Callback) -> None:
    """Along the top of a large overlay, with the way out."""
    words = row.trimmed(right=link_width(ui, "Close", BACK) + Space.WIDE)
    after = ui.label(title.upper(), words, Type.TITLE, TEXT, "heading")
    ui.label(note, words.between(after + Space.MARGIN, words.right).moved(down=3), Type.LARGE, MUTED)
    link(ui, "Close", BACK, row.anchor("right"), close)
