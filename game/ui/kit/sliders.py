"""A slider: a label, its value, and a track to drag along or to step with the arrow keys."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import Vector2

from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import EDGE, MUTED, PLAYER, TEXT, WHITE, Colour

T = TypeVar("T")
HEIGHT = 54
TRACK_ROW, TRACK_INSET, TRACK = 28, 10, 4
KNOB, LIT_KNOB, DOT = 9.5, 11, 4.5
MOST_DOTS = 7


def slider(
    ui: Frame,
    key: str,
    box: Bounds,
    label: str,
    stops: Sequence[T],
    place: int,
    choose: Callable[[T], object],
    *,
    shown: str | None = None,
    colour: Colour = PLAYER,
    size: float = Type.CONTROL,
) -> None:
    """`place` is which of the `stops` it stands at."""
    box, last = Box(*box), max(1, len(stops) - 1)
    row = box.trimmed(top=box.height - TRACK_ROW)
    track = row.inset(TRACK_INSET, 0).placed(height=TRACK)

    def go(to: float) -> None:
        if (stop := round(clamp(to, 0, len(stops) - 1))) != place:
            choose(stops[stop])

    def point(pointer: Vector2, *_: object) -> None:
        go((pointer.x - track.x) / track.width * last)

    lit = ui.zone(
        key,
        row,
        lambda: go((place + 1) % len(stops)),
        click=point,
        drag=point,
        nudge=lambda step: go(place + step),
    )
    value = _in_words(stops[place]) if shown is None else shown
    _draw_words(ui, row.moved(down=-size - Space.GAP), label, value, size)
    _draw_track(ui, track, len(stops), place, colour, lit)


def _in_words(stop: object) -> str:
    return str(stop).replace("-", "−") if isinstance(stop, int) else str(stop).replace("_", " ")


def _draw_words(ui: Frame, row: Box, label: str, value: str, size: float) -> None:
    value_size, half = size + 2, row.width / 2
    ui.label(value, row.trimmed(left=half), value_size, TEXT, "heading", "right")
    taken = min(half, ui.text_width(value, value_size, "heading"))
    ui.label(label, row.trimmed(right=taken + Space.GAP), size, MUTED)


def _draw_track(ui: Frame, track: Box, stops: int, place: int, colour: Colour, lit: bool) -> None:
    pitch = track.width / max(1, stops - 1)
    knob = track.x + pitch * place
    ui.fill(track, EDGE)
    ui.fill(track.between(track.x, knob), colour)
    if stops <= MOST_DOTS:
        for stop in range(stops):
            ui.circle((track.x + pitch * stop, track.centre_y), DOT, colour if stop <= place else EDGE)
    ui.circle((knob, track.centre_y), LIT_KNOB if lit else KNOB, WHITE)
    ui.circle((knob, track.centre_y), DOT, colour)
