"""The room view: the battle fills the screen, under the score and over one caption."""

from collections.abc import Mapping

from pygame import FRect

from game.report.caption import Caption, plain_caption
from game.ui.art.shards import CAPITAL
from game.ui.battle.room import headline, score
from game.ui.battle.room.chart import Chart
from game.ui.battle.room.tags import draw_tags
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space
from game.ui.stage.bridge import draw_bridge
from game.ui.stage.map import duel_labels, layers, losses, notices
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.cameraman import Cameraman
from game.ui.stage.map.director import Lens, inset_bridge, subjects_of
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.framings import duel_camera, frame_duel
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.speech import draw_speeches
from game.ui.stage.staged_turn import StagedTurn

UNITS = 1280, 720
"""It is magnified until it just holds so many, whatever the text size."""
INSET = 272, 212
SHADE_ABOVE, SHADE_BELOW, BESIDE_A_DUEL = 165, 140, 150
READING, USUAL_PACE = 3.2, 0.8
"""The least seconds for which a caption stands, and the fastest that the turn's own seconds pass."""


def room_pace(staged: StagedTurn, time: float) -> float:
    """Slow enough for the caption to be read, which shows a brief loss in slow motion."""
    starts = [0.0, *(told.start for told in staged.story)]
    end = min((start for start in starts if start > time), default=staged.timeline.duration)
    return min(USUAL_PACE, (end - max(start for start in starts if start <= time)) / READING) or USUAL_PACE


class RoomView(BattleView):
    def __init__(self, session: Session) -> None:
        super().__init__(session, None)
        self.camera = duel_camera(session.host.history.opening) if session.playback.duel else Camera()
        self.cameraman = Cameraman(session.playback, self.camera)
        self._chart, self.names = Chart(), tuple(side.name for side in session.playback.scenario.sides)
        self.own_captions: Mapping[int, tuple[str, str]] = {}
        """By turn, a headline and a sentence that are shown in place of the game's."""

    def pace(self) -> float:
        return room_pace(self.session.playback.staged, self.session.playback.time)

    def best_moment(self) -> float:
        """Just after a great hull has broken, if a caption tells of one."""
        staged = self.session.playback.staged
        destroyed, sizes = staged.timeline.removed["destroyed"], staged.cast.sizes
        for start, caption in staged.story:
            great = (
                sizes[staged.timeline.roster.squadron_of[unit]] in CAPITAL
                for unit in caption.units
                if unit in destroyed
            )
            if caption.moment == "losses" and any(great):
                return start + 0.35
        return super().best_moment()

    def caption(self) -> Caption:
        playback = self.session.playback
        if own := self.own_captions.get(playback.timeline.number):
            return plain_caption(*own)
        told = playback.staged.caption_at(playback.time)
        return told or plain_caption(playback.scenario.title, playback.scenario.description)

    @property
    def turn_number(self) -> int:
        return max(1, self.session.playback.timeline.number)

    def _draw(self, ui: Frame) -> None:
        ui.magnify_to(UNITS)
        playback, caption = self.session.playback, self.caption()
        page = self.room(ui).inset(Space.WIDE, Space.GUTTER)
        top, arena, foot = page.rows(score.HEIGHT, FILL, headline.HEIGHT, gap=0)
        inset = self.room(ui).inset(Space.GUTTER).placed(*INSET, "right", "bottom")
        if self.sheet:
            arena = arena._replace(height=self.sheet_room(ui).y - arena.y)
        lens = Lens(arena.inset(-Space.GAP, 0), (), inset, playback.staged.has_fleets)
        bridge = inset_bridge(playback.staged, playback.time)
        scene = self._draw_battle(ui, lens)
        self.note_subject(scene, caption)
        headline.darken(ui, SHADE_ABOVE, SHADE_BELOW + self.foot)
        taken = self._chart.write_names(scene, inset)
        self._draw_labels(Labels(scene, taken if bridge is None else [*taken, FRect(inset)]), caption)
        score.draw_score(ui, top, playback.timeline, playback.time, self.names, self.turn_number)
        if bridge is not None or self._bridge_may_come():
            foot = foot.between(foot.x, inset.x - Space.GUTTER)
        if not self.sheet:
            self._draw_caption(ui, foot, caption)
        if bridge is not None:
            draw_bridge(ui, inset, playback.timeline, playback.time, bridge, self.sitters(bridge))
        ui.controls.zones.clear()  # a pointer that is left lying opens no tooltip
        if not playback.duel:
            self.cameraman.get_ready(ui, lens)

    def _draw_caption(self, ui: Frame, box: Box, caption: Caption) -> None:
        headline.draw_headline(ui, box, caption)

    def _bridge_may_come(self) -> bool:
        """A result's caption always leaves room for one, so that its width gives no warning of a blast."""
        playback = self.session.playback
        return bool(playback.scenario.rules.crews) and any(
            told.start <= playback.time for told in playback.staged.story[1:]
        )

    def _draw_battle(self, ui: Frame, lens: Lens) -> Scene:
        playback, camera = self.session.playback, self.camera
        if playback.duel:
            camera.follow(frame_duel(camera, playback.staged, playback.time, {}, self._duel_stage(lens)))
        else:
            self.cameraman.aim(lens)
        scene = Scene(ui, camera, playback.staged, playback.time, FRect(lens.stage), in_a_room=True)
        camera.shake = losses.view_shake(scene)
        self._chart.draw(scene, layers.draw_beneath if playback.duel else self.cameraman.draw_beneath)
        layers.draw_units(scene)
        layers.draw_fighting(scene)
        return scene

    def _duel_stage(self, lens: Lens) -> Box:
        """Always clear of the bridge, so that the camera gives no warning of a blast."""
        below = max(0, lens.stage.bottom - lens.inset.y) if lens.inset else 0
        return lens.stage.inset(BESIDE_A_DUEL, 0).trimmed(top=below * 0.75, bottom=below)

    def _draw_labels(self, labels: Labels, caption: Caption) -> None:
        scene = labels.scene
        if scene.timeline.duel:
            duel_labels.draw_results(scene)
            draw_speeches(scene)
        draw_tags(labels, (0, 1) if scene.timeline.duel else subjects_of(scene.staged, caption))
        notices.draw_notices(labels)
