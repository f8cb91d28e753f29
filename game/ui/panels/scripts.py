"""Both sides of a duel's turn: their cards, their dice, and the sum that these come to."""

from collections.abc import Sequence
from functools import partial

from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.panels import script_cards
from game.ui.panels.counter_sum import draw_sum
from game.ui.panels.dice_tray import draw_dice
from game.ui.playback.timeline import Timeline
from game.ui.theme import EDGE, SIDES
from game.ui.widgets import heading, titled_panel


def draw_scripts(ui: Frame, box: Box, timeline: Timeline, time: float, humans: Sequence[int]) -> None:
    """Only a person who plays alone sees their own cards face up."""
    beat = timeline.beat_at(time)
    stage = timeline, beat, time >= timeline.blast
    ui.keep("cards", box, (stage, beat == "reveal" and time), partial(_draw_cards, ui, box, timeline, time, humans))
    tray = box[0] + 12, box[1] + 124, box[2] - 24, 148
    ui.keep("dice", tray, (stage, beat in ("roll", "counter") and time), partial(_draw_rolls, ui, box, timeline, time))


def _half(box: Box, unit: int) -> tuple[float, float]:
    return box[0] + 16 + unit * (box[2] / 2 - 4), box[2] / 2 - 28


def _draw_cards(ui: Frame, box: Box, timeline: Timeline, time: float, humans: Sequence[int]) -> None:
    titled_panel(ui, box)
    ui.fill((box[0] + box[2] / 2, box[1] + 14, 1, 194), EDGE)
    for unit in (0, 1):
        (left, width), own = _half(box, unit), list(humans) == [unit]
        title = f"{timeline.roster.name(unit)}'s" if len(humans) != 1 else "Your" if own else "Enemy"
        heading(ui, f"{title} script", (left, box[1] + 20), SIDES[unit], room=width)
        script_cards.draw_script(ui, (left, box[1] + 36, width, script_cards.HEIGHT), timeline, time, unit, own)


def _draw_rolls(ui: Frame, box: Box, timeline: Timeline, time: float) -> None:
    for unit in (0, 1):
        left, width = _half(box, unit)
        draw_dice(ui, (left, box[1] + 126, width, 86), timeline, time, unit)
    draw_sum(ui, (box[0] + 16, box[1] + 218, box[2] - 32, 52), timeline, time)
