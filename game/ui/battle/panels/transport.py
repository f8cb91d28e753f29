"""Playback controls, with the scrubber between them and any extra buttons."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.ui import keys
from game.ui.battle.panels.scrubber import draw_scrubber
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import LEFT, RIGHT, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import TEXT
from game.ui.kit.widgets import button, keycap_width, says, titled_panel
from game.ui.preferences import SPEEDS
from game.ui.stage.playback import Playback

Extra = tuple[str, InputAction, Callback]
"""A button at the right-hand end: its words, its key and what it does."""

STEPS_WIDTH, SPEED_WIDTH = 148, 36
EXTRA_PADDING = 30
LEAST_SCRUBBER = 180
"""Rather than leave it less, the speeds share one button."""


class _Parts(NamedTuple):
    steps: Box
    speeds: Box
    scrubber: Box
    extras: list[Box]


def draw_transport(
    ui: Frame, box: Box, playback: Playback, watched: int | None = None, extras: tuple[Extra, ...] | None = None
) -> None:
    """Fits any box from 600 by 48. With None for `extras`, as when exporting, it shows only the scrubber."""
    if extras is None:
        ui.keep("transport", box, None, partial(titled_panel, ui, box))
        draw_scrubber(ui, box.inset(Space.MARGIN, 0), playback)
        return
    widths = [ui.text_width(words, Type.SMALL, "strong") + keycap_width(ui, hotkey) for words, hotkey, _ in extras]
    parts = _cut_up(box, tuple(widths))

    def draw_buttons() -> None:
        titled_panel(ui, box)
        _draw_steps(ui, parts.steps, playback, watched)
        _draw_speeds(ui, parts.speeds, playback)
        for cell, (words, hotkey, press) in zip(parts.extras, extras, strict=True):
            button(ui, words.lower(), cell, words, press, size=Type.SMALL, hotkey=hotkey)

    ui.keep("transport", box, (playback, playback.paused, playback.speed, watched, extras), draw_buttons)
    draw_scrubber(ui, parts.scrubber, playback)


@lru_cache(maxsize=4)
def _cut_up(box: Box, extra_widths: tuple[float, ...]) -> _Parts:
    row = box.inset(Space.MARGIN, 0).placed(height=Height.SMALL_BUTTON)
    rest, *extra_cells = row.columns(FILL, *(width + EXTRA_PADDING for width in extra_widths), gap=Space.GAP)
    every_speed = len(SPEEDS) * (SPEED_WIDTH + Space.TIGHT) - Space.TIGHT
    steps, speeds, scrubber = rest.columns(STEPS_WIDTH, every_speed, FILL, gap=Space.MARGIN)
    if scrubber.width < LEAST_SCRUBBER:
        steps, speeds, scrubber = rest.columns(STEPS_WIDTH, SPEED_WIDTH, FILL, gap=Space.GAP)
    return _Parts(steps, speeds, box.between(scrubber.x, scrubber.right), extra_cells)


def _draw_steps(ui: Frame, box: Box, playback: Playback, watched: int | None) -> None:
    toggle = "play" if playback.paused else "pause"
    buttons: list[tuple[str, str, Callback, str]] = [
        ("back", "back", partial(playback.step_back, watched), f"Step back: {LEFT.cap}"),
        ("pause", toggle, playback.toggle_pause, f"{toggle.title()}: {keys.PAUSE.cap}"),
        ("step", "step", partial(playback.step, watched), f"Step to the next beat or shot: {RIGHT.cap}"),
        ("skip", "skip", playback.skip, f"Skip to the end of the turn: {keys.SKIP_TURN.cap}"),
    ]
    for cell, (key, symbol, press, words) in zip(box.equal_columns(len(buttons), Space.TIGHT), buttons, strict=True):
        button(ui, key, cell, "", press, chosen=key == "pause", symbol=symbol, tip=says(words))


def _speed_words(speed: float) -> str:
    return "½×" if speed < 1 else f"{speed:g}×"


def _draw_speeds(ui: Frame, box: Box, playback: Playback) -> None:
    if box.width <= SPEED_WIDTH:
        faster = next((speed for speed in SPEEDS if speed > playback.speed), SPEEDS[0])
        press = partial(setattr, playback, "speed", faster)
        tip = says(f"Change speed: {keys.NUMBERS[0].cap} to {keys.NUMBERS[len(SPEEDS) - 1].cap}")
        button(ui, "speed", box, _speed_words(playback.speed), press, size=Type.SMALL, tip=tip)
        return
    for cell, speed, hotkey in zip(box.equal_columns(len(SPEEDS), Space.TIGHT), SPEEDS, keys.NUMBERS, strict=False):
        words = _speed_words(speed)
        press = partial(setattr, playback, "speed", speed)
        tip = says(f"Speed {words}: {hotkey.cap}")
        chosen = speed == playback.speed
        button(ui, f"speed {speed:g}", cell, words, press, chosen=chosen, colour=TEXT, size=Type.SMALL, tip=tip)
