"""In the game master's tools: which unit, and its hull, Disposition and bank."""

from functools import partial

from pygame import Vector2

from game.report.mastering import Figure, figures, unit_words
from game.rules.battle import Unit
from game.rules.design import Design
from game.rules.events import Edit
from game.rules.ruleset import Ruleset
from game.ui import keys
from game.ui.art.likeness import draw_likeness, ship_shown
from game.ui.art.ship import draw_ship
from game.ui.battle.master.workbench import Workbench
from game.ui.common.number_prompt import ask_number
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import TabbedPicker
from game.ui.kit.theme import CASUALTY, MUTED, Colour
from game.ui.kit.widgets import button, says, section_bar, stepper

FIGURE_ROW, BAR, STEPPER, MOST_SECTIONS = 46, 7, 150, 20
LEAST_PICTURE, A_PERSON = 44, 50


def _pick_unit(bench: Workbench, unit: Unit) -> None:
    board, roster = bench.board, bench.roster
    options = {
        str(each.id): f"{roster.name(each.id)}: {unit_words(board, squadron.id, each)}"
        for squadron in board.squadrons
        for each in squadron.units
    }

    def side_of(number: str) -> str:
        side = roster.side(int(number))
        return f"{side + 1}. {bench.host.scenario.sides[side].name}"

    def choose(number: str) -> None:
        bench.choose(int(number))

    bench.window.open(TabbedPicker(bench.window, "Choose a unit", options, str(unit.id), choose, side_of))


def draw_unit(ui: Frame, box: Box, bench: Workbench, unit: Unit) -> None:
    squadron, side = bench.roster.squadron_of[unit.id], bench.roster.side(unit.id)
    shown, colour, design = figures(bench.board, squadron, unit), ui.sides[side], bench.stats_of(unit).design
    chooser, picture, *rows = box.rows(Height.SMALL_BUTTON, FILL, *[FIGURE_ROW] * len(shown), gap=Space.TIGHT)
    name = stepper(ui, "unit", chooser, bench.step, arrows=True).inset(Space.TIGHT, 0)
    tip = says(
        "Choose a unit", f"{keys.NEXT_SHIP.cap} goes to the next. In a fleet, a click on the map chooses one too."
    )
    pick = partial(_pick_unit, bench, unit)
    button(ui, "unit", name, bench.roster.name(unit.id), pick, chosen=True, colour=colour, size=Type.LARGE, tip=tip)
    if picture.height >= LEAST_PICTURE:
        _draw_picture(ui, picture, bench.board.rules, side, design)
    for figure, row in zip(shown, rows, strict=True):
        _draw_figure(ui, row, bench, unit, figure, colour)


def _draw_picture(ui: Frame, box: Box, rules: Ruleset, side: int, design: Design) -> None:
    with ui.clipped(box):
        if design.size:
            length = min(box.width * 0.7, box.height * 1.45)
            draw_ship(ui, ship_shown(ui, rules, side, design, Vector2(box.centre), length))
        else:
            draw_likeness(ui, rules, side, design, Vector2(box.centre), box.height / A_PERSON)


def _draw_figure(ui: Frame, row: Box, bench: Workbench, unit: Unit, figure: Figure, colour: Colour) -> None:
    span = figure.span

    def set_to(value: int) -> None:
        bench.change(Edit(figure.what, unit.id, value))

    def step(by: int) -> None:
        set_to(figure.value + by)

    words, control = row.columns(FILL, Fill(1.1, most=STEPPER), gap=Space.GAP)
    title, bar = words.rows(FILL, BAR + Space.GAP if figure.full else 0, gap=0)
    left = ui.label(figure.title, title, Type.BODY, MUTED, "strong")
    if ui.text_width(figure.warning, Type.LABEL) + Space.GAP < title.right - left:
        ui.label(figure.warning, title, Type.LABEL, CASUALTY, align="right")
    if figure.full:
        sections = figure.full if figure.full <= MOST_SECTIONS else bench.board.rules.sections
        section_bar(ui, bar.placed(height=BAR, down="top"), sections, figure.value / figure.full, colour)
    can = figure.value > span[0] and not bench.locked, figure.value < span[-1] and not bench.locked
    middle = stepper(ui, figure.what, control.placed(height=Height.SMALL_BUTTON), step, can).inset(Space.TIGHT, 0)
    typed = partial(ask_number, bench.window, figure.title, figure.value, (span[0], span[-1]), set_to)
    amount = f"{figure.value:,} / {figure.full:,}" if figure.full else f"{figure.value:,}"
    amount = amount if ui.text_width(amount, Type.BODY, "strong") < middle.width - Space.GAP else f"{figure.value:,}"
    button(ui, figure.what, middle, amount, typed, muted=bool(bench.locked), tip=says(figure.title, "Type a number."))
