"""A headline and a sentence about a turn."""

from typing import Literal, NamedTuple

Run = tuple[str, int | None]
"""Some of a headline's words, and the side whose colour they take."""
Moment = Literal["orders", "fire", "losses", "blast", "moves", "news"]
"""The point of a turn at which a caption comes true."""


class Caption(NamedTuple):
    kind: str
    headline: tuple[Run, ...]
    sentence: str
    side: int = 0
    squadrons: tuple[int, ...] = ()
    """All that must be in the picture, its subject first. With none, it is about the whole battle."""
    units: tuple[int, ...] = ()
    """The particular ships that it is about."""
    label: tuple[int, str] | None = None
    """A unit to point at, and the sum to show there."""
    moment: Moment = "orders"

    @property
    def title(self) -> str:
        """The headline, without its colours."""
        return "".join(words for words, _ in self.headline)


def plain_caption(title: str, sentence: str) -> Caption:
    """Someone's own words, about the whole battle."""
    return Caption("plain", ((title, None),), sentence)
