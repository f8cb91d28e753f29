"""From a run that has ended to its last picture."""

from functools import partial

from game.campaign.run import Run
from game.campaign.telling.ending import ending_of
from game.rules.looks import SIZES
from game.ui.art.scenery.aftermath import wounds_for
from game.ui.art.scenery.farewell import Farewell, paint_farewell
from game.ui.campaign.meeting.setting import stock_model
from game.ui.campaign.parts.ships import hull_share
from game.ui.common.faces import ship_model
from game.ui.common.scenery import draw_scenery
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box


def draw_farewell(ui: Frame, run: Run, stage: Box) -> None:
    """It fills the window, with its ships on the stage."""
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
    draw_scenery(ui, ui.whole, key, partial(paint_farewell, *key))
