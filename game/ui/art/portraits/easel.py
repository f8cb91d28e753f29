"""Portraits are drawn on a thread, in a few sizes, and the latest are kept."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from pygame import Surface

from game.ui.art.portraits.bust import Face, bust

SIZES = 64, 96, 128, 192, 256, 384, 512, 768
MOST_PIXELS, MOST_WAITING = 6_000_000, 32


class Sitting(NamedTuple):
    face: Face
    size: int
    close: bool


def sitting_for(face: Face, pixels: int, close: bool) -> Sitting:
    return Sitting(face, next((size for size in SIZES if size >= pixels), SIZES[-1]), close)


class Easel:
    def __init__(self) -> None:
        self.patient = False
        """Whether to wait for each picture, as a screenshot must."""
        self._worker = ThreadPoolExecutor(1, "portraits")
        self._pictures: dict[Sitting, Future[Surface]] = {}
        """The one that was asked for last comes last."""

    def order(self, sitting: Sitting) -> Future[Surface]:
        if not (picture := self._pictures.pop(sitting, None)):
            self._make_room()
            picture = self._worker.submit(bust, *sitting)
        self._pictures[sitting] = picture
        return picture

    def picture(self, sitting: Sitting) -> Surface | None:
        """`None` until it is ready."""
        picture = self.order(sitting)
        return picture.result() if self.patient or picture.done() else None

    def likeness(self, sitting: Sitting) -> Surface | None:
        """The nearest finished picture of the same person."""
        face = sitting.face
        drawn = [
            each
            for each, picture in self._pictures.items()
            if (each.face.seed, each.face.faction) == (face.seed, face.faction) and picture.done()
        ]
        drawn.sort(key=lambda each: (each.close == sitting.close, each.face == face, each.size))
        return self._pictures[drawn[-1]].result() if drawn else None

    def _make_room(self) -> None:
        waiting = [each for each, picture in self._pictures.items() if not picture.done()]
        for each in waiting[:-MOST_WAITING]:
            self._pictures.pop(each).cancel()
        while sum(each.size**2 for each in self._pictures) > MOST_PIXELS:
            self._pictures.pop(next(iter(self._pictures))).cancel()


easel = Easel()
