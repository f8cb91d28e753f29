"""A squadron's target and focus, and the shortcuts that make a fleet quick to command."""

from typing import NamedTuple

from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, SIDES, TEXT
from game.ui.kit.widgets import button, keycap_width, says, stepper, titled_panel

HEIGHT = 52
FOCUS_STEPPER, WIDEST_TARGET = 84, 330
WITH_KEYS = 940
"""A narrower strip leaves the shortcuts' keys to their tooltips."""


class Shortcut(NamedTuple):
    words: str
    hotkey: InputAction
    press: Callback
    note: str


def draw_squadron_strip(ui: Frame, box: Box, plotting: Plotting, delegate: Callback, commit_all: Callback) -> None:
    """Fills any box from 820 wide."""
    titled_panel(ui, box)
    row = box.trimmed(left=Space.MARGIN, right=Space.GUTTER).placed(height=Height.SMALL_BUTTON)
    left = _draw_shortcuts(ui, row, _shortcuts(plotting, delegate, commit_all), with_keys=box.width >= WITH_KEYS)
    focus_width = _name_width(ui, "Focus") + FOCUS_STEPPER
    target, focus = row.between(row.x, left - Space.MARGIN).columns(FILL, focus_width, gap=Space.MARGIN)
    _draw_focus(ui, focus, plotting)
    _draw_target(ui, target, plotting)


def _shortcuts(plotting: Plotting, delegate: Callback, commit_all: Callback) -> list[Shortcut]:
    copying = (
        "Give this script to the squadrons marked with Ctrl+click or "
        f"{keys.MARK.cap} or, with none marked, to all that still wait."
    )
    delegating = "Hand this squadron to the computer. Select it again to take it back."
    return [
        Shortcut("Repeat", keys.REPEAT_SCRIPT, plotting.repeat_last, "Play this squadron's last script again."),
        Shortcut("Copy", keys.COPY_SCRIPT, plotting.copy_to_others, copying),
        Shortcut("Computer", keys.DELEGATE, delegate, delegating),
        Shortcut("Commit all", keys.COMMIT_ALL, commit_all, "Commit every squadron's script as it stands."),
    ]


def _draw_shortcuts(ui: Frame, row: Box, shortcuts: list[Shortcut], with_keys: bool) -> float:
    """At the right of the row. Returns their left edge."""
    widths = [
        ui.text_width(each.words, Type.SMALL, "strong")
        + (keycap_width(ui, each.hotkey) + Space.LOOSE if with_keys else Space.MARGIN)
        for each in shortcuts
    ]
    _, *cells = row.columns(FILL, *widths, gap=Space.GAP if with_keys else Space.TIGHT)
    for (words, hotkey, press, note), cell in zip(shortcuts, cells, strict=True):
        tip = says(words if with_keys else f"{words}: {hotkey.cap}", note)
        button(ui, words.lower(), cell, words, press, size=Type.SMALL, hotkey=hotkey if with_keys else None, tip=tip)
    return cells[0].x


def _name_width(ui: Frame, name: str) -> float:
    return ui.text_width(name) + Space.GAP


def _draw_name(ui: Frame, box: Box, name: str, note: str) -> Box:
    """Returns the room after it."""
    label, rest = box.columns(_name_width(ui, name), FILL, gap=0)
    ui.label(name, label, colour=MUTED)
    ui.zone(name.lower(), label, tip=says(name, note))
    return rest


def _draw_focus(ui: Frame, box: Box, plotting: Plotting) -> None:
    focus, units = plotting.draft.focus, len(plotting.board.squadrons[plotting.squadron].units)
    note = (
        "How many of the squadron's units share one victim, weakest first. "
        f"Damage beyond a kill is wasted. Keys: {keys.LESS_FOCUS.cap} and {keys.MORE_FOCUS.cap}"
    )
    control = _draw_name(ui, box, "Focus", note)
    stepper(ui, "focus", control, plotting.change_focus, (focus > 1, focus < units))
    ui.label(str(focus), control, Type.LARGE, TEXT, "strong", "centre")


def _draw_target(ui: Frame, box: Box, plotting: Plotting) -> None:
    board, target = plotting.board, plotting.draft.target
    note = f"Click an enemy on the map or in the list, or press {keys.NEXT_TARGET.cap}."
    control = _draw_name(ui, box, "Target", note).placed(WIDEST_TARGET, across="left")
    stepper(ui, "target", control, plotting.next_target, arrows=True)
    value = control.inset(Height.ROW + Space.TIGHT, 0)
    words = f"{board.stats[target].name} · {board.band(plotting.squadron, target).title()}"
    size = Type.CONTROL if ui.text_width(words, Type.CONTROL, "strong") < value.width else Type.SMALL
    ui.label(words, value, size, SIDES[board.squadrons[target].side], "strong", "centre")
