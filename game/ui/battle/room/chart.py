"""What lies under the ships, and its names. It is worked out again only when something in it has changed."""

from collections.abc import Callable

from pygame import FRect

from game.ui.art.shards import CAPITAL
from game.ui.battle.room import bands
from game.ui.kit.layout import Box
from game.ui.stage.map.ground_labels import label_ground
from game.ui.stage.map.kept_labels import KeptLabels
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
        self._names = KeptLabels()

    def draw(self, scene: Scene, draw_beneath: Callable[[Scene], None]) -> None:
        timeline, camera, ui = scene.timeline, scene.camera, scene.ui
        self._moving = timeline.anyone_moves and timeline.beats["move"].holds(scene.time)
        beat = [scene.time >= time for time in (timeline.beats["apply"].end, *timeline.beats["move"])]
        state = timeline, beat, scene.time * self._moving, camera.view, camera.turn, ui.whole
        if state != self._state:
            self._state, self._fronts = state, bands.fronts_of(scene, self._moving)

        def draw() -> None:
            draw_beneath(scene)
            bands.draw_bands(scene, self._fronts, self._moving)

        ui.keep("chart", ui.whole, (camera.view, camera.zooming, scene.ground, self._fronts, self._moving), draw)

    def write_names(self, scene: Scene, inset: Box) -> list[FRect]:
        """Of the bands, unless they are moving, and of the ground. Returns the boxes that they take."""
        fronts = [] if self._moving else self._fronts

        def place(room: Room) -> None:
            hulls = _great_hulls(scene)
            clear = Room(room.ui, room.area, [*room.taken, *hulls])
            bands.label_bands(clear, list(scene.board.rules.bands), fronts)
            label_ground(clear, scene.camera, scene.ground, briefly=True)
            room.taken += clear.taken[len(room.taken) + len(hulls) :]

        state = scene.camera.view, scene.camera.turn, scene.ground, fronts
        return self._names.write(scene.ui, scene.arena, state, place, [FRect(inset)])
