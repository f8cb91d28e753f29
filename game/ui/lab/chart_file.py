"""A study as a picture."""

from typing import BinaryIO

from game.lab.study import Study
from game.ui.art.backdrop import draw_backdrop
from game.ui.common.encoders import write_png
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.metrics import Space
from game.ui.kit.painter import blank
from game.ui.kit.scaling import DESIGN
from game.ui.lab.study_chart import draw_study


def write_chart(study: Study, file: BinaryIO) -> None:
    ui = Frame(blank(DESIGN), Controls())
    draw_backdrop(ui)
    draw_study(ui, ui.whole.inset(Space.MARGIN), study)
    write_png(ui.surface, file)
