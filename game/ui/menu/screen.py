"""The main menu."""

import math
from contextlib import suppress
from functools import partial

from pygame import Vector2

from game.errors import UserError
from game.storage.folders import newest_first, saves_folder
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.ship import Ship, draw_ship
from game.ui.effects.beam import draw_beam
from game.ui.effects.explosion import draw_explosion
from game.ui.effects.missile import draw_missile
from game.ui.game_window import GameWindow
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, ENEMY, MUTED, PANEL, PLAYER, TEXT, mix
from game.ui.kit.widgets import button, primary_button

LEFT, WIDTH = 90, 700
ENTRIES: tuple[tuple[str, str, to.Destination], ...] = (
    ("Learn", "A first battle, lessons and a sandbox", to.Learn()),
    ("Missions", "Build a fleet for the job, and win medals", to.Missions()),
    ("Skirmish", "Set up any battle, for one player or two", to.Skirmish()),
    ("Shipyard", "Design a ship and its crew", to.Shipyard()),
    ("Fleet battles", "Command squadrons against the computer", to.Library("fleets")),
    ("Firefights", "Landing parties, on the ground", to.Library("firefights")),
    ("Demos", "Watch battles that explain themselves", to.Library("demos")),
    ("The lab", "Turn a number, and see who wins", to.Lab()),
    ("Saved games", "Go on where you left off", to.Library("saves")),
    ("Recent battles", "Replay, export, or take command again", to.Library("records")),
)


class MenuScreen(Screen):
    """It draws without any content, which is loaded only when something is chosen, so that the game starts quickly."""

    def __init__(self, window: GameWindow, welcome: bool = False) -> None:
        self.window, self._welcoming = window, welcome
        self.resume()

    def resume(self) -> None:
        self.latest = newest_first(saves_folder(), "*.json")[:1]

    def update(self, seconds: float) -> None:
        """Offer the first battle, once."""
        window = self.window
        if self._welcoming and not window.progress.welcomed:
            words = "New here? A guided duel shows you the whole game in a few minutes. It is also under Learn."
            window.open(
                Dialog("Welcome aboard", words, [("Fight your first battle", self._guide), ("Not now", window.close)])
            )
            window.progress.welcomed = True
            with suppress(UserError):  # at worst it is offered again
                window.progress.save()

    def _guide(self) -> None:
        self.window.go(to.Learn())
        self.window.go(to.FirstBattle())

    def _help(self) -> None:
        from game.content.rulesets import stock_ruleset
        from game.ui.common.help import Help

        self.window.open(Help(stock_ruleset("standard"), self.window.close))

    def _first(self) -> None:
        self.window.go(to.SavedBattle(self.latest[0]) if self.latest else to.DuelSetup())

    def actions(self) -> Actions:
        return {keys.HELP: self._help, CONFIRM: self._first}

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui, ui.clock * 60)
        _draw_battle(ui, Vector2((ui.width + LEFT + WIDTH) / 2 - 70, ui.height / 2))
        y, half = ui.height / 2 - 352, (WIDTH - 10) / 2
        ui.text("RANGEBAND", (LEFT - 4, y), 76, TEXT, "heading")
        ui.fill((LEFT, y + 48, WIDTH, 2), PLAYER)
        ui.text("Plot in secret. Win the range. Hold your nerve.", (LEFT, y + 76), 21, MUTED)
        if self.latest:
            primary_button(ui, "continue", (LEFT, y + 126, half, 72), "Continue", self._first)
            self._draw_entry(
                ui, (LEFT + half + 10, y + 126, half, 72), "Duel", "Pick a ship and an opponent", to.DuelSetup()
            )
        else:
            primary_button(ui, "duel", (LEFT, y + 126, WIDTH, 72), "Fight a duel", self._first)
        for place, entry in enumerate(ENTRIES):
            self._draw_entry(ui, (LEFT + place % 2 * (half + 10), y + 212 + place // 2 * 82, half, 72), *entry)
        others: list[tuple[str, Callback]] = [
            ("How to play", self._help),
            ("The rules", self.window.open_reference),
            ("Settings", partial(self.window.go, to.Settings())),
            ("Quit", self.window.quit),
        ]
        for place, (name, press) in enumerate(others):
            button(
                ui, name.lower(), (LEFT + place * (WIDTH + 10) / 4, y + 636, (WIDTH - 30) / 4, 50), name, press, size=17
            )

    def _draw_entry(self, ui: Frame, box: Bounds, name: str, note: str, where: to.Destination) -> None:
        lit = ui.zone(name.lower(), box, partial(self.window.go, where))
        ui.panel(box, mix(PANEL, PLAYER, 0.12 * lit), PLAYER if lit else EDGE)
        ui.text(name.upper(), (box[0] + 22, box[1] + 26), 19, TEXT, "heading")
        ui.text(note, (box[0] + 22, box[1] + 50), 15, MUTED)


def _draw_battle(ui: Frame, centre: Vector2) -> None:
    """A flagship and a raider trading fire, for ever."""

    def placed(x: float, y: float, phase: float) -> Vector2:
        return centre + Vector2(x + 4 * math.sin(ui.clock * 0.4 + phase), y + 6 * math.cos(ui.clock * 0.5 + phase))

    flagship, raider = Ship(0, "huge", placed(-20, 190, 0), -38, 460), Ship(1, "large", placed(270, -240, 2), 140, 270)
    escorts = [
        Ship(0, "small", placed(300, 330, 1), -40, 110),
        Ship(1, "tiny", placed(40, -350, 3), 128, 70),
        Ship(1, "tiny", placed(410, -30, 4), 152, 70),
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
