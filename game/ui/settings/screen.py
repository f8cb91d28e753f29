"""The settings, under a duel that shows their effect. Each takes effect, and is saved, at once."""

from functools import partial

import pygame

from game.rules.looks import FACTIONS, WEAPONS
from game.storage.profile import CHOICES
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.firing_ships import draw_duel
from game.ui.game_window import GameWindow
from game.ui.kit import sliders
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.scaling import scale_for
from game.ui.kit.screen import Screen
from game.ui.kit.theme import ENEMY, MUTED, PLAYER
from game.ui.kit.widgets import screen_areas, screen_title, switch, titled_panel
from game.ui.preferences import PERCENT, settings
from game.ui.settings.keys_panel import KeysPanel
from game.ui.sound.catalogue import fire

WIDEST_PAGE, TALLEST_PAGE = 1900, 1100
STAGE, PANELS = Fill(4), Fill(4, least=420, most=500)
KEYS_PANEL, BATTLES_PANEL = Fill(0.8, least=500), 124
VOLUMES = {"volume": "Volume", "effects": "Effects", "ambience": "Music"}
SWITCH_ROW = Fill(most=Height.LARGE_BUTTON)


class SettingsScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window, self.keys = window, KeysPanel(window)
        self._duel_clock = 0.0
        self._text_size = settings.scale
        """Where its slider stands. It takes effect when the pointer lets go, since it moves the slider itself."""

    def update(self, seconds: float) -> None:
        self._duel_clock += seconds * settings.speed
        self._apply_text_size()

    def _choose_text_size(self, percent: float) -> None:
        self._text_size = round(percent)
        self._apply_text_size()

    def _apply_text_size(self) -> None:
        if self._text_size != settings.scale and not self.window.controls.holding:
            self._set("scale", self._text_size)

    def _set(self, name: str, value: float) -> None:
        setattr(settings, name, value)
        if name == "fullscreen" and settings.fullscreen != self.window.fullscreen:
            self.window.toggle_fullscreen()
        self.window.apply_settings()
        if name in ("volume", "effects"):
            self.window.speaker.play(fire(FACTIONS[0], WEAPONS[0]))
        self.window.keep(settings)

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        _, body = screen_areas(ui)
        stage, panels = body.placed(WIDEST_PAGE, TALLEST_PAGE).rows(STAGE, PANELS)
        draw_duel(ui, stage, self._duel_clock, settings.shake)
        screen_title(ui, "Settings", "Tab and the arrow keys reach everything", self.window.back)
        options, keys = panels.columns(FILL, KEYS_PANEL)
        upper, battles = options.rows(FILL, BATTLES_PANEL)
        display, sound = upper.equal_columns(2)
        self._draw_display(ui, titled_panel(ui, display, "Display", PLAYER))
        self._draw_sound(ui, titled_panel(ui, sound, "Sound", PLAYER))
        self._draw_battles(ui, titled_panel(ui, battles, "Battles", PLAYER))
        self.keys.draw(ui, keys)

    def _draw_display(self, ui: Frame, box: Box) -> None:
        text_size, remark, full, flashes, shake = box.rows(
            sliders.HEIGHT, Height.LINE, *[SWITCH_ROW] * 3, gap=Space.GAP
        )
        stops, chosen = CHOICES["scale"], self._text_size
        sliders.slider(
            ui,
            "scale",
            text_size,
            "Text size",
            stops,
            stops.index(chosen),
            self._choose_text_size,
            shown=f"{chosen:g}%",
        )
        ui.label(_text_size_limit(ui, chosen), remark, Type.SMALL, ENEMY)
        fullscreen = self.window.fullscreen
        switch(ui, "fullscreen", full, "Full screen", fullscreen, partial(self._set, "fullscreen", not fullscreen))
        self._draw_reducer(ui, flashes, "flashes", "Reduce flashing")
        self._draw_reducer(ui, shake, "shake", "Reduce shake")

    def _draw_reducer(self, ui: Frame, box: Box, name: str, words: str) -> None:
        """A tick means that the setting is off."""
        reduced = not getattr(settings, name)
        switch(ui, name, box, words, reduced, partial(self._set, name, reduced))

    def _draw_sound(self, ui: Frame, box: Box) -> None:
        if pygame.mixer.get_init() is None:
            box = ui.prose("No sound device was found, so the game is silent.", box, Type.SMALL, ENEMY)
        for (name, words), row in zip(VOLUMES.items(), box.equal_rows(len(VOLUMES), 0), strict=True):
            self._draw_slider(ui, row, name, words, "%")

    def _draw_battles(self, ui: Frame, box: Box) -> None:
        speed, game_master = box.equal_columns(2, 2 * Space.MARGIN + Space.GUTTER)
        self._draw_slider(ui, speed, "speed", "Playback speed of a new battle", "×")
        tick, meaning = game_master.rows(Height.ROW, FILL, gap=Space.TIGHT)
        asking = settings.game_master
        switch(ui, "game_master", tick, "Game master", asking, partial(self._set, "game_master", not asking))
        ui.prose(
            f"Rule on NPCs' wounds; {keys.MASTER.cap} opens the tools",
            meaning.trimmed(left=Space.LOOSE),
            Type.SMALL,
            MUTED,
        )

    def _draw_slider(self, ui: Frame, box: Box, name: str, words: str, unit: str) -> None:
        now, stops = getattr(settings, name), CHOICES[name]
        row = box.placed(height=sliders.HEIGHT, down="top")
        sliders.slider(ui, name, row, words, stops, stops.index(now), partial(self._set, name), shown=f"{now:g}{unit}")


def _text_size_limit(ui: Frame, percent: float) -> str:
    """What to say if the window cannot give this size."""
    pixels = ui.surface.size
    given = round(PERCENT * scale_for(pixels, percent / PERCENT) / scale_for(pixels, 1))
    if given < percent:
        return f"This window has room for only {given}%."
    if given > percent:
        return f"This window is legible only down to {given}%."
    return ""
