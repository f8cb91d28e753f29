"""How the map's page is divided, and the sky that is painted to suit it."""

from functools import partial
from typing import NamedTuple

from game.campaign.run import Run
from game.ui.art.sector_map import Heavens, paint_heavens
from game.ui.campaign.parts.strip import above_strip
from game.ui.campaign.sector.chart import Chart
from game.ui.campaign.sector.marks import WAYS
from game.ui.common.faces import rival_face
from game.ui.common.portrait import prepare
from game.ui.common.scenery import draw_scenery, paint_ahead
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Space

HEADER, FOOTER, DOSSIER, RIVAL_FACE = 60, 56, Fill(0.31, 344, 400), 160


class Areas(NamedTuple):
    header: Box
    chart: Chart
    footer: Box
    dossier: Box


def areas_of(ui: Frame, run: Run) -> Areas:
    left, dossier = above_strip(ui).columns(FILL, DOSSIER)
    header, middle, footer = left.rows(HEADER, FILL, FOOTER, gap=Space.GAP)
    return Areas(header, Chart(run.places, middle), footer, dossier)


def _heavens(ui: Frame, run: Run) -> Heavens:
    def share(x: float, y: float) -> tuple[float, float]:
        return x / ui.width, y / ui.height

    chart = areas_of(ui, run).chart
    routes = tuple(
        (colour, tuple(share(*chart.at(each)) for each in run.places if each.way in (way, "ends")))
        for way, (_, colour) in WAYS.items()
    )
    corner = share(chart.box.right, chart.box.bottom)
    return Heavens(run.region.light, run.sector, run.seed + run.sector, corner, routes)


def draw_sky(ui: Frame, run: Run) -> None:
    heavens = _heavens(ui, run)
    ui.stand_ins += draw_scenery(ui, ui.whole, heavens, partial(paint_heavens, heavens)) < 1


def prepare_map(ui: Frame, run: Run) -> None:
    """Start on its sky and its rival's face."""
    heavens = _heavens(ui, run)
    paint_ahead(ui, ui.whole, heavens, partial(paint_heavens, heavens))
    prepare(ui, RIVAL_FACE, *(rival_face(run.book.rivals[each.key]) for each in run.places if each.kind == "rival"))
