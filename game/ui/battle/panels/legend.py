"""What each weapon looks like, and what stops it."""

from functools import partial

from pygame import Vector2

from game.rules.looks import weapon_look
from game.rules.ruleset import Ruleset
from game.text import spaced
from game.ui.effects.beam import draw_beam
from game.ui.effects.mass_driver import draw_slugs
from game.ui.effects.missile import draw_missile
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import ENEMY, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import titled_panel

ROW, ROW_GAP, SAMPLE_WIDTH = 38, 12, 80
BEAM_WIDTH = 16
MISSILE_LAUNCH, MISSILE_GOAL, MISSILE_CURVE = Vector2(-64, 10), Vector2(0, 6), -35
"""Its flight is longer than the sample, which shows only the end."""


def height_for(rules: Ruleset) -> float:
    return Height.PANEL_TITLE + len(rules.weapons) * (ROW + ROW_GAP)


def draw_legend(ui: Frame, box: Box, rules: Ruleset) -> None:
    ui.keep("legend", box, rules, partial(_draw, ui, box, rules))


def _draw(ui: Frame, box: Box, rules: Ruleset) -> None:
    inner = titled_panel(ui, box, "Weapons")
    for row, (weapon, rule) in zip(inner.stack(ROW, ROW_GAP), rules.weapons.items(), strict=False):
        sample, words = row.columns(SAMPLE_WIDTH, FILL)
        with ui.clipped(box.inset(1)):
            _draw_sample(ui, sample.trimmed(left=Space.TIGHT), weapon_look(rules, weapon))
        name, counter = words.trimmed(right=-Space.GAP).equal_rows(2, gap=0)
        ui.label(spaced(weapon).capitalize(), name, Type.CONTROL, TEXT, "strong")
        ui.label(f"stopped by {spaced(rule.stopped_by)}", counter, Type.LABEL, MUTED)


def _draw_sample(ui: Frame, box: Box, weapon: str) -> None:
    start, end = Vector2(box.anchor("left")), Vector2(box.anchor("right"))
    if weapon == "beam":
        draw_beam(ui, start, end, PLAYER, BEAM_WIDTH, 1)
    elif weapon == "mass_driver":
        draw_slugs(ui, start, end, 0.99, 0.9)
    else:
        draw_missile(ui, start + MISSILE_LAUNCH, end + MISSILE_GOAL, 0.97, ENEMY, MISSILE_CURVE, 0.8)
