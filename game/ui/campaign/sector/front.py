"""The pursuit on the map: the ground that it has taken, its ships, and where it will be after a jump."""

from itertools import pairwise

from pygame import Vector2

from game.campaign.pursuit import front
from game.campaign.run import Run
from game.ui.art.sector_map import pursuit_wash, top_shade
from game.ui.art.ship import Ship, draw_ship
from game.ui.campaign.parts.sittings import stock_model
from game.ui.campaign.sector.chart import Chart
from game.ui.kit.metrics import Space
from game.ui.kit.painter import Painter
from game.ui.kit.theme import CASUALTY, PANEL, mix

STEPS, DASH = 90, 9
ARMADA = (
    ("large", 88, 0.2, 52),
    ("small", 40, 0.04, 34),
    ("small", 40, 0.35, 40),
    ("medium", 60, 0.68, 42),
    ("medium", 64, 0.86, 46),
    ("small", 40, 0.77, 112),
    ("small", 40, 0.1, 140),
    ("huge", 150, 0.9, 240),
    ("large", 88, 0.04, 290),
)
"""Each ship's size, its length, how far down the map it is, and how far behind the front."""
CLEAR_OF_PLACES = 24


def draw_front(ui: Painter, run: Run, chart: Chart, advance: float = 0) -> None:
    """`advance` is how much of a jump has passed."""
    column, rows = front(run), [ui.height * step / STEPS for step in range(STEPS + 1)]
    now, then = ([chart.front_at(each, y) for y in rows] for each in (column, column + 1))
    edge = [here + (there - here) * advance for here, there in zip(now, then, strict=True)]
    _draw_wash(ui, now, then, edge if advance else None)
    for start, end in pairwise(zip(edge, rows, strict=True)):
        ui.line(start, end, CASUALTY, 2.5)
    for y in range(round(chart.field.y), round(chart.box.bottom - Space.MARGIN), 2 * DASH):
        ends = [(chart.front_at(column + 1, each), each) for each in (y, y + DASH)]
        ui.line(ends[0], ends[1], mix(CASUALTY, PANEL, 0.2), 1.5)
    _draw_armada(ui, run, chart, advance)
    ui.surface.blit(top_shade(ui.surface.width, ui.px(chart.box.y * 1.35)))


def _draw_wash(ui: Painter, now: list[float], then: list[float], moving: list[float] | None) -> None:
    """While it moves, the next jump's red is uncovered strip by strip."""
    wash = pursuit_wash(tuple(map(round, then if moving else now)), round(ui.height), ui.scale)
    if not moving:
        ui.surface.blit(wash)
        return
    for step, reach in enumerate(map(min, pairwise(moving))):
        strip = ui.area((0, ui.height * step / STEPS, max(0, reach), ui.height / STEPS))
        ui.surface.blit(wash, strip, strip)


def _draw_armada(ui: Painter, run: Run, chart: Chart, advance: float) -> None:
    """It is the first sector's enemy that follows. A ship that would hide a place is left out."""
    faction, places = run.campaign.sector(0).faction, [chart.at(each) for each in chart.places]
    for size, length, down, behind in ARMADA:
        y = chart.field.y + chart.field.height * down
        now, then = (chart.front_at(front(run) + step, y) - behind for step in (0, 1))
        if now > -length and all(each.distance_to((now, y)) > CLEAR_OF_PLACES + length / 2 for each in places):
            at = Vector2(now + (then - now) * advance, y)
            draw_ship(ui, Ship(stock_model(faction, size), at, 0, length, throttle=0.5))
