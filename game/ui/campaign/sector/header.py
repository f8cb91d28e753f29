"""Above the map: which sector this is, how far the run has come, and how close the pursuit is."""

from itertools import pairwise

from game.campaign.pursuit import lead
from game.campaign.run import Run
from game.text import counted
from game.ui.common.badges import glyph
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, PLAYER, TEXT, WHITE, mix
from game.ui.kit.widgets import heading, says

TITLE, STOP, STOP_RADIUS, RING = 34, 116, 7, 12
PURSUIT_WIDTH = 170
PURSUIT_RULE = (
    "It takes one column of the map with each jump that you make. A detour or a flight lets it gain. "
    "Where it has arrived there is only a hard battle with no reward, and to lose that ends the run."
)


def draw_header(ui: Frame, run: Run, box: Box) -> None:
    count, name = len(run.maps), run.region.name.upper()
    words, pursuit, progress = box.columns(FILL, PURSUIT_WIDTH, min(STOP * count, box.width * 0.42))
    number, title = words.trimmed(left=Space.GAP).rows(Height.LINE, FILL, gap=0)
    heading(ui, f"Sector {run.sector + 1} of {count}", number.anchor("left"))
    fitting = int(TITLE * (title.width - Space.GAP) / ui.text_width(name, TITLE, "heading"))
    ui.label(name, title, max(Type.LEAD, min(TITLE, fitting)), TEXT, "heading")
    _draw_pursuit(ui, run, pursuit)
    _draw_progress(ui, run, progress)


def _draw_pursuit(ui: Frame, run: Run, box: Box) -> None:
    sign, words = box.columns(Space.WIDE, FILL, gap=Space.GAP)
    who, distance = words.inset(0, Space.GAP).rows(FILL, Fill(1.3), gap=0)
    glyph(ui, sign.centre, "pursuit", CASUALTY)
    heading(ui, run.book.names.pursuit, who.anchor("left"), mix(CASUALTY, WHITE, 0.2), room=who.width)
    behind = f"{counted(lead(run), 'jump')} behind" if lead(run) else "is upon you"
    ui.label(behind, distance, Type.LEAD, TEXT if lead(run) > 1 else CASUALTY, "strong")
    ui.zone("pursuit", box, tip=says("The pursuit", PURSUIT_RULE))


def _draw_progress(ui: Frame, run: Run, box: Box) -> None:
    stops = [each.rows(Fill(1.5), FILL, gap=0) for each in box.equal_columns(len(run.maps), 0)]
    for number, ((first, _), (second, _)) in enumerate(pairwise(stops)):
        line = first.between(first.centre_x + RING + 2, second.centre_x - RING - 2).placed(height=2)
        ui.fill(line, PLAYER if number < run.sector else FAINT)
    for number, (dot, name) in enumerate(stops):
        reached, words = number <= run.sector, run.campaign.sector(number).name
        ui.circle(dot.centre, STOP_RADIUS, PLAYER if reached else FAINT, 0 if reached else 2)
        if number == run.sector:
            ui.circle(dot.centre, RING, WHITE, 1.5)
        if ui.text_width(words, Type.SMALL, "strong") > name.width - Space.TIGHT:
            words = words.removeprefix("The ")
        ui.label(words, name, Type.SMALL, TEXT if number == run.sector else MUTED, "strong", "centre")
