"""Asking for a whole number."""

from collections.abc import Callable

from game.content.fields import counted_in
from game.ui.kit.navigator import Overlays
from game.ui.kit.prompt import Prompt


def ask_number(
    window: Overlays, title: str, now: int | None, span: tuple[int, int], accept: Callable[[int], object]
) -> None:
    def take(typed: str) -> None:
        accept(counted_in(title, typed.replace(",", ""), *span))

    window.open(Prompt(window, title, "" if now is None else str(now), take))
