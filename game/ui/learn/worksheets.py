"""A worksheet's ships, which need no display, and its making for the window."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image, ImageOps

from game.lessons.loading import load_lesson, place_of
from game.lessons.measures import Case
from game.lessons.worksheet.making import Progress, key_path, make_worksheet
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.storage.files import replacing
from game.storage.folders import exports_folder, slug, unused
from game.table.pictures import picture_name
from game.ui.art.hulls import turned_hull
from game.ui.art.models import Model, colours_of, model_of
from game.ui.table_pictures import pictures_for

_SIZE, _QUALITY, _MOST_KEPT = (330, 220), 60, 64
_LIGHTER = [round(255 * (level / 255) ** 0.72) for level in range(256)] * 3 + list(range(256))
"""A photocopier turns a dark hull into a blot."""


def ship_picture(case: Case, squadron: int, design: Design) -> bytes:
    """A worksheet's `Artist`."""
    stats, side = case.board.stats[squadron], case.board.squadrons[squadron].side
    if case.board.on_surface:
        return pictures_for(case.scenario, case.board)[picture_name(case.scenario, stats, side)]
    return _hull(model_of(case.rules, design, stats.faction, colours_of(case.scenario.sides)[side]))


@lru_cache(maxsize=_MOST_KEPT)
def _hull(model: Model) -> bytes:
    hull = turned_hull(model, _SIZE[0], 0)
    picture = Image.frombytes("RGBA", hull.size, pygame.image.tobytes(hull, "RGBA")).point(_LIGHTER)
    file = BytesIO()
    ImageOps.pad(picture.crop(picture.getbbox()), _SIZE, Image.Resampling.LANCZOS).save(
        file, "WEBP", quality=_QUALITY, alpha_quality=_QUALITY // 2
    )
    return file.getvalue()


def export_worksheet(
    reference: str | Path, rules: Ruleset | None, progress: Progress = lambda _: None
) -> tuple[Path, Path]:
    """Writes the sheet and its key under new names in the exports folder. It takes seconds: call it off the frame."""
    lesson = load_lesson(reference, rules)
    pages = make_worksheet(lesson, place_of(reference).number, ship_picture, progress)
    sheet = unused(exports_folder(), f"{slug(lesson.scenario.title, 'lesson')}-worksheet", ".html")
    paths = sheet, unused(sheet.parent, key_path(sheet).stem, sheet.suffix)
    for path, page in zip(paths, pages, strict=True):
        with replacing(path) as file:
            file.write(page.encode())
    return paths
