"""How an experiment came out, beside its exact chance."""

import math

from game.lessons.reports import wording
from game.lessons.reports.findings import Trial
from game.text import percent
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import ENEMY, FAINT, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import titled_panel
from game.ui.learn.reports.marks import TRACK, fitted_prose

SCALE, DOT, FIGURE, FIGURE_WIDTH = 22, 8, 104, 330
MOST_DOTS, WIDEST_PITCH, DOT_TO_PITCH = 600, 56, 0.36


def draw_trial(ui: Frame, box: Box, trial: Trial) -> None:
    inside = titled_panel(ui, box, f"Step {trial.rolls.step} · rolling {trial.rolls.what}", PLAYER)
    words, picture = inside.equal_columns(2, Space.LOOSE)
    below = fitted_prose(ui, wording.outcome(trial), words.equal_rows(2, 0)[0], Type.HEADING, face="strong")
    fitted_prose(ui, wording.against_chance(trial), words.trimmed(top=below - words.y), Type.LARGE, MUTED)
    above, scale, beneath = picture.inset(DOT, 0).placed(height=3 * SCALE + 2 * DOT).equal_rows(3, DOT)
    least, most, rolled, exact = (
        scale.x + scale.width * each
        for each in (trial.usual[0].value, trial.usual[1].value, trial.hits.value, trial.rolls.chance)
    )
    ui.fill(scale, TRACK)
    ui.fill(scale.between(least, most), FAINT)
    ui.fill((exact - 1, scale.y - Space.TIGHT, 2, scale.height + Space.GAP), ENEMY)
    ui.circle((rolled, scale.centre_y), DOT, PLAYER)
    for label, x, row, colour in (
        (f"rolled {trial.hits}", rolled, above, PLAYER),
        (f"exact {percent(trial.rolls.chance)}", exact, beneath, ENEMY),
    ):
        half = ui.text_width(label, Type.LARGE, "strong") / 2
        centre = min(max(x, row.x + half), row.right - half), row.centre_y
        ui.text(label, centre, Type.LARGE, colour, "strong", "centre")


def draw_rolls(ui: Frame, box: Box, trial: Trial) -> None:
    """A dot for each roll or, if there are too many, for each few. Those that reached the mark are solid."""
    words, field = box.inset(Space.WIDE).columns(FIGURE_WIDTH, FILL, gap=Space.WIDE)
    figure, what, key = words.placed(height=2 * FIGURE).rows(FIGURE, FILL, Height.LINE, gap=0)
    ui.label(str(trial.hits), figure, FIGURE, TEXT, "heading")
    fitted_prose(ui, f"of the rolls had {trial.rolls.looked_for}", what, Type.SUBTITLE)
    a_dot = math.ceil(trial.hits.of / MOST_DOTS)
    ui.label("Each dot is a roll" if a_dot == 1 else f"Each dot is {a_dot:,} rolls", key, Type.LARGE, MUTED)
    dots, solid = round(trial.hits.of / a_dot), round(trial.hits.some / a_dot)
    rows = math.ceil(math.sqrt(dots * field.height / field.width))
    pitch = min(WIDEST_PITCH, field.height / rows, field.width / math.ceil(dots / rows))
    field, radius = field.placed(math.ceil(dots / rows) * pitch, rows * pitch), round(pitch * DOT_TO_PITCH)
    for dot in range(dots):
        centre = field.x + (dot // rows + 0.5) * pitch, field.y + (dot % rows + 0.5) * pitch
        ui.circle(centre, radius, *((PLAYER, 0) if dot < solid else (MUTED, 1.5)))
