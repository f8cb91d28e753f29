"""Drawing a battle off screen, through the same views and the same timeline as the window."""

from collections.abc import Iterator

from pygame import Surface

from game.host.history import History
from game.host.host import Host
from game.ui.battle.panels.ending import Ending
from game.ui.battle.session import Session
from game.ui.battle.views import view_for
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.painter import blank
from game.ui.sound.mixer import Mixer
from game.ui.stage.mood import mood_at
from game.ui.stage.sound_cues import sound_through

ENDING_SECONDS = 3.0


class Film:
    def __init__(self, history: History, size: tuple[int, int], speed: float = 1, room: bool = False) -> None:
        """`history` holds every turn that is to be shown."""
        self.session = Session(Host(history.scenario, history.seed, history.inputs, replay=True), speed, patient=True)
        self.history, self.room = self.session.host.history, room
        self.controls = Controls()
        self.view = view_for(self.session, None, room)
        self.surface = blank(size)
        self.clock = 0.0

    def draw(self) -> Frame:
        ui = Frame(self.surface, self.controls, self.clock)
        self.view.draw(ui)
        return ui

    def _open(self, turn: int) -> None:
        self.session.playback.seek(turn)
        self.session.update(0)

    def still(self, turn: int) -> Surface:
        """The turn at its height."""
        self._open(turn)
        self.draw()
        self.session.playback.time = self.clock = self.view.best_moment()
        self.draw()
        self.view.camera.arrive()
        self.draw()
        return self.surface

    def frames(
        self, rate: int, turns: range | None = None, mixer: Mixer | None = None
    ) -> Iterator[tuple[Surface, float]]:
        """Each frame, on one surface that is drawn over again, with the share of the film that is done.

        When a frame is given, `mixer` has been played all that comes before it.
        """
        playback, shown = self.session.playback, turns or range(1, self.history.length + 1)
        self._open(shown.start)
        if mixer:
            mixer.cut_to(mood_at(playback.timeline, 0))
        while not playback.over and playback.timeline.number in shown:
            self.draw()
            turns_shown = playback.timeline.number - shown.start + playback.time / playback.timeline.duration
            yield self.surface, turns_shown / len(shown)
            self._advance(1 / rate, mixer)
        if self.room and playback.over and playback.timeline.after.outcome:
            for _ in range(round(ENDING_SECONDS * rate)):
                self.draw()
                yield self.surface, 1
                self._advance(1 / rate, mixer)
        elif not self.room and turns is None:
            ending = Ending(self.history, [], playback.seek)
            ending.review.work.finish()
            ending.draw(self.draw(), [])
            for _ in range(round(ENDING_SECONDS * rate)):
                yield self.surface, 1
                self._advance(1 / rate, mixer)

    def _advance(self, seconds: float, mixer: Mixer | None) -> None:
        """A view may slow or hold the battle, so the sound follows how far it really went."""
        playback = self.session.playback
        timeline, start = playback.timeline, playback.time
        self.clock += seconds
        self.view.update(seconds)
        if mixer:
            end = playback.time if playback.timeline is timeline else timeline.duration
            sound_through(mixer, timeline, start, end, seconds)


def liveliest_turn(history: History, among: range | None = None) -> int:
    """The turn with the most knockouts in a duel, and otherwise with the most shots."""
    history.catch_up()

    def liveliness(turn: int) -> tuple[int, int]:
        totals = history.entries[turn - 1].totals
        knockouts = sum(side.knockouts for side in totals) if history.scenario.units == 2 else 0
        return knockouts, sum(side.shots + side.shakes for side in totals)

    return max(among or range(1, history.length + 1), key=liveliness)
