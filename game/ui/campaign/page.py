"""What the campaign's screen asks of the page that shows a stage."""

from game.campaign.choices import Choice
from game.campaign.play import Step
from game.campaign.run import Run
from game.runs.live import LiveRun
from game.ui.campaign.parts.hints import Hint, Hints
from game.ui.common.scenery import Backdrop
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Across, Box, Down
from game.ui.kit.screen import Layer


class Page(Layer):
    """It lasts while the run stays at the same kind of stage, in the same place."""

    makes_room = True
    """Whether a module too many is asked about now, over this page."""
    unseen = False
    """Whether the last page still hides this frame. A costly panel is then left for the next, to share the work."""

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live = window, live
        self.hints = Hints(window, live)

    @property
    def run(self) -> Run:
        return self.live.run

    def choose(self, choice: Choice) -> Step:
        return self.live.choose(choice)

    def backdrop(self, ui: Frame) -> Backdrop | None:
        """The picture behind it, so that it can be painted before the page is reached."""
        return None

    def likely_choice(self) -> Choice | None:
        """The one that is about to lead to another page."""
        return None

    def hint(self, key: str, sentence: str, where: Box, across: Across = "centre", down: Down = "bottom") -> None:
        """Call it while drawing. The first that this person has not seen is shown, somewhere within `where`."""
        self.hints.offer(Hint(key, sentence, where, across, down))
