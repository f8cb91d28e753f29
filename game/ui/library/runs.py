"""An unfinished run among the saved games. Its ship and crew show once its file has been read."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pygame import Vector2

from game.campaign.run import Run
from game.errors import UserError
from game.runs.files import read_run
from game.runs.shelf import ShelvedRun
from game.text import counted, printable
from game.ui.art.ship import Ship, draw_ship
from game.ui.common.faces import face_of, ship_model
from game.ui.common.portrait import draw_portrait
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space

LARGEST_FACE = 96


def described(run: ShelvedRun) -> tuple[str, str, str]:
    """A card's title, note and words."""
    if not (summary := run.summary):
        return printable(run.path.name), run.when, run.problem
    words = " · ".join((summary.sector_name, summary.difficulty.title(), counted(summary.battles, "battle")))
    return summary.ship, run.when, f"{summary.title}: {words}"


def runs_read(paths: Sequence[Path]) -> Iterator[dict[Path, Run]]:
    """One that cannot be says why when it is opened."""
    known: dict[Path, Run] = {}
    for path in paths:
        with suppress(UserError):
            known = known | {path: read_run(path).run}
            yield known


def draw_company(run: Run, ui: Frame, box: Box) -> None:
    officers = run.officers
    side = min(LARGEST_FACE, box.height / 2.5, (box.width - 2 * Space.MARGIN) / len(officers) - Space.TIGHT)
    stage, crew = box.rows(FILL, side, gap=Space.GAP)
    length = min(stage.width * 0.6, stage.height * 1.3)
    draw_ship(ui, Ship(ship_model(run, run.flagship), Vector2(stage.centre), 0, length), ui.clock)
    cells = crew.placed(len(officers) * (side + Space.TIGHT) - Space.TIGHT).equal_columns(len(officers), Space.TIGHT)
    for officer, cell in zip(officers, cells, strict=True):
        draw_portrait(ui, cell, face_of(run, officer))
