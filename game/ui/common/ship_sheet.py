"""A design on show: its hull, its numbers against a given enemy, and its crew."""

import math
from functools import partial

from pygame import Vector2

from game.report import phrases
from game.rules.gunnery import mean_damage
from game.rules.stats import SquadronStats
from game.rules.terms import BANDS
from game.text import signed
from game.ui.art.ship import Ship, draw_ship
from game.ui.common import explain
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.theme import EDGE, MUTED, SIDES, TEXT
from game.ui.kit.widgets import fact, heading, titled_panel

SHEET, MOST_CREW = 384, 6
LENGTHS = {"tiny": 110, "small": 170, "medium": 230, "large": 270, "huge": 300}


def draw_ship_sheet(ui: Frame, box: Bounds, side: int, stats: SquadronStats, enemy: SquadronStats) -> None:
    """The sheet stands on the outer side, and the ship faces the middle of the screen."""
    (x, y, width, height), design = box, stats.design
    assert design.size is not None
    stage = Vector2(
        x + (width - SHEET) / 2 - 22 if side else x + (width + SHEET) / 2 + 22,
        y + height / 2 + 3 * math.sin(ui.clock + side * 2),
    )
    draw_ship(ui, Ship(side, design.size, stage, 180 * side, LENGTHS[design.size]), ui.clock)
    x += (width - SHEET) * side
    titled_panel(ui, (x, y, SHEET, height), "Opponent" if side else "Your ship", SIDES[side], f"{design.size} hull")
    ui.text(design.name.upper(), (x + 16, y + 52), 28, TEXT, "heading", room=SHEET - 32)
    ui.paragraph(design.description, (x + 16, y + 82), SHEET - 32, 15, MUTED, most=2)
    rows = [("Disposition", str(stats.full_disposition))]
    if stats.rules.volleys:
        shots = stats.volley(enemy)
        rows = [
            ("Hull, Disposition", f"{stats.full_hull:,}, {stats.full_disposition}"),
            ("Weapon", ", ".join(phrases.weapons(design))),
            ("Defences", ", ".join(phrases.defences(design)).replace("point defence", "point def.")),
            (f"A volley on {enemy.name}", f"{len(shots)} shots, about {mean_damage(shots):.0f} damage"),
            ("Range dice", ", ".join(f"{band.title()} {signed(stats.range_dice[band])}" for band in BANDS)),
        ]
    for row, (what, amount) in enumerate(rows):
        fact(ui, (x + 16, y + 130 + row * 23, SHEET - 32, 23), what, amount)
    ui.zone(f"sheet {side}", (x + 8, y + 118, SHEET - 16, len(rows) * 23), tip=partial(explain.fit, stats))
    _draw_crew(ui, x + 16, y + 146 + len(rows) * 23, stats)


def _draw_crew(ui: Frame, x: float, y: float, stats: SquadronStats) -> None:
    ui.fill((x, y - 18, SHEET - 32, 1), EDGE)
    heading(ui, "Crew dice" if len(stats.crew) <= MOST_CREW else f"{MOST_CREW} of {len(stats.crew)} crew", (x, y))
    columns = {"attack": 170, "maneuver": 228, "evade": 286, "save": 332}
    for skill, offset in columns.items():
        ui.text(skill.title(), (x + offset, y), 13, MUTED, align="centre")
    for row, member in enumerate(stats.crew[:MOST_CREW], 1):
        right = ui.text(member.name, (x, y + 2 + row * 25), 15, TEXT, "strong", room=110)
        ui.text(member.post, (right + 6, y + 2 + row * 25), 14, MUTED, room=x + 150 - right)
        for skill, offset in columns.items():
            count = getattr(member, skill)
            best = (
                count
                == max(getattr(each, skill) for each in stats.crew)
                > min(getattr(each, skill) for each in stats.crew)
            )
            ui.text(
                str(count),
                (x + offset, y + 2 + row * 25),
                15,
                TEXT if best else MUTED,
                "strong" if best else "body",
                "centre",
            )
