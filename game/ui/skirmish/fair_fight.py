"""The dialog that is up while a fair fight is being made."""

from collections.abc import Callable, Iterator

from game.skirmish.fair import Fair
from game.ui.kit.background import BackgroundJob
from game.ui.kit.dialog import Dialog
from game.ui.kit.navigator import Overlays


class FairFightDialog(Dialog):
    """It closes itself and hands over the fight, once there is one. Closing it sooner stops the trials."""

    def __init__(self, window: Overlays, trials: Iterator[Fair | None], take: Callable[[Fair], object]) -> None:
        super().__init__("A fair fight", "Trying sides against each other, for an even pair.", [("Stop", window.close)])
        self.window, self.take = window, take
        self.job = BackgroundJob(trials)

    def update(self, seconds: float) -> None:
        if made := self.job.latest:
            self.window.close()
            self.take(made)

    def leave(self) -> None:
        self.job.stop()
