"""One leaf of the ending, and the picture behind it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import partial

from game.campaign.telling.ending import ending_of
from game.rules.looks import SIZES
from game.runs.live import LiveRun
from game.ui.art.scenery.aftermath import wounds_for
from game.ui.art.scenery.farewell import Farewell, paint_farewell
from game.ui.campaign.meeting.setting import with_names
from game.ui.campaign.parts.ships import hull_share
from game.ui.campaign.parts.sittings import stock_model
from game.ui.common.faces import ship_model
from game.ui.common.scenery import Paint
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.painter import Span


class Leaf(ABC):
    name: str

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live, self.run = window, live, live.run
        self.page, self.pages = 0, 1

    @abstractmethod
    def stage(self, ui: Frame, box: Box) -> Box:
        """The part of the box that is left to the picture."""

    @abstractmethod
    def draw(self, ui: Frame, box: Box) -> None: ...

    def named(self, text: str) -> list[Span]:
        return with_names(text, [self.run.flagship.name, *(each.name for each in self.run.roster)])

    def picture(self, ui: Frame, box: Box) -> tuple[Hashable, Paint]:
        run, stage = self.run, self.stage(ui, box)
        pursuer = run.book.battles[run.region.pursuit].faction or run.region.faction
        scene = Farewell(
            ending_of(run),
            run.seed,
            ship_model(run, run.flagship),
            wounds_for(hull_share(run, run.flagship)),
            tuple(ship_model(run, each) for each in run.escorts),
            stock_model(pursuer, SIZES[-1]),
        )
        key = scene, round(stage.y / ui.height, 2), round(stage.bottom / ui.height, 2)
        return key, partial(paint_farewell, *key)
