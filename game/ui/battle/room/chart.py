"""What lies under the ships, and its names. It is worked out again only when something in it has changed."""

from collections.abc import Callable

from pygame import FRect

from game.ui.art.shards import CAPITAL
from game.ui.battle.room import bands
from game.ui.kit.layout import Box
from game.ui.kit.lettering import Lettering
from game.ui.stage.map.ground_labels import label_ground
from game.ui.stage.map.room import Room, square
from game.ui.stage.map.scene import Scene


def _great_hulls(scene: Scene) -> list[FRect]:
    """Where they fight, and where any of them breaks."""
    fight = scene if scene.time >= scene.timeline.beats["move"].start else scene.fight
    great = [unit for unit in fight.leg.units.tolist() if fight.size_of(unit) in CAPITAL]
    return [square(fight.ship(unit).at, fight.length_of(unit) / 3) for unit in great]


class Chart:
    def __init__(self) -> None:
        self._state: object = None
        self._fronts: list[bands.Front] = []
        self._moving = False
        self._named: tuple[object, Lettering, list[FRect]] | None = None

    def draw(self, scene: Scene, draw_beneath: Callable[[Scene], None]) -> None:
        timeline, camera, ui = scene.timeline, scene.camera, scene.ui
        self._moving = timeline.anyone_moves and timeline.beats["move"].holds(scene.time)
        beat = [scene.time >= time for time in (timeline.beats["apply"].end, *timeline.beats["move"])]
        state = timeline, beat, scene.time * self._moving, camera.view, camera.turn, ui.whole
        if state != self._state:
            self._state, self._fronts = state, bands.fronts_of(scene)

        def draw() -> None:
            draw_beneath(scene)
            bands.draw_bands(scene, self._fronts, hazy=not self._moving)

        ui.keep("chart", ui.whole, (camera.view, camera.zooming, scene.ground, self._fronts, self._moving), draw)

    def write_names(self, scene: Scene, inset: Box) -> list[FRect]:
        """Of the bands, unless they are moving, and of the ground. Returns the boxes that they take."""
        fronts = [] if self._moving else self._fronts
        state = scene.camera.view, scene.camera.turn, scene.ground, fronts, scene.ui.whole, scene.ui.scale
        if self._named is None or self._named[0] != state:
            lettering = Lettering(scene.ui)
            kept_clear = [FRect(inset), *_great_hulls(scene)]
            room = Room(lettering, scene.arena, kept_clear)
            bands.label_bands(room, list(scene.board.rules.bands), fronts)
            label_ground(room, scene.camera, scene.ground, briefly=True)
            self._named = state, lettering, room.taken[len(kept_clear) :]
        self._named[1].write_on(scene.ui)
        return list(self._named[2])
