"""Setting up a duel: pick a ship and an opponent, or one of the stock duels."""

from functools import partial

from pygame import Vector2

from game import limits
from game.captains.names import DEFAULT_CAPTAIN, HUMAN, THINKERS
from game.content.loading import stock_scenarios, stock_ships
from game.content.rulesets import stock_ruleset
from game.content.scenarios import SIDE_NAMES
from game.content.ships import known_designs, labelled
from game.content.soundness import overfull
from game.errors import UserError
from game.host.host import Host
from game.host.match import fresh_seed
from game.rules.design import Design
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.stats import SquadronStats
from game.rules.terms import BANDS, SIZES, WEAPONS, Band
from game.text import spaced
from game.ui import destinations as to
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.ship import Ship, draw_ship
from game.ui.common.ship_sheet import draw_ship_sheet
from game.ui.game_window import GameWindow
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.picker import Picker
from game.ui.kit.screen import Screen
from game.ui.kit.theme import MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.widgets import button, choices, heading, primary_button, says, screen_title, titled_panel

RULES = ("standard", "crew")
ICON_LENGTHS = {"tiny": 34, "small": 46, "medium": 54, "large": 62, "huge": 68}


class DuelSetupScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window = window
        self.duels = [each for each in stock_scenarios().values() if each.is_duel and not each.on_surface]
        self.captain, self.rules = DEFAULT_CAPTAIN, RULES[0]
        self.ships: list[Design] = []
        self.range: Band = "far"
        self._take(self.duels[0])

    def _take(self, duel: Scenario) -> None:
        self.ships, self.range = [side.squadrons[0].design for side in duel.sides], duel.range

    def _stock_duel(self) -> Scenario | None:
        return next(
            (
                each
                for each in self.duels
                if [side.squadrons[0].design for side in each.sides] == self.ships and each.range == self.range
            ),
            None,
        )

    def _pick_own(self, side: int) -> None:
        rules = stock_ruleset(self.rules)
        own = {
            name: each
            for name, each in known_designs(rules).items()
            if name not in stock_ships() and not overfull(rules, each)
        }
        if not own:
            raise UserError("You have no designs of your own yet. The shipyard makes them.")
        self.window.open(
            Picker(self.window, "Your designs", labelled(own), "", lambda name: self.ships.__setitem__(side, own[name]))
        )

    def _fight(self) -> None:
        first, second = (
            Side(name, captain, (SquadronSetup(ship),))
            for name, captain, ship in zip(SIDE_NAMES, (HUMAN, self.captain), self.ships, strict=True)
        )
        stock = self._stock_duel()
        title = stock.title if stock else f"{self.ships[0].name} against {self.ships[1].name}"[: limits.NAME]
        description = stock.description if stock and self.rules == stock.rules.name else ""
        scenario = Scenario(title, stock_ruleset(self.rules), (first, second), self.range, description=description)
        self.window.go(to.Battle(Host(scenario, fresh_seed())))

    def actions(self) -> Actions:
        return {CONFIRM: self._fight}

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        half, floor = (ui.width - 44) / 2, ui.height - 112
        for side in (0, 1):
            x = 16 + side * (half + 12)
            self._draw_rack(ui, (x, floor - 258, half, 250), side)
            stats, enemy = (SquadronStats(stock_ruleset(self.rules), self.ships[each]) for each in (side, 1 - side))
            draw_ship_sheet(ui, (x, 80, half, floor - 346), side, stats, enemy)
        self._draw_terms(ui, (16, floor, ui.width - 284, 100))
        primary_button(ui, "fight", (ui.width - 256, floor, 240, 100), "Fight", self._fight)
        screen_title(ui, "Choose your ship", "and an opponent, or take one of the stock duels", self.window.back)

    def _draw_rack(self, ui: Frame, box: Bounds, side: int) -> None:
        """Every stock ship: a column for each size, and a row for each weapon."""
        x, y, width, _ = box
        titled_panel(ui, box)
        pitch = (width - 92) / len(SIZES)
        button(
            ui,
            f"{('own', 'enemy')[side]} yours",
            (x + 10, y + 8, 66, 26),
            "Yours…",
            partial(self._pick_own, side),
            size=14,
        )
        for row, weapon in enumerate(WEAPONS):
            ui.paragraph(spaced(weapon), (x + 16, y + 70 - 9 * ("_" in weapon) + row * 68), 58, 15, MUTED)
        for column, size in enumerate(SIZES):
            heading(ui, size, (x + 80 + (column + 0.5) * pitch, y + 21), align="centre")
        for name, design in stock_ships().items():
            assert design.size is not None
            left, top = x + 82 + SIZES.index(design.size) * pitch, y + 38 + WEAPONS.index(design.main_weapon) * 68
            cell, chosen = (left, top, pitch - 6, 62), design == self.ships[side]
            button(
                ui,
                f"{('own', 'enemy')[side]} {name}",
                cell,
                "",
                partial(self.ships.__setitem__, side, design),
                colour=SIDES[side],
            )
            if chosen:
                ui.box(cell, mix(PANEL, SIDES[side], 0.22), SIDES[side])
            with ui.clipped(cell):
                draw_ship(
                    ui,
                    Ship(
                        side,
                        design.size,
                        Vector2(left + pitch / 2, top + 23),
                        180 * side,
                        ICON_LENGTHS[design.size] * 0.76,
                    ),
                )
            ui.text(
                design.name,
                (left + pitch / 2 - 3, top + 50),
                14,
                TEXT if chosen else MUTED,
                "strong",
                "centre",
                pitch - 12,
            )

    def _draw_terms(self, ui: Frame, box: Bounds) -> None:
        x, y, width, _ = box
        titled_panel(ui, box, "Stock duels")
        pitch, stock = (width - 800) / len(self.duels), self._stock_duel()
        for place, duel in enumerate(self.duels):
            cell, tip = (x + 16 + place * pitch, y + 42, pitch - 5, 42), says(duel.title, duel.description)
            button(ui, duel.title.lower(), cell, duel.title, partial(self._take, duel), chosen=duel is stock, tip=tip)
        left = x + width - 764
        for title, key, wide, options in (
            ("Opening range", "range", 214, BANDS),
            ("Enemy captain", "captain", 340, (*THINKERS, HUMAN)),
            ("Rules", "rules", 158, RULES),
        ):
            heading(ui, title, (left, y + 20))
            choices(ui, key, (left, y + 42, wide, 42), options, getattr(self, key), partial(setattr, self, key))
            left += wide + 18
