"""Skirmish: build both sides, place them, set the terms, and play, watch or save the result."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.loading import load_scenario, scenario_titles
from game.content.rulesets import stock_ruleset
from game.content.stock import own_files
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed, fresh_seed, unattended
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.skirmish import editing
from game.skirmish.blank import MAPPED_RULES, blank_skirmish
from game.skirmish.fair import JUDGE, Fair, fair_fight
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.host_button import host_button, hosted
from game.ui.common.own_files import save_own
from game.ui.fleet_setup.map_cards import MapCards, MapChoice, draw_map_tile
from game.ui.fleet_setup.map_keys import NEW_MAP
from game.ui.fleet_setup.screen import FleetSetupScreen
from game.ui.fleet_setup.setup import Setup
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import Picker
from game.ui.kit.prompt import Prompt
from game.ui.kit.widgets import (
    button,
    choices,
    primary_button,
    says,
    screen_areas,
    screen_title,
    title_end,
    titled_panel,
)
from game.ui.skirmish.fair_fight import FairFightDialog
from game.ui.skirmish.palette import Palette
from game.ui.skirmish.terms import Terms

SIZES_OF_FIGHT = {
    "600": "A scrap",
    "1200": "A patrol",
    "2400": "A squadron action",
    "5000": "A battle",
    "10000": "A war",
}
DOCK = Fill(1, least=104, most=124)
ABOVE_DOCK = Fill(6)
MAP_TILE = Fill(1.15, least=120, most=170)
PALETTE, KINDS = Fill(7), 160
START_BUTTONS = Fill(1.7, least=170, most=300)


class SkirmishScreen(FleetSetupScreen):
    def __init__(self, window: GameWindow, rules: Ruleset | None = None) -> None:
        self.kept = blank_skirmish(False, rules)
        super().__init__(window, Setup(window, self.kept))
        self.terms, self.palette = Terms(self.setup), Palette(self.map)
        self.path: Path | None = None
        self.made: Fair | None = None

    def unsaved(self) -> str:
        if self.setup.scenario == self.kept:
            return ""
        return f"The changes to {self.setup.scenario.title} are not saved."

    def _start_from(self, scenario: Scenario, path: Path | None = None) -> None:
        def start() -> None:
            self.kept, self.path = scenario, path
            self.setup.start_from(scenario)

        self.window.ask_discard(start)

    def _open(self) -> None:
        own = own_files("scenarios")
        self.window.open(
            Picker(
                self.window,
                "Start from",
                scenario_titles(),
                "",
                lambda name: self._start_from(load_scenario(own.get(name, name)), own.get(name)),
            )
        )

    def _save(self) -> None:
        def saved(path: Path) -> None:
            self.path, self.kept = path, self.setup.scenario

        def named(title: str) -> None:
            if not title:
                raise UserError("A scenario needs a title.")
            self.setup.scenario = replace(self.setup.scenario, title=title)
            save_own(self.window, self.setup.scenario, self.path, saved)

        self.window.open(Prompt(self.window, "Save it as", self.setup.ready().title, named))

    def _mappable(self) -> Scenario:
        """Under rules that have terrain."""
        scenario = self.setup.scenario
        if scenario.on_surface:
            raise UserError("Landing parties fight on open ground. Maps are for ships.")
        return scenario if scenario.rules.terrain else editing.under_rules(scenario, stock_ruleset(MAPPED_RULES))

    def _ask_map(self) -> None:
        self.window.open(MapCards(self.window, self._mappable(), self._take_map))

    def _take_map(self, choice: MapChoice) -> None:
        self.setup.change_to(choice.laid_over(self.setup.scenario if choice == MapChoice() else self._mappable()))

    def _ask_fair(self) -> None:
        def make(credits: str) -> None:
            lined_up = editing.in_line(self.setup.scenario, self.setup.scenario.range)
            trials = fair_fight(lined_up, int(credits), fresh_seed())
            self.window.open(FairFightDialog(self.window, trials, self._take_fair))

        surface = self.setup.scenario.on_surface
        options = {
            size: words if surface else f"{words}: {int(size):,} credits a side"
            for size, words in SIZES_OF_FIGHT.items()
        }
        self.window.open(Picker(self.window, "Replace both sides with", options, "", make))

    def _take_fair(self, made: Fair) -> None:
        self.made = made
        self.setup.change_to(made.scenario)

    def fight(self, watching: bool = False) -> None:
        scenario = unattended(self.setup.ready()) if watching else self.setup.ready()
        self.window.go(to.Battle(Host(scenario, choose_seed(scenario))))

    def _host(self) -> None:
        self.window.go(hosted(self.setup.ready()))

    def actions(self) -> Actions:
        new_map = partial(self._take_map, MapChoice(seed=fresh_seed()))
        return {**super().actions(), keys.SAVE: self._save, NEW_MAP: new_map, keys.HOST: self._host}

    def _fought_by(self, kind: str) -> None:
        if (kind == "parties") != self.setup.scenario.on_surface:
            self._start_from(blank_skirmish(kind == "parties"))

    def _note(self) -> str:
        if not self.made or self.made.scenario is not self.setup.scenario:
            return ""
        scenario, tally = self.made
        return (
            f"In {tally.battles} trial battles between {JUDGE}s, {scenario.sides[0].name} scored {tally.score(0):.0%}."
        )

    def draw(self, ui: Frame) -> None:
        _, body = screen_areas(ui)
        fleets, dock = body.trimmed(top=-Space.GAP).rows(ABOVE_DOCK, DOCK, gap=Space.GAP)
        self.draw_fleets(ui, fleets, self._note())
        titled_panel(ui, dock)
        tile, palette, buttons = dock.inset(Space.GUTTER, Space.GAP).columns(
            MAP_TILE, PALETTE, START_BUTTONS, gap=Space.MARGIN
        )
        draw_map_tile(ui, tile, self.setup.scenario, self._ask_map)
        self.palette.draw(ui, palette)
        ways, play = buttons.rows(Height.SMALL_BUTTON, FILL, gap=Space.TIGHT)
        watch, host = ways.equal_columns(2, Space.TIGHT)
        host_button(ui, host, self._host, "Host")
        tip = says("Watch", "The computer commands both sides.")
        button(ui, "watch", watch, "Watch it", partial(self.fight, True), size=Type.CONTROL, tip=tip)
        primary_button(ui, "play", play, "Play", self.fight)
        self._draw_title(ui)

    def draw_terms(self, ui: Frame, box: Box) -> None:
        self.terms.draw(ui, box)

    def _draw_title(self, ui: Frame) -> None:
        """With the tools that act on the whole scenario."""
        tools: dict[str, Callback] = {
            "Undo": self.setup.undo,
            "Find a fair fight…": self._ask_fair,
            "Open…": self._open,
            "Save…": self._save,
        }
        widths = [ui.text_width(words, Type.CONTROL, "strong") + Space.LOOSE for words in tools]
        name, kinds, *cells = title_end(ui).placed(height=Height.BUTTON).columns(FILL, KINDS, *widths, gap=Space.GAP)
        kind = "parties" if self.setup.scenario.on_surface else "ships"
        choices(ui, "kind", kinds.trimmed(right=Space.GAP), ("ships", "parties"), kind, self._fought_by, Type.CONTROL)
        screen_title(ui, "Skirmish", self.setup.scenario.title, self.window.ask_back, room=name.right - Space.GAP)
        for cell, (words, press) in zip(cells, tools.items(), strict=True):
            muted = words == "Undo" and not self.setup.can_undo
            button(ui, words.lower().rstrip("…"), cell, words, press, size=Type.CONTROL, muted=muted)
