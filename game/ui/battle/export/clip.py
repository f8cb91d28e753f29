"""Which part of a battle to export, and how it is to look."""

from typing import NamedTuple


class Clip(NamedTuple):
    turns: range | None = None
    """`None` is the whole battle."""
    room: bool = False
    size: tuple[int, int] | None = None
    speed: float = 1
