"""Settings: display, playback, sound and keys. Each takes effect, and is saved, at once."""

from functools import partial

import pygame

from game.storage.profile import CHOICES
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.game_window import GameWindow
from game.ui.kit import sliders
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import draw_dialog
from game.ui.kit.input import InputAction, rebound
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.screen import Overlay, Screen
from game.ui.kit.sliders import slider
from game.ui.kit.theme import MUTED, PLAYER
from game.ui.kit.widgets import button, screen_title, switch, titled_panel
from game.ui.preferences import settings

LEFT = 470
_SWITCHES = (
    ("fullscreen", "Full screen", False),
    ("flashes", "Reduce flashing", True),
    ("shake", "Reduce shake", True),
    ("game_master", "Game master: ask whether each NPC's wound is fatal", False),
)
"""The setting, its words, and whether a tick means that it is off."""
_SLIDERS = (
    ("scale", "Text size", "{:g}%"),
    ("speed", "Playback speed of a new battle", "{:g}×"),
    ("volume", "Volume", "{:g}%"),
    ("effects", "Effects", "{:g}%"),
    ("ambience", "Ambience", "{:g}%"),
)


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
        settings.keys = rebound(keys.REBINDABLE, self.action, key)
        self.window.close()
        self.window.apply_settings()
        self.window.keep(settings)

    def draw(self, ui: Frame) -> None:
        words = self.problem or "Press its new key. If another command has that key, the two swap."
        draw_dialog(ui, self.action.label, words, [("Cancel", self.window.close)])


class SettingsScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window = window

    def _set(self, **changes: object) -> None:
        vars(settings).update(changes)
        if "fullscreen" in changes and settings.fullscreen != self.window.fullscreen:
            self.window.toggle_fullscreen()
        self.window.apply_settings()
        if changes.keys() & {"volume", "effects"}:
            self.window.speaker.play("beam")
        self.window.keep(settings)

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        screen_title(ui, "Settings", "Tab and the arrow keys reach everything", self.window.back)
        titled_panel(ui, (16, 80, LEFT, ui.height - 92), "Display, playback and sound", PLAYER)
        for row, (name, words, inverted) in enumerate(_SWITCHES):
            on = self.window.fullscreen if name == "fullscreen" else getattr(settings, name)
            switch(
                ui,
                name,
                (36, 126 + row * 52, LEFT - 40, 40),
                words,
                on != inverted,
                partial(self._set, **{name: not on}),
            )
        for row, (name, words, form) in enumerate(_SLIDERS):
            now, box = getattr(settings, name), (36, 356 + row * 84, LEFT - 40, sliders.HEIGHT)
            slider(
                ui,
                name,
                box,
                words,
                CHOICES[name],
                CHOICES[name].index(now),
                partial(self._slide, name),
                shown=form.format(now),
            )
        if pygame.mixer.get_init() is None:
            ui.text("No sound device was found, so the game is silent.", (36, 790), 16, MUTED)
        self._draw_keys(ui, (LEFT + 28, 80, ui.width - LEFT - 44, ui.height - 92))

    def _slide(self, name: str, value: float) -> None:
        self._set(**{name: value})

    def _draw_keys(self, ui: Frame, box: Bounds) -> None:
        x, y, width, height = box
        titled_panel(ui, box, "Keys", PLAYER, "Choose one, then press its new key")
        rows, pitch = -(-len(keys.REBINDABLE) // 3), (width - 30) / 3
        for place, action in enumerate(keys.REBINDABLE):
            cell = x + 20 + place // rows * pitch, y + 48 + place % rows * 46, pitch - 10, 40
            press = partial(self.window.open, _Listening(self.window, action))
            button(ui, f"key {action.name}", cell, action.label, press, size=16, hotkey=action)
        button(
            ui,
            "usual keys",
            (x + width - 240, y + height - 66, 220, 48),
            "Restore the usual keys",
            partial(self._set, keys={}),
            size=16,
        )
