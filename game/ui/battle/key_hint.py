"""One line of the presenter's keys, which shows when the pointer moves and then fades."""

from collections.abc import Sequence

from pygame import Surface

from game.ui.kit import fonts
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ramp, stepped
from game.ui.kit.input import InputAction
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import OPAQUE, rounded_box
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import EDGE, MUTED, SPACE, TEXT

Hints = Sequence[tuple[Sequence[InputAction], str]]
SHOWN, FADING, FADE_STEPS = 2.4, 0.6, 12


def draw_key_hint(ui: Frame, hints: Hints, still_for: float, bottom: float) -> None:
    """In the middle, down to `bottom`. `still_for` is the seconds since the pointer moved."""
    opacity = stepped(1 - ramp(still_for, SHOWN, FADING), FADE_STEPS)
    if not opacity:
        return
    parts = tuple((" ".join(action.cap for action in actions), words) for actions, words in hints)
    strip = _strip(parts, ui.surface.width, ui.scale, opacity)
    left, top = (ui.surface.width - strip.width) // 2, ui.px(bottom) - strip.height
    ui.write(strip, left, top, " ".join(" ".join(part) for part in parts))


@sprite
def _strip(parts: tuple[tuple[str, str], ...], widest: int, scale: float, opacity: float) -> Surface:
    """What does not fit is left out."""
    size, height, margin = round(Type.BODY * scale), round(Height.ROW * scale), Space.MARGIN * scale
    pieces: list[tuple[Surface, float]] = []
    left = margin
    for caps, words in parts:
        key, does = fonts.rendered(caps, "strong", size, TEXT), fonts.rendered(words, "body", size, MUTED)
        after_key = left + key.width + Space.GAP * scale
        if after_key + does.width + margin <= widest:
            pieces += [(key, left), (does, after_key)]
            left = after_key + does.width + margin
    strip = rounded_box((round(left), height), SPACE, EDGE, height // 2, 1, OPAQUE).copy()
    for image, left in pieces:
        strip.blit(image, (round(left), (height - image.height) // 2))
    strip.set_alpha(round(OPAQUE * opacity))
    return strip
