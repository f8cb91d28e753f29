"""The row above a fleet's desk: target and focus, the selected order's own controls, and the shortcuts."""

from functools import partial
from typing import NamedTuple

from game.drafts import wording
from game.rules.actions import ACTION_RULES
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.plotting.steering import start_picking
from game.ui.common import explain
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, PANEL, TEXT
from game.ui.kit.widgets import button, keycap_width, says, stepper, titled_panel

HEIGHT = 30
TARGET_STEPPER, FOCUS_STEPPER = 112, 132
MORE_WIDTH, MENU_WIDTH = 64, 230


class Tool(NamedTuple):
    words: str
    hotkey: InputAction
    press: Callback
    note: str
    chosen: bool = False


def draw_tools(ui: Frame, box: Box, plotting: Plotting, shortcuts: list[Tool], more: Callback, opened: bool) -> None:
    """Fills any box from 1128 wide. `more` opens or closes the menu, and `opened` says which it is."""
    rest, last = box.columns(FILL, MORE_WIDTH, gap=Space.TIGHT)
    if sum(len(each.units) for each in plotting.board.stats) > 2:
        target, focus, rest = rest.columns(TARGET_STEPPER, FOCUS_STEPPER, FILL, gap=Space.TIGHT)
        _draw_target(ui, target, plotting)
        _draw_focus(ui, focus, plotting)
        rest = rest.trimmed(left=Space.GUTTER)
    own = order_tools(plotting)
    with_keys = sum(_width(ui, tool, True) + Space.TIGHT for tool in (*own, *shortcuts)) <= rest.width
    cells = rest.columns(
        *(_width(ui, tool, True) for tool in own),
        FILL,
        *(_width(ui, tool, with_keys) for tool in shortcuts),
        gap=Space.TIGHT,
    )
    for tool, cell in zip(own, cells, strict=False):
        _draw_tool(ui, cell, tool, True, plotting.side)
    for tool, cell in zip(shortcuts, cells[len(own) + 1 :], strict=True):
        _draw_tool(ui, cell, tool, with_keys, plotting.side)
    button(ui, "more", last, "More", more, chosen=opened, colour=ui.sides[plotting.side], size=Type.SMALL)


def order_tools(plotting: Plotting) -> list[Tool]:
    """For the selected order, or for the Maneuver whose reach is on the map."""
    if not plotting.draft.cards:
        return []
    card, rules = plotting.draft.cards[plotting.card], plotting.board.rules
    if ACTION_RULES[card.action].spoken:
        return [Tool("Edit the Speech", keys.TYPE_SPEECH, plotting.start_typing, "Put it in your own words.")]
    if plotting.steered is not None:
        card = plotting.draft.cards[plotting.steered]
    if not ACTION_RULES[card.action].moves or plotting.squadron in plotting.board.arena.anchored:
        return []
    tools = [
        Tool(
            move.title(),
            keys.MOVES[move],
            partial(plotting.set_move, move),
            explain.move(rules, move),
            move == card.move and not card.to,
        )
        for move in plotting.draft.moves
    ]
    note = "Click open space on the map, or choose this and move the point with the arrows."
    point = Tool("Point", keys.POINT, partial(start_picking, plotting), note, card.to is not None)
    return [point, *tools] if rules.move_distance else tools


def draw_menu(ui: Frame, above: Box, tools: list[Tool], side: int, close: Callback) -> None:
    """It rises from the right-hand end of `above`."""

    def use(tool: Tool) -> None:
        close()
        tool.press()

    height = len(tools) * (Height.SMALL_BUTTON + Space.TIGHT) - Space.TIGHT + 2 * Space.GUTTER
    panel = Box(above.right - MENU_WIDTH, above.y - Space.TIGHT - height, MENU_WIDTH, height)
    ui.set_aside(panel)
    titled_panel(ui, panel)
    for tool, row in zip(tools, panel.inset(Space.GUTTER).equal_rows(len(tools), Space.TIGHT), strict=True):
        _draw_tool(ui, row, tool._replace(press=partial(use, tool)), True, side)


def _width(ui: Frame, tool: Tool, with_key: bool) -> float:
    around = keycap_width(ui, tool.hotkey) + Space.WIDE + Space.HAIR if with_key else Space.MARGIN
    return ui.text_width(tool.words, Type.SMALL, "strong") + around


def _draw_tool(ui: Frame, box: Box, tool: Tool, with_key: bool, side: int) -> None:
    button(
        ui,
        tool.words.lower(),
        box,
        tool.words,
        tool.press,
        chosen=tool.chosen,
        colour=ui.sides[side],
        size=Type.SMALL,
        hotkey=tool.hotkey if with_key else None,
        tip=says(f"{tool.words}: {tool.hotkey.cap}", tool.note) if tool.note else None,
    )


def _draw_focus(ui: Frame, box: Box, plotting: Plotting) -> None:
    focus, units = plotting.draft.focus, plotting.draft.most_focus
    note = f"{wording.focus_note(plotting.board.rules)} Keys: {keys.LESS_FOCUS.cap} and {keys.MORE_FOCUS.cap}"
    _draw_ground(ui, box)
    between = stepper(ui, "focus", box, plotting.change_focus, (focus > 1, focus < units))
    ui.spans([("Focus ", MUTED), (str(focus), TEXT)], between.centre, Type.SMALL, "strong", "centre")
    ui.zone("focus", between, tip=says("Focus", note))


def _draw_target(ui: Frame, box: Box, plotting: Plotting) -> None:
    _draw_ground(ui, box)
    between = stepper(ui, "target", box, plotting.next_target, arrows=True)
    ui.label("Target", between, Type.SMALL, MUTED, "strong", "centre")
    ui.zone("target", between, tip=says("Target", f"Click an enemy, or press {keys.NEXT_TARGET.cap}."))


def _draw_ground(ui: Frame, box: Box) -> None:
    ui.box(box, PANEL, EDGE)
    ui.cover(box)
