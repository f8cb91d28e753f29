"""Labels that are slow to place, noted once and written again in later frames."""

from collections.abc import Callable, Sequence

from pygame import FRect, Surface

from game.ui.kit.controls import Controls, Frame
from game.ui.stage.map.room import Room


class _Notes(Frame):
    """Stands in for a frame. It takes only words and zones."""

    def __init__(self, ui: Frame) -> None:
        super().__init__(ui.surface, Controls())
        self.magnify_like(ui)
        self.sides, self.words = ui.sides, list[tuple[Surface, int, int, str]]()

    def write(self, image: Surface, left: int, top: int, words: str) -> None:
        self.words.append((image, left, top, words))


class KeptLabels:
    def __init__(self) -> None:
        self._state: object = None
        self._notes: _Notes | None = None
        self._boxes: list[FRect] = []

    def write(
        self, ui: Frame, area: FRect, state: object, place: Callable[[Room], None], taken: Sequence[FRect] = ()
    ) -> list[FRect]:
        """They are placed afresh when `state` changes, or one is in the way of what is `taken`. Returns their boxes."""
        state = state, ui.whole, ui.scale, ui.sides, tuple(area)
        if not self._notes or state != self._state or any(box.collidelist(taken) >= 0 for box in self._boxes):
            self._state, self._notes = state, _Notes(ui)
            room = Room(self._notes, area, taken)
            place(room)
            self._boxes = room.taken[len(taken) :]
        for words in self._notes.words:
            ui.write(*words)
        ui.controls.zones += self._notes.controls.zones
        return list(self._boxes)
