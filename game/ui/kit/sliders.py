"""A slider: a label, its value, and a track to drag along or to step with the arrow keys."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import Vector2

from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.theme import EDGE, MUTED, PLAYER, TEXT, WHITE, Colour

T = TypeVar("T")
HEIGHT = 54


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
    size: float = 16,
) -> None:
    """`place` is which of the `stops` it stands at."""
    (x, y, width, height), last = box, max(1, len(stops) - 1)
    left, length, level = x + 10, width - 20, y + height - 14

    def go(to: float) -> None:
        if (stop := round(clamp(to, 0, len(stops) - 1))) != place:
            choose(stops[stop])

    def point(pointer: Vector2, *_: object) -> None:
        go((pointer.x - left) / length * last)

    lit = ui.zone(
        key,
        (x, level - 14, width, 28),
        lambda: go((place + 1) % len(stops)),
        click=point,
        drag=point,
        nudge=lambda step: go(place + step),
    )
    words = (
        str(stops[place]).replace("_", " ").replace("-", "−" if isinstance(stops[place], int) else "-")
        if shown is None
        else shown
    )
    ui.text(words, (x + width, level - size - 8), size + 2, TEXT, "heading", "right", width * 0.5)
    room = width - min(width * 0.5, ui.text_width(words, size + 2, "heading")) - 10
    ui.text(label, (x, level - size - 8), size, MUTED, room=room)
    ui.fill((left, level - 2, length, 4), EDGE)
    ui.fill((left, level - 2, length * place / last, 4), colour)
    for stop in range(len(stops)) if len(stops) <= 7 else ():
        ui.circle((left + length * stop / last, level), 4.5, colour if stop <= place else EDGE)
    ui.circle((left + length * place / last, level), 11 if lit else 9.5, WHITE)
    ui.circle((left + length * place / last, level), 4.5, colour)
