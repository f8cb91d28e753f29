"""Rebinding keys: a tab for each group of actions, and a button for each action."""

import math
from functools import partial

from game.ui import keys
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import draw_dialog
from game.ui.kit.input import InputAction, rebound
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, MUTED, PLAYER
from game.ui.kit.widgets import button, choices, titled_panel
from game.ui.preferences import settings

COLUMNS = 2
ROWS = math.ceil(max(map(len, keys.GROUPS.values())) / COLUMNS)
TAB_ROW, RESTORE_BUTTON, WIDE_KEY = 36, 200, 260


def _rebind(window: GameWindow, bindings: dict[str, str]) -> None:
    settings.keys = bindings
    window.apply_settings()
    window.keep(settings)


class _Listening(Overlay):
    typing = True

    def __init__(self, window: GameWindow, action: InputAction) -> None:
        self.window, self.action, self.problem = window, action, ""

    def key(self, press: KeyPress) -> None:
        if not press.names or press.is_key(*keys.RESERVED_KEYS):
            self.problem = "That key keeps its own job. Press another."
            return
        held = [each.key for each in keys.REBINDABLE if each.places & self.action.places]
        key = next((name for name in press.names if name in held), press.names[0])
        self.window.close()
        _rebind(self.window, rebound(keys.REBINDABLE, self.action, key))

    def draw(self, ui: Frame) -> None:
        words = self.problem or "Press its new key. If another command has that key, the two swap."
        draw_dialog(ui, self.action.label, words, [("Cancel", self.window.close)])


class KeysPanel:
    def __init__(self, window: GameWindow) -> None:
        self.window, self.group = window, next(iter(keys.GROUPS))

    def draw(self, ui: Frame, box: Box) -> None:
        inside = titled_panel(ui, box, "Keys", PLAYER, "Choose one, then press its new key")
        tabs, rule, buttons, foot = inside.rows(TAB_ROW, 1, FILL, Height.SMALL_BUTTON)
        choices(ui, "keys", tabs, list(keys.GROUPS), self.group, partial(setattr, self, "group"))
        ui.fill(rule, EDGE)
        self._draw_keys(ui, buttons)
        remark, restore = foot.columns(FILL, RESTORE_BUTTON)
        changed = sum(action.key != action.usual_key for action in keys.REBINDABLE)
        if changed:
            ui.label(f"{changed} of {len(keys.REBINDABLE)} changed", remark, Type.SMALL, MUTED)
        button(ui, "usual keys", restore, "Restore the usual keys", partial(_rebind, self.window, {}))

    def _draw_keys(self, ui: Frame, box: Box) -> None:
        """Down each column in turn."""
        actions = keys.GROUPS[self.group]
        rows = math.ceil(len(actions) / COLUMNS)
        columns = box.equal_columns(COLUMNS, Space.GAP)
        cells = [cell for column in columns for cell in column.equal_rows(ROWS, Space.GAP)[:rows]]
        size = Type.CONTROL if columns[0].width >= WIDE_KEY else Type.BODY
        for action, cell in zip(actions, cells, strict=False):
            press = partial(self.window.open, _Listening(self.window, action))
            button(ui, f"key {action.name}", cell, action.label, press, size=size, hotkey=action)
