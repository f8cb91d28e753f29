"""What the campaign's screen asks of the page that shows a stage."""

from game.campaign.choices import Choice
from game.campaign.play import Step
from game.campaign.run import Run
from game.runs.live import LiveRun
from game.ui.game_window import GameWindow
from game.ui.kit.screen import Layer


class Page(Layer):
    """It lasts while the run stays at the same kind of stage, in the same place."""

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live = window, live

    @property
    def run(self) -> Run:
        return self.live.run

    def choose(self, choice: Choice) -> Step:
        return self.live.choose(choice)
