"""A rival's face and habit, and the orders that the habit will give them next."""

from functools import partial

from game.campaign.content.battles import Rival
from game.campaign.habits import Habit
from game.report import phrases
from game.rules.actions import ACTION_RULES, a_or_an, counters
from game.rules.orders import Order
from game.ui.common.portrait import Face, draw_portrait
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import EDGE, MUTED, PANEL, RAISED, RIGHT, TEXT, mix
from game.ui.kit.type_size import size_that_fits

LEAST_WORDS, CHIP, MARK, MARK_COLUMN = 356, 23, 5, 14
NAME_ROW = 17


def width_for(ui: Frame, rival: Rival, height: float) -> float:
    return height + Space.GAP + max(LEAST_WORDS, ui.text_width(rival.habit, Type.LABEL) + Space.TIGHT)


def draw_rival(ui: Frame, box: Box, rival: Rival, face: Face, habit: Habit, answers: tuple[Order, ...] | None) -> None:
    """`answers` are the orders that are being plotted against them. There are none during a turn."""
    words, portrait = box.columns(FILL, box.height, gap=Space.GAP)
    draw_portrait(ui, portrait, face)
    name, stated, chips = words.rows(NAME_ROW, FILL, CHIP, gap=0)
    step = f"next: step {habit.step} of {habit.steps}"
    ui.label(step, name, Type.LABEL, MUTED, align="right")
    name = name.trimmed(right=ui.text_width(step, Type.LABEL) + Space.GAP)
    ui.label(rival.name.upper(), name, Type.SMALL, ui.sides[1], "heading")
    ui.label(rival.habit, stated.moved(down=-1), size_that_fits(ui, [rival.habit], stated.width, Type.BODY), TEXT)
    cells = chips.equal_columns(len(habit.coming), Space.TIGHT)
    for place, (order, cell) in enumerate(zip(habit.coming, cells, strict=True)):
        answered = answers is not None and place < len(answers) and counters(answers[place].action, order.action)
        _draw_order(ui, cell, place, order, answered)
        ui.zone(f"habit {place + 1}", cell, tip=partial(_explain, rival, place, order))


def _draw_order(ui: Frame, box: Box, place: int, order: Order, answered: bool) -> None:
    ui.box(box, mix(PANEL, RIGHT, 0.2) if answered else RAISED, RIGHT if answered else EDGE)
    mark, words = box.inset(Space.TIGHT, 0).columns(MARK_COLUMN, FILL, gap=Space.HAIR)
    if answered:
        icon(ui, "tick", mark.centre, RIGHT, MARK)
    else:
        ui.label(str(place + 1), mark, Type.LABEL, ui.sides[1], "heading", "centre")
    ui.label(order.action.title(), words, Type.SMALL, TEXT, "strong")


def _explain(rival: Rival, place: int, order: Order) -> Tip:
    answer = ACTION_RULES[order.action].countered_by
    note = f"Counter it with {a_or_an(answer)} as your order {place + 1}." if answer else "Nothing counters it."
    return Tip(f"{rival.name}: {phrases.order_title(order)}", note=note)
