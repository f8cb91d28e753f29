"""The sky and the terrain of one shot, painted once and a little at a time, so that a cut holds up no frame."""

from collections.abc import Iterator

from pygame import Surface

from game.ui.kit.painter import Painter, blank
from game.ui.stage.map import layers, wrecks
from game.ui.stage.map.ground import paint_terrain
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.ships import make_sprites


class Backcloth:
    def __init__(self, scene: Scene, spare: "Backcloth | None" = None) -> None:
        """`scene` is the shot's first moment. A `spare` one gives up its canvas."""
        size = scene.ui.surface.size
        self.key = Backcloth.key_of(scene)
        self.surface: Surface = spare.surface if spare and spare.surface.size == size else blank(size)
        self._painted, self._steps = False, self._paint(scene)

    @staticmethod
    def key_of(scene: Scene) -> object:
        return scene.camera.view, scene.ui.surface.size, scene.ui.scale

    def _paint(self, scene: Scene) -> Iterator[None]:
        paint = Painter(self.surface)
        paint.magnify_like(scene.ui)
        layers.draw_sky(paint, scene)
        yield
        ground = scene.ground._replace(bounds=None) if scene.open_order else scene.ground  # hulls spread beyond it
        yield from paint_terrain(paint, scene.camera, ground)
        self._painted = True
        yield from make_sprites(scene)
        yield from wrecks.make_sprites(scene)

    def work(self) -> bool:
        """Take one step. Says whether there was one to take."""
        return next(self._steps, self) is not self

    def hang(self, paint: Painter) -> None:
        while not self._painted:
            self.work()
        paint.paste(self.surface)
