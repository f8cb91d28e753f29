"""Labels that are slow to place, noted once and written again in later frames."""

from pygame import Surface

from game.ui.kit.controls import Controls, Frame


class Lettering(Frame):
    """Stands in for a frame. It takes only words and zones."""

    def __init__(self, ui: Frame) -> None:
        super().__init__(ui.surface, Controls())
        self.magnify_like(ui)
        self.sides = ui.sides
        self._noted: list[tuple[Surface, int, int, str]] = []

    def write(self, image: Surface, left: int, top: int, words: str) -> None:
        self._noted.append((image, left, top, words))

    def write_on(self, ui: Frame) -> None:
        for noted in self._noted:
            ui.write(*noted)
        ui.controls.zones += self.controls.zones
