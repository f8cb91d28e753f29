"""Both sides of a duel's turn: their cards, their dice, and the sum that these come to."""

from collections.abc import Sequence
from functools import partial

from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.theme import EDGE, SIDES
from game.ui.kit.widgets import heading, titled_panel
from game.ui.stage import script_cards
from game.ui.stage.counter_sum import draw_sum
from game.ui.stage.dice_tray import draw_dice
from game.ui.stage.timeline import Timeline


def draw_scripts(ui: Frame, box: Bounds, timeline: Timeline, time: float, humans: Sequence[int]) -> None:
    """Only a person who plays alone sees their own cards face up."""
    beats = timeline.beats
    flip = beats["reveal"].share(time)
    stage = timeline, flip >= 0.5, time >= beats["apply"].end, time >= timeline.blast, time >= beats["saves"].end
    ui.keep("cards", box, stage, partial(_draw_cards, ui, box, timeline, time, humans))
    for unit in (0, 1) if 0 < flip < 1 else ():
        script_cards.turn_over(ui, _row(box, unit), timeline, unit, flip)
    tray = box[0] + 3, box[1] + 122, box[2] - 6, 150
    rolling = timeline, flip == 1, clamp(time, beats["roll"].start, beats["counter"].end)
    ui.keep("dice", tray, rolling, partial(_draw_rolls, ui, box, timeline, time))


def _half(box: Bounds, unit: int) -> tuple[float, float]:
    return box[0] + 16 + unit * (box[2] / 2 - 4), box[2] / 2 - 28


def _row(box: Bounds, unit: int) -> Bounds:
    left, width = _half(box, unit)
    return left, box[1] + 36, width, script_cards.HEIGHT


def _draw_cards(ui: Frame, box: Bounds, timeline: Timeline, time: float, humans: Sequence[int]) -> None:
    titled_panel(ui, box)
    ui.fill((box[0] + box[2] / 2, box[1] + 14, 1, 194), EDGE)
    for unit in (0, 1):
        (left, width), own = _half(box, unit), list(humans) == [unit]
        title = f"{timeline.roster.name(unit)}'s" if len(humans) != 1 else "Your" if own else "Enemy"
        heading(ui, f"{title} script", (left, box[1] + 20), SIDES[unit], room=width)
        script_cards.draw_script(ui, _row(box, unit), timeline, time, unit, own)


def _draw_rolls(ui: Frame, box: Bounds, timeline: Timeline, time: float) -> None:
    for unit in (0, 1):
        left, width = _half(box, unit)
        draw_dice(ui, (left, box[1] + 126, width, 86), timeline, time, unit)
    draw_sum(ui, (box[0] + 16, box[1] + 218, box[2] - 32, 52), timeline, time)
