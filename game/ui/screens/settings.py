"""Settings: display, playback, sound and keys. Each takes effect, and is saved, at once."""

from functools import partial

import pygame

from game.profile import CHOICES
from game.ui import preferences, sliders
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.panels.dialog import draw_dialog
from game.ui.panels.overlay import Overlay
from game.ui.preferences import settings
from game.ui.screens.screen import Screen
from game.ui.sliders import slider
from game.ui.theme import MUTED, PLAYER
from game.ui.widgets import button, screen_title, switch, titled_panel
from game.ui.window import Window

LEFT = 470
_SWITCHES = (
    ("fullscreen", "Full screen", False),
    ("flashes", "Reduce flashing", True),
    ("shake", "Reduce shake", True),
    ("game_master", "Game master: ask whether each NPC's wound is fatal", False),
)
"""The setting, its words, and whether a tick means that it is off."""
_SLIDERS = (
    ("scale", "Interface scale, in windows over 1280x720", "{:g}%"),
    ("speed", "Playback speed of a new battle", "{:g}×"),
    ("volume", "Volume", "{:g}%"),
    ("effects", "Effects", "{:g}%"),
    ("ambience", "Ambience", "{:g}%"),
)


class _Listening(Overlay):
    typing = True

    def __init__(self, window: Window, usual: str) -> None:
        self.window, self.usual, self.problem = window, usual, ""

    def key(self, event: pygame.Event) -> bool:
        if (name := pygame.key.name(event.key)) in preferences.FIXED:
            self.problem = "That key keeps its own job. Press another."
        else:
            preferences.rebind(self.usual, name)
            self.window.close()
            self.window.keep(settings)
        return True

    def draw(self, ui: Frame) -> None:
        words = self.problem or "Press its new key. If another command has that key, the two swap."
        draw_dialog(ui, preferences.BINDABLE[self.usual], words, [("Cancel", self.window.close)])


class SettingsScreen(Screen):
    def __init__(self, window: Window) -> None:
        self.window = window

    def _set(self, **changes: object) -> None:
        vars(settings).update(changes)
        if "fullscreen" in changes and settings.fullscreen != self.window.fullscreen:
            self.window.toggle_fullscreen()
        self.window.speaker.tune()
        if changes.keys() & {"volume", "effects"}:
            self.window.speaker.play("beam")
        self.window.keep(settings)

    def key(self, event: pygame.Event) -> bool:
        return False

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

    def _draw_keys(self, ui: Frame, box: Box) -> None:
        x, y, width, height = box
        titled_panel(ui, box, "Keys", PLAYER, "Choose one, then press its new key")
        rows, pitch = -(-len(preferences.BINDABLE) // 3), (width - 30) / 3
        for place, (usual, words) in enumerate(preferences.BINDABLE.items()):
            cell = x + 20 + place // rows * pitch, y + 48 + place % rows * 56, pitch - 10, 48
            press = partial(self.window.open, _Listening(self.window, usual))
            button(ui, f"key {usual}", cell, words, press, size=16, hotkey=preferences.USUAL_CAPS[usual])
        button(
            ui,
            "usual keys",
            (x + width - 240, y + height - 66, 220, 48),
            "Restore the usual keys",
            partial(self._set, keys={}),
            size=16,
        )
