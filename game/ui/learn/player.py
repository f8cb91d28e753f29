"""What plays on a lesson's stage: nothing, a volley or some turns, each time on fresh dice."""

import math
from dataclasses import replace

from game.captains.names import SCRIPT
from game.host.host import Host
from game.host.match import fresh_seed, unattended
from game.rules.scenario import Scenario
from game.ui import keys
from game.ui.kit.controls import Callback
from game.ui.kit.input import LEFT, RIGHT, Actions
from game.ui.preferences import settings
from game.ui.sound.speaker import Speaker
from game.ui.stage.pacer import Pacer
from game.ui.stage.playback import Playback
from game.ui.stage.sound_cues import sound_off

SEEDS_TRIED, MOST_TURNS_TRIED = 30, 4


def _volley_only(scenario: Scenario) -> Scenario:
    """Without crews a turn is one volley each, and the victim has been disarmed."""
    victim = scenario.sides[1].squadrons[0]
    second = replace(scenario.sides[1], squadrons=(replace(victim, design=replace(victim.design, weapons={})),))
    rules = replace(scenario.rules, crews=False)
    return replace(scenario, rules=rules, sides=(scenario.sides[0], second)).captained_by(SCRIPT, SCRIPT)


class Player:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.plays, self._seed = scenario, 0, fresh_seed()
        """The dice of each play come from the seed, and the number of `plays`."""
        self._stand_still()

    @property
    def playback(self) -> Playback:
        return self.pacer.playback

    def _stand_still(self) -> None:
        self.pacer, self.kind = Pacer(Host(unattended(self.scenario), 0)), ""
        self.playback.paused = True

    def fire(self) -> None:
        self._start(_volley_only(self.scenario), "volley")

    def play(self, turns: int | None, eventful: bool = False) -> None:
        """If it is to be `eventful`, its dice are the next on which somebody is knocked out, if any soon are."""
        scenario = replace(unattended(self.scenario), turn_limit=turns or self.scenario.turn_limit)
        for ahead in range(1, SEEDS_TRIED if eventful and turns and turns <= MOST_TURNS_TRIED else 0):
            board = Host(scenario, self._seed + self.plays + ahead).play_on().board
            if any(unit.knockouts for unit in board.squadrons[0].units):
                self.plays += ahead - 1
                break
        self._start(scenario, "turns")

    def _start(self, scenario: Scenario, kind: str) -> None:
        self.plays += 1
        self.pacer, self.kind = Pacer(Host(scenario, self._seed + self.plays), speed=settings.speed), kind

    @property
    def _ends(self) -> float:
        """A volley is held where its last shot has landed."""
        timeline = self.playback.timeline
        if self.kind != "volley" or not timeline.number:
            return math.inf
        return max((salvo.ends for salvo in timeline.salvos), default=0) + 0.05

    def actions(self, start: Callback) -> Actions:
        """A presenter's. Where nothing is playing, pausing or stepping calls `start` first."""

        def pause() -> None:
            if self._at_rest:
                start()
            else:
                self.playback.toggle_pause()

        def step() -> None:
            if not self.kind:
                start()
            if not self._at_rest:
                self.playback.step()

        def step_back() -> None:
            if self.kind:
                self.playback.step_back()

        arrows = {RIGHT: step, LEFT: step_back} if self.kind else {}
        keyed = {keys.PAUSE: pause, keys.STEP: step, keys.STEP_BACK: step_back}
        return {**keyed, **arrows}

    @property
    def _at_rest(self) -> bool:
        return not self.kind or self.playback.over or self.playback.time >= self._ends

    def update(self, seconds: float, speaker: Speaker) -> None:
        playback, timeline, time = self.playback, self.playback.timeline, self.playback.time
        self.pacer.update(seconds)
        playback.time = min(playback.time, self._ends)
        playback.paused |= playback.time >= self._ends
        if playback.timeline is timeline:
            sound_off(speaker, timeline, time, playback.time)
