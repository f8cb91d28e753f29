"""The main menu."""

import math
from functools import partial

import pygame
from pygame import Vector2

from game.ui.art.backdrop import draw_backdrop
from game.ui.art.ship import Ship, draw_ship
from game.ui.controls import ENTER, Action, Frame
from game.ui.effects.beam import draw_beam
from game.ui.effects.explosion import draw_explosion
from game.ui.effects.missile import draw_missile
from game.ui.theme import EDGE, ENEMY, MUTED, PANEL, PLAYER, TEXT, mix
from game.ui.widgets import primary_button
from game.ui.window import Screen, Window

LEFT, WIDTH = 110, 440


class MenuScreen(Screen):
    """It draws without any content, which is loaded only when something is chosen, so that the game starts quickly."""

    def __init__(self, window: Window) -> None:
        self.window = window

    def _show(self, name: str) -> None:
        from game.ui.screens.hangar import HangarScreen
        from game.ui.screens.lab import LabScreen
        from game.ui.screens.library import demo_library, fleet_library, record_library

        screens = {
            "duel": HangarScreen,
            "fleets": fleet_library,
            "demos": demo_library,
            "records": record_library,
            "lab": LabScreen,
        }
        self.window.push(screens[name](self.window))

    def _help(self) -> None:
        from game.content.rulesets import stock_ruleset
        from game.ui.panels.help import Help

        self.window.open(Help(stock_ruleset("standard"), self.window.close))

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_F1:
            self._help()
        elif event.key in ENTER:
            self._show("duel")
        else:
            return False
        return True

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui, ui.clock * 60)
        _draw_battle(ui, Vector2(ui.width - 520, ui.height / 2))
        y = ui.height / 2 - 345
        ui.text("RANGEBAND", (LEFT - 4, y), 76, TEXT, "heading")
        ui.fill((LEFT, y + 48, WIDTH, 2), PLAYER)
        ui.text("Plot in secret. Win the range. Hold your nerve.", (LEFT, y + 76), 21, MUTED)
        primary_button(ui, "duel", (LEFT, y + 130, WIDTH, 68), "Fight a duel", partial(self._show, "duel"))
        entries: list[tuple[str, str, Action]] = [
            ("Fleet battles", "Command squadrons against the computer", partial(self._show, "fleets")),
            ("Demos", "Watch battles that explain themselves", partial(self._show, "demos")),
            ("Recent battles", "Replay, export, or take command again", partial(self._show, "records")),
            ("The lab", "Turn a number, and see who wins", partial(self._show, "lab")),
            ("How to play", "The rules and the keys, on one page", self._help),
            ("Quit", "", self.window.quit),
        ]
        for place, (name, note, press) in enumerate(entries):
            top, height = y + 210 + place * 82, 72 if note else 52
            lit = ui.zone(name.lower(), (LEFT, top, WIDTH, height), press)
            ui.panel((LEFT, top, WIDTH, height), mix(PANEL, PLAYER, 0.12 * lit), PLAYER if lit else EDGE)
            ui.text(name.upper(), (LEFT + 22, top + 26), 19, TEXT, "heading")
            ui.text(note, (LEFT + 22, top + 50), 15, MUTED)


def _draw_battle(ui: Frame, centre: Vector2) -> None:
    """A flagship and a raider trading fire, for ever."""

    def placed(x: float, y: float, phase: float) -> Vector2:
        return centre + Vector2(x + 4 * math.sin(ui.clock * 0.4 + phase), y + 6 * math.cos(ui.clock * 0.5 + phase))

    flagship, raider = Ship(0, "huge", placed(-110, 190, 0), -32, 500), Ship(1, "large", placed(300, -240, 2), 140, 270)
    escorts = [
        Ship(0, "small", placed(250, 330, 1), -40, 110),
        Ship(1, "tiny", placed(40, -350, 3), 128, 70),
        Ship(1, "tiny", placed(430, -30, 4), 152, 70),
    ]
    for ship in (flagship, raider, *escorts):
        draw_ship(ui, ship, ui.clock)
    for shot in range(4):
        age, wound = (ui.clock - 0.5 - shot * 0.14) % 3.2, raider.point(14 - shot % 2 * 20, 18 - shot * 12)
        if age < 0.8:
            draw_beam(
                ui,
                flagship.point(20 - abs(shot - 1.5) * 8, (shot - 1.5) * 9),
                wound,
                PLAYER,
                18,
                min(1, (0.8 - age) * 3),
            )
            draw_explosion(ui, wound, 26, shot, age / 0.8)
        flown, burst = (ui.clock - 1.7 - shot * 0.18) % 3.2 / 1.1, flagship.point(26 - shot * 16, (shot - 1.5) * 9)
        draw_missile(ui, raider.point(30, (1.5 - shot) * 14), burst, flown, ENEMY, round((shot - 1.5) * 24))
        draw_explosion(ui, burst, 24, shot + 4, (flown - 1) * 1.6)
