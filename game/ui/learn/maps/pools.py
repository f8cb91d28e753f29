"""The panel of each side's first order: every die by name, and what the dice come to."""

from functools import partial

from pygame import Vector2

from game.drafts import wording
from game.lessons.readouts import Readout
from game.rules.sums import dice_in_pool
from game.ui.art.dice import draw_blank_die, strike_out
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, RAISED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import titled_panel
from game.ui.learn.maps.live import Live
from game.ui.learn.maps.tags import named_dice
from game.ui.stage.plans import dice_words

ABREAST = 4.2
"""The two lie side by side in a panel that is so many times as wide as it is high."""
FIGURE_COLUMN, FIGURE_SIZE, TALLEST, BAR = 100, 36, 104, 5
DIE_PITCH, LEAST_PITCH, DIE = 27, 9, 0.42


def draw_pools(ui: Frame, box: Box, live: Live) -> None:
    readouts = [live.readouts[each] for each in live.position.own if each in live.readouts]
    said = [
        (each.draft.stats.name, each.action, each.draft.victim(0), named_dice(each), each.outcome) for each in readouts
    ]
    ui.keep("pools", box, (said, live.most_damage), partial(_draw_pools, ui, box, readouts, live.most_damage))


def _draw_pools(ui: Frame, box: Box, readouts: list[Readout], most_damage: float) -> None:
    inside = titled_panel(ui, box).inset(0, -Space.TIGHT)
    abreast = box.width > ABREAST * box.height
    cells = inside.equal_columns(2, 2 * Space.WIDE) if abreast else inside.equal_rows(2, Space.GAP)
    if abreast:
        ui.fill(inside.placed(1), EDGE)
    for readout, cell in zip(readouts, cells, strict=False):
        _draw_pool(ui, cell.placed(height=TALLEST), readout, most_damage)


def _draw_pool(ui: Frame, box: Box, readout: Readout, most_damage: float) -> None:
    draft, colour, (figure, what) = readout.draft, ui.sides[readout.side], readout.outcome
    above, bar = box.rows(FILL, BAR, gap=Space.TIGHT)
    words, outcome = above.columns(FILL, FIGURE_COLUMN, gap=Space.GAP)
    title, tray, terms = words.rows(Height.LINE, FILL, Height.LINE - Space.HAIR, gap=0)
    right = ui.label(draft.stats.name, title.trimmed(right=title.width / 2), Type.LEAD, colour, "heading")
    victim = draft.victim(0)
    aim = f" on {draft.board.stats[draft.target if victim is None else victim].name}" * readout.strikes
    ui.label(f"{readout.action.title()}{aim}", title.between(right + Space.GAP, title.right), Type.BODY, MUTED)
    count = ui.text_width(readout.dice, Type.LEAD, "heading") + Space.GAP
    right = _draw_dice(ui, tray.trimmed(right=count), readout)
    ui.text(readout.dice, (right, tray.centre_y), Type.LEAD, CASUALTY if readout.is_lost else TEXT, "heading")
    spans = dice_words.flowed(ui, named_dice(readout), float("inf"), Type.BODY)[0]
    dice_words.draw_line(ui, spans, terms.anchor("left"), terms.width, Type.BODY)
    number, name = outcome.placed(height=FIGURE_SIZE + Height.LINE).rows(FILL, Height.LINE, gap=0)
    ui.label(
        figure, number, size_that_fits(ui, [figure], number.width, FIGURE_SIZE, "heading"), TEXT, "heading", "right"
    )
    ui.label(what, name, Type.SMALL, MUTED, align="right")
    ui.fill(bar, RAISED)
    if share := readout.damage / most_damage if readout.strikes else readout.arrives:
        ui.fill(bar._replace(width=bar.width * share), colour)


def _draw_dice(ui: Frame, row: Box, readout: Readout) -> float:
    """Those that are taken away are struck out. Returns where they end."""
    prospect, rules = readout.draft.prospects[0], readout.draft.board.rules
    if readout.is_lost:
        return row.x
    inks = [MUTED] * prospect.pool.skill
    for term in wording.terms(prospect):
        inks += [dice_words.INKS[term.kind]] * term.dice
    rolled = dice_in_pool(rules.largest_pool, sum(prospect.pool))
    pitch = max(LEAST_PITCH, min(DIE_PITCH, row.height, row.width // max(1, len(inks))))
    shown, size = inks[: int(row.width / pitch)], round(pitch * DIE)
    for place, ink in enumerate(shown):
        centre = Vector2(row.x + pitch * (place + 0.5), row.centre_y)
        draw_blank_die(ui, rules.die_sides, centre, size, ink if place < rolled else CASUALTY, place < rolled, False)
        if place >= rolled:
            strike_out(ui, centre, size)
    return row.x + pitch * len(shown) + Space.GAP
