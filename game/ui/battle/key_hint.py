"""One line of the presenter's keys, which shows when the pointer moves and then fades."""

from collections.abc import Sequence

from pygame import Surface

from game.ui.kit import fonts
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ramp, stepped
from game.ui.kit.input import InputAction
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import OPAQUE, blank
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import MUTED, SPACE, TEXT

Hints = Sequence[tuple[Sequence[InputAction], str]]
SHOWN, FADING, FADE_STEPS = 2.4, 0.6, 12


def draw_key_hint(ui: Frame, hints: Hints, still_for: float) -> None:
    """Along the foot of the window. `still_for` is the seconds since the pointer moved."""
    opacity = stepped(1 - ramp(still_for, SHOWN, FADING), FADE_STEPS)
    if not opacity:
        return
    parts = tuple((" ".join(action.cap for action in actions), words) for actions, words in hints)
    strip = _strip(parts, ui.surface.width, ui.scale, opacity)
    ui.write(strip, 0, ui.surface.height - strip.height, " ".join(" ".join(part) for part in parts))


@sprite
def _strip(parts: tuple[tuple[str, str], ...], width: int, scale: float, opacity: float) -> Surface:
    """What does not fit is left off the end."""
    strip, size = blank((width, round(Height.ROW * scale))), round(Type.BODY * scale)
    strip.fill(SPACE)
    pieces: list[tuple[Surface, float]] = []
    used = 0.0
    for caps, words in parts:
        key, does = fonts.rendered(caps, "strong", size, TEXT), fonts.rendered(words, "body", size, MUTED)
        start = used + Space.WIDE * scale * bool(pieces)
        after_key = start + key.width + Space.GAP * scale
        if after_key + does.width <= width - Space.MARGIN * scale:
            pieces += [(key, start), (does, after_key)]
            used = after_key + does.width
    for image, left in pieces:
        strip.blit(image, (round((width - used) / 2 + left), (strip.height - image.height) // 2))
    strip.set_alpha(round(OPAQUE * opacity))
    return strip
