"""Taking the director's shots: cutting at the right moments, and getting the next one ready meanwhile."""

from time import perf_counter

from pygame import FRect

from game.ui.kit.controls import Controls, Frame
from game.ui.kit.painter import blank
from game.ui.stage.bridge import draw_bridge
from game.ui.stage.map.backcloth import Backcloth
from game.ui.stage.map.camera import Camera, Framing
from game.ui.stage.map.director import Lens, Shot, inset_bridge, shots_of
from game.ui.stage.map.ground import draw_waymarks
from game.ui.stage.map.scene import Scene
from game.ui.stage.playback import Playback
from game.ui.stage.staged_turn import StagedTurn

BUSY_AFTER_A_CUT = 4
"""Frames."""
REHEARSED = -0.5, 0.1, 0.5
"""Seconds from a blast."""
A_SLICE = 0.001
"""Seconds of each frame that go to the next shot, until it is ready."""


class Cameraman:
    def __init__(self, playback: Playback, camera: Camera) -> None:
        self.playback, self.camera = playback, camera
        self._plans: dict[tuple[StagedTurn, Lens], list[Shot]] = {}
        self._hanging: Backcloth | None = None
        self._next: Backcloth | None = None
        self._since_cut, self._rehearsed = 0, (0, 0)

    def _shots(self, staged: StagedTurn, lens: Lens, last: Framing | None) -> list[Shot]:
        if (staged, lens) not in self._plans:
            self._plans = dict(list(self._plans.items())[-1:]) | {(staged, lens): shots_of(staged, lens, last)}
        return self._plans[staged, lens]

    def aim(self, lens: Lens) -> None:
        """Call it as a frame begins."""
        shots = self._shots(self.playback.staged, lens, self.camera.wanted)
        last = self.camera.view
        self.camera.follow(next(shot for shot in reversed(shots) if shot.start <= self.playback.time).framing)
        self.camera.arrive()
        self._since_cut = self._since_cut + 1 if self.camera.view == last else 0

    def draw_beneath(self, scene: Scene) -> None:
        key = Backcloth.key_of(scene.ui, scene.camera.view)
        if not self._hanging or self._hanging.key != key:
            ready = self._next if self._next and self._next.key == key else Backcloth(scene, self._next)
            self._hanging, self._next = ready, self._hanging
        self._hanging.hang(scene.ui)
        draw_waymarks(scene.ui, scene.camera, scene.ground)

    def _rehearse_bridge(self, ui: Frame, lens: Lens) -> bool:
        """Draw one of the moments of this turn's bridge unseen, which makes its sprites. Says whether it did."""
        staged, timeline = self.playback.staged, self.playback.timeline
        turn, done = self._rehearsed
        done, unit = done * (turn == timeline.number), inset_bridge(staged, timeline.duration)
        if unit is None or lens.inset is None or done == len(REHEARSED) or self.playback.patient:
            return False
        unseen = Frame(blank((1, 1)), Controls())
        unseen.magnify_like(ui)
        unseen.sides, self._rehearsed = ui.sides, (timeline.number, done + 1)
        draw_bridge(unseen, lens.inset, timeline, timeline.blast + REHEARSED[done], unit)
        return True

    def get_ready(self, ui: Frame, lens: Lens) -> None:
        """Call it as a frame ends."""
        if self._since_cut < BUSY_AFTER_A_CUT or self.playback.short_of_time:
            return
        staged, time = self.playback.staged, self.playback.time
        if self._rehearse_bridge(ui, lens):
            return
        shots, view = self._shots(staged, lens, None), self.camera.view
        coming = [(staged, shot) for shot in shots if shot.start > time]
        if following := self.playback.following:
            coming.append((following, self._shots(following, lens, shots[-1].framing)[0]))
        turn, shot = next((each for each in coming if each[1].framing != view), (staged, None))
        if shot is None or self.playback.patient or not turn.has_flown_to(shot.start):
            return
        until = perf_counter() + A_SLICE
        if not self._next or self._next.key != Backcloth.key_of(ui, shot.framing):
            camera = Camera()
            camera.follow(shot.framing)
            scene = Scene(ui, camera, turn, shot.start, FRect(lens.stage), in_a_room=lens.open_order)
            self._next = Backcloth(scene, self._next)
        while perf_counter() < until and self._next.work():
            pass
