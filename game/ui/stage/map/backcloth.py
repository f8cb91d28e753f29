"""The sky and the terrain of one shot, painted once and a little at a time, so that a cut holds up no frame."""

from collections.abc import Iterator
from itertools import chain

from pygame import Surface

from game.ui.kit.painter import Painter, blank
from game.ui.stage.map import layers, wrecks
from game.ui.stage.map.camera import Framing
from game.ui.stage.map.ground import paint_terrain
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.ships import make_sprites


def _paint(surface: Surface, scene: Scene) -> Iterator[None]:
    paint = Painter(surface)
    paint.magnify_like(scene.ui)
    layers.draw_sky(paint, scene)
    yield
    ground = scene.ground._replace(bounds=None) if scene.open_order else scene.ground  # hulls spread beyond it
    yield from paint_terrain(paint, scene.camera, ground)


class Backcloth:
    def __init__(self, scene: Scene, spare: "Backcloth | None" = None) -> None:
        """`scene` is the shot's first moment. A `spare` one gives up its canvas."""
        size = scene.ui.surface.size
        self.key = Backcloth.key_of(scene.ui, scene.camera.view)
        self.surface: Surface = spare.surface if spare and spare.surface.size == size else blank(size)
        self._painting = _paint(self.surface, scene)
        self._sprites: Iterator[None] = chain(make_sprites(scene), wrecks.make_sprites(scene))

    @staticmethod
    def key_of(paint: Painter, view: Framing) -> object:
        return view, paint.surface.size, paint.scale

    def work(self) -> bool:
        """Take one step. Says whether there was one to take."""
        return any(True for _ in self._painting) or any(True for _ in self._sprites)

    def hang(self, paint: Painter) -> None:
        for _ in self._painting:
            pass
        self._sprites = iter(())
        paint.paste(self.surface)
