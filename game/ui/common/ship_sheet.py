"""A design on show: its hull, its numbers against a given enemy, and its crew."""

import math
from functools import partial

from pygame import Vector2

from game.report import phrases
from game.rules.gunnery import mean_damage
from game.rules.looks import hull_look
from game.rules.stats import SquadronStats
from game.rules.terms import SKILLS
from game.text import counted
from game.ui.art.likeness import ship_shown
from game.ui.art.ship import draw_ship
from game.ui.common import explain
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, SIDES, TEXT
from game.ui.kit.widgets import fact, heading, titled_panel

SHEET, TALLEST_SHEET, NARROWEST_STAGE = 384, 520, 170
NAME_ROW, SMALL_NAME_ROW = 32, 22
TIGHTEST_ROW, SNUG_ROW, LOOSEST_ROW = 17.5, 20, 28
USUAL_CREW = 4
"""The rows are made tighter before fewer of the crew than this are shown."""
LENGTHS = {"tiny": 110, "small": 170, "medium": 230, "large": 270, "huge": 300}
USUAL_STAGE = 382, 300
"""The room that ships of those lengths want."""
DRIFT, CAPTION_LINES = 3, 4


def draw_ship_sheet(ui: Frame, box: Bounds, side: int, stats: SquadronStats, enemy: SquadronStats) -> None:
    """The sheet stands on the outer side, and the ship faces the middle. It needs a box of 550 by 260."""
    box, design, facts = Box(*box), stats.design, _facts(stats, enemy)
    sheet_width = min(SHEET, box.width - NARROWEST_STAGE - Space.GUTTER)
    if side:
        stage, sheet = box.columns(FILL, sheet_width)
    else:
        sheet, stage = box.columns(sheet_width, FILL)
    sheet = sheet.placed(height=TALLEST_SHEET)
    inside = sheet.trimmed(
        left=Space.MARGIN, top=Height.PANEL_TITLE - Space.TIGHT, right=Space.MARGIN, bottom=Space.GAP
    )
    usual_rows = len(facts) + 1 + min(USUAL_CREW, len(stats.crew))
    description_height = 2 * Type.BODY * Type.LINE_SPACING + Space.GAP
    roomy = inside.height >= NAME_ROW + description_height + usual_rows * SNUG_ROW + Space.GAP
    if not roomy:
        description_height = 0
        stage = _draw_caption(ui, stage, design.description)
    _draw_hull(ui, stage, side, stats)
    titled_panel(ui, sheet, "Opponent" if side else "Your ship", SIDES[side], f"{design.size} hull")
    name, description, tables = inside.rows(NAME_ROW if roomy else SMALL_NAME_ROW, description_height, FILL, gap=0)
    ui.label(design.name.upper(), name.moved(down=-2), Type.TITLE if roomy else Type.HEADING, TEXT, "heading")
    if roomy:
        ui.prose(design.description, description, colour=MUTED)
    _draw_tables(ui, tables, side, stats, facts)


def _facts(stats: SquadronStats, enemy: SquadronStats) -> list[tuple[str, str]]:
    if not stats.rules.volleys:
        return [("Disposition", str(stats.full_disposition))]
    shots = stats.volley(enemy)
    return [
        ("Hull, Disposition", f"{stats.full_hull:,}, {stats.full_disposition}"),
        ("Weapon", ", ".join(phrases.weapons(stats.design))),
        ("Defences", ", ".join(phrases.defences(stats.design)).replace("point defence", "point def.")),
        (f"A volley on {enemy.name}", f"{counted(len(shots), 'shot')}, about {mean_damage(shots):.0f} damage"),
        ("Range dice", explain.range_dice(stats)),
    ]


def _draw_caption(ui: Frame, stage: Box, words: str) -> Box:
    """Under the ship. Returns what is left for the ship."""
    above, caption = stage.inset(Space.TIGHT).rows(FILL, CAPTION_LINES * Type.SMALL * Type.LINE_SPACING, gap=0)
    ui.prose(words, caption, Type.SMALL, MUTED)
    return above


def _draw_hull(ui: Frame, stage: Box, side: int, stats: SquadronStats) -> None:
    hull = hull_look(stats.rules, stats.design.size)
    zoom = clamp(min(stage.width / USUAL_STAGE[0], stage.height / USUAL_STAGE[1]), 0.55, 1.6)
    length = min(LENGTHS[hull] * zoom, stage.width * 0.8, stage.height * 1.2)
    clear_of_its_engines = Vector2(stage.width * 0.04, 0).rotate(180 * side)
    at = stage.centre + clear_of_its_engines + (0, DRIFT * math.sin(ui.clock + side * 2))
    draw_ship(ui, ship_shown(ui, stats.rules, side, stats.design, at, length), ui.clock)


def _draw_tables(ui: Frame, box: Box, side: int, stats: SquadronStats, facts: list[tuple[str, str]]) -> None:
    for_rows = box.height - Space.GAP
    crew_shown = min(len(stats.crew), max(USUAL_CREW, int(for_rows / SNUG_ROW) - len(facts) - 1))
    pitch = clamp(for_rows / (len(facts) + 1 + crew_shown), TIGHTEST_ROW, LOOSEST_ROW)
    size = Type.BODY if pitch >= SNUG_ROW else Type.SMALL
    numbers, rule, crew = box.rows(pitch * len(facts), Fill(most=Space.MARGIN), pitch * (1 + crew_shown), gap=0)
    for (what, amount), row in zip(facts, numbers.stack(pitch), strict=False):
        fact(ui, row.moved(down=pitch / 2), what, amount, size)
    ui.zone(f"sheet {side}", numbers.inset(-Space.GAP, 0), tip=partial(explain.fit, stats))
    ui.fill(rule.placed(height=1), EDGE)
    _draw_crew(ui, crew.equal_rows(1 + crew_shown, 0), stats, size)


def _draw_crew(ui: Frame, rows: list[Box], stats: SquadronStats, size: float) -> None:
    """The first row is for the headings. The best at each skill stands out."""
    widths = [ui.text_width(skill.title(), Type.LABEL) + Space.HAIR for skill in SKILLS]
    (title, *headings), *members = (row.columns(FILL, *widths, gap=Space.GAP) for row in rows)
    shown = "Crew dice" if len(members) == len(stats.crew) else f"{len(members)} of {len(stats.crew)} crew"
    heading(ui, shown, title.anchor("left"))
    for skill, cell in zip(SKILLS, headings, strict=True):
        ui.label(skill.title(), cell, Type.LABEL, MUTED, align="centre")
    everyone = {skill: [getattr(member, skill) for member in stats.crew] for skill in SKILLS}
    for member, (who, *cells) in zip(stats.crew, members, strict=False):
        after = ui.label(member.name, who, size, TEXT, "strong")
        post = who.between(after + Space.GAP, who.right)
        if post.width >= Space.LOOSE:
            ui.label(member.post, post, Type.SMALL, MUTED)
        for skill, cell in zip(SKILLS, cells, strict=True):
            count = getattr(member, skill)
            best = count == max(everyone[skill]) > min(everyone[skill])
            ui.label(str(count), cell, size, TEXT if best else MUTED, "strong" if best else "body", "centre")
