"""One of a run's battles, watched again with the faces of those who fought it."""

from dataclasses import replace
from itertools import dropwhile

from game.campaign.run import Officer, Run
from game.campaign.service import OWN
from game.campaign.telling.debrief import turning_point
from game.runs.live import LiveRun
from game.ui.battle.campaign import band
from game.ui.battle.campaign.band import Voice
from game.ui.battle.screen import BattleScreen
from game.ui.common.faces import face_of
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.theme import PLAYER
from game.ui.stage.faces import face_now


def _as_they_were(run: Run, officer: Officer, battle: int) -> Officer:
    """Without the scars that this battle and what followed gave them."""
    since = dropwhile(lambda each: (each.kind, each.amount) != ("battle", battle), run.log)
    later = {each.key for each in since if each.kind == "scarred" and each.officer == officer.id}
    return replace(officer, scars=tuple(key for key in officer.scars if key not in later))


class RunReplayScreen(BattleScreen):
    def __init__(self, window: GameWindow, live: LiveRun, battle: int, turn: int) -> None:
        super().__init__(window, live.replay(battle), turn=turn)
        run, log = live.run, live.run.battles[battle]
        self.crew = [_as_they_were(run, run.roster[each.officer], battle) for each in log.services]
        self.session.faces = {(OWN, place): face_of(run, each, "well") for place, each in enumerate(self.crew)}
        self.voice = Voice(run.maps[log.sector][log.place].name, turning_point(run, log).text, PLAYER, icon="flag")

    def draw(self, ui: Frame) -> None:
        banded = not (self.in_room or self.debrief or self.ending)
        self.view.foot = band.LANDING_HEIGHT * banded
        super().draw(ui)
        if banded:
            timeline = self.playback.timeline
            stats, unit = timeline.roster.stats(OWN), timeline.unit(OWN, self.playback.time)
            faces = (face_now(self.session.faces, stats, unit, place) for place in range(len(self.crew)))
            band.draw_replay_band(ui, self.crew, list(filter(None, faces)), unit.out, self.voice)
