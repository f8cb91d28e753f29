"""The students' names, on plates as large as their number allows."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.table.classroom.overview import Pupil
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, PLAYER, RAISED, SPACE, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.classroom.lectern import Lectern

SMALLEST_PLATE, TALLEST_PLATE, PLATE_SHAPE, FEWEST_CELLS = (96, 26), 64, 2.6, 15
TYPE_SHARE, LARGEST_TYPE, HALO = 0.62, 28, 110
HIDDEN = "• • •"


def most_plates(box: Box) -> int:
    return int(box.width // SMALLEST_PLATE[0]) * box.holds(SMALLEST_PLATE[1], Space.TIGHT)


def _cells(box: Box, count: int) -> list[Box]:
    def merit(columns: int) -> float:
        return min(box.width / columns / PLATE_SHAPE, box.height / math.ceil(max(count, FEWEST_CELLS) / columns))

    columns = max(range(1, int(box.width // SMALLEST_PLATE[0]) + 1), key=merit)
    rows = max(math.ceil(count / columns), box.holds(TALLEST_PLATE))
    return box.grid(columns, rows, Space.GAP if box.height / rows > 2 * SMALLEST_PLATE[1] else Space.TIGHT)


def draw_names(
    ui: Frame, box: Box, lectern: Lectern, pupils: Sequence[Pupil], choose: Callable[[Pupil], object], focusable: bool
) -> None:
    """No more than `most_plates`. One who has just come is lit, and one whose phone is asleep is dimmed."""
    plates = list(zip(pupils, _cells(box, len(pupils)), strict=False))
    for pupil, cell in plates:
        if light := lectern.light(pupil):
            glow(ui, cell.centre, HALO, PLAYER, light / 2)
    for pupil, cell in plates:
        key = f"student {pupil.id}"
        press, click = partial(choose, pupil), partial(_clicked, choose, pupil)
        lit = ui.zone(key, cell, press) if focusable else ui.zone(key, cell, click=click)
        _draw_plate(ui, cell, pupil, lectern, lit or ui.topmost == key)


def _clicked(choose: Callable[[Pupil], object], pupil: Pupil, _: object) -> None:
    choose(pupil)


def _draw_plate(ui: Frame, cell: Box, pupil: Pupil, lectern: Lectern, pointed_at: bool) -> None:
    light, newest = lectern.light(pupil) * pupil.present, pupil == lectern.overview.pupils[-1]
    fill, edge, ink = (mix(RAISED, PLAYER, light), EDGE, TEXT) if pupil.present else (PANEL, RAISED, FAINT)
    if newest and pupil.present:
        fill, edge = mix(fill, PLAYER, 0.2), PLAYER
    ui.box(cell, fill, MUTED if pointed_at else edge)
    room, name = cell.inset(Space.TIGHT, 0), HIDDEN if lectern.names_hidden else pupil.called
    size = size_that_fits(ui, [name], room.width, min(LARGEST_TYPE, round(cell.height * TYPE_SHARE)), "strong")
    ui.label(name, room, size, SPACE if light > 1 / 2 else ink, "strong", "centre")
