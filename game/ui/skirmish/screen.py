"""Skirmish: build both sides, place them, set the terms, and play, watch or save the result."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game import limits
from game.content.fields import counted_in
from game.content.loading import load_scenario, scenario_titles
from game.content.rulesets import stock_ruleset
from game.content.stock import names, own_files
from game.dials.reading import dial_label, dial_topic
from game.dials.rule_dials import rule_readings
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed, fresh_seed, unattended
from game.report.phrases import cap_notes
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.skirmish import editing
from game.skirmish.fair import JUDGE, Fair, fair_fight
from game.text import spaced
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.own_files import save_own
from game.ui.fleet_setup.screen import FleetSetupScreen, footer_columns
from game.ui.fleet_setup.setup import Setup
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import Picker, TabbedPicker, picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.widgets import (
    button,
    choices,
    heading,
    primary_button,
    screen_areas,
    screen_title,
    title_end,
    titled_panel,
)
from game.ui.skirmish.fair_fight import FairFightDialog

SIZES_OF_FIGHT = {
    "600": "A scrap",
    "1200": "A patrol",
    "2400": "A squadron action",
    "5000": "A battle",
    "10000": "A war",
}
FOOTER_HEIGHT = 104
TERMS = {
    "Fought by": Fill(2, least=132),
    "Rules": Fill(3.2),
    "Opening range": Fill(2.8, least=204),
    "Seed": Fill(2.3, least=164),
}
"""The columns of the footer's panel."""


class SkirmishScreen(FleetSetupScreen):
    def __init__(self, window: GameWindow, rules: Ruleset | None = None) -> None:
        blank = blank_skirmish(on_surface=False)
        self.kept = replace(blank, rules=rules) if rules else blank
        super().__init__(window, Setup(window, self.kept))
        self.path: Path | None = None
        self.made: Fair | None = None

    def unsaved(self) -> str:
        if self.setup.scenario == self.kept:
            return ""
        return f"The changes to {self.setup.scenario.title} are not saved."

    def _set(self, **changes: Any) -> None:
        self.setup.scenario = replace(self.setup.scenario, **changes)

    def _start_from(self, scenario: Scenario, path: Path | None = None) -> None:
        def start() -> None:
            self.kept, self.path, self.setup.scenario, self.setup.selected = scenario, path, scenario, (0, 0)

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
            self._set(title=title)
            save_own(self.window, self.setup.scenario, self.path, saved)

        self.window.open(Prompt(self.window, "Save it as", self.setup.ready().title, named))

    def _ask_seed(self) -> None:
        def take(typed: str) -> None:
            self._set(seed=counted_in("The seed", typed, 0, limits.SEED) if typed else None)

        seed = self.setup.scenario.seed
        self.window.open(
            Prompt(self.window, "Seed: leave it empty for a new one each time", "" if seed is None else str(seed), take)
        )

    def _ask_house_rule(self) -> None:
        scenario = self.setup.scenario

        def take(dial: str, typed: str) -> None:
            self.setup.scenario = editing.with_house_rule(self.setup.scenario, dial, typed.replace(",", ""))

        def choose(dial: str) -> None:
            self.window.open(Prompt(self.window, dial_label(scenario, dial), str(numbers[dial]), partial(take, dial)))

        numbers = rule_readings(scenario.rules)
        options = {dial: f"{dial_label(scenario, dial)}: {spaced(str(now))}" for dial, now in numbers.items()}
        title = "House rules: choose a number to change"
        self.window.open(TabbedPicker(self.window, title, options, "", choose, partial(dial_topic, scenario)))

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
        self.setup.scenario, self.setup.selected = made.scenario, (0, 0)

    def fight(self, watching: bool = False) -> None:
        scenario = unattended(self.setup.ready()) if watching else self.setup.ready()
        self.window.go(to.Battle(Host(scenario, choose_seed(scenario))))

    def actions(self) -> Actions:
        return {**super().actions(), keys.SAVE: self._save}

    def _notes(self) -> list[str]:
        if self.made and self.made.scenario is self.setup.scenario:
            tally = self.made.tally
            return [
                (
                    f"In {tally.battles} trial battles between {JUDGE}s, "
                    f"{self.made.scenario.sides[0].name} scored {tally.score(0):.0%}."
                )
            ]
        return cap_notes(self.setup.scenario)[:1] or ["Make both captains people, and two can play at one screen."]

    def draw(self, ui: Frame) -> None:
        _, body = screen_areas(ui)
        fleets, footer = body.rows(FILL, FOOTER_HEIGHT)
        terms, buttons = footer_columns(footer)
        self.draw_fleets(ui, fleets, True, self._notes())
        self._draw_title(ui)
        self._draw_terms(ui, terms)
        watch, play = buttons.rows(Height.BUTTON, FILL, gap=Space.GAP)
        button(ui, "watch", watch, "Watch the computer fight it", partial(self.fight, True), size=Type.LARGE)
        primary_button(ui, "play", play, "Play", self.fight)

    def _draw_title(self, ui: Frame) -> None:
        """With the tools that act on the whole scenario."""
        tools: dict[str, Callback] = {"Find a fair fight…": self._ask_fair, "Open…": self._open, "Save…": self._save}
        widths = [ui.text_width(words, Type.CONTROL, "strong") + 2 * Space.WIDE for words in tools]
        name, *cells = title_end(ui).placed(height=Height.BUTTON).columns(FILL, *widths, gap=Space.GAP)
        screen_title(ui, "Skirmish", self.setup.scenario.title, self.window.ask_back, room=name.right - Space.GAP)
        for cell, (words, press) in zip(cells, tools.items(), strict=True):
            button(ui, words.lower().rstrip("…"), cell, words, press, size=Type.CONTROL)

    def _draw_terms(self, ui: Frame, box: Box) -> None:
        scenario = self.setup.scenario
        inner = titled_panel(ui, box).placed(height=Height.ROW + Height.BUTTON).moved(down=-Space.HAIR)
        cells = []
        for title, column in zip(TERMS, inner.columns(*TERMS.values(), gap=Space.MARGIN), strict=True):
            label, cell = column.rows(Height.ROW, FILL, gap=0)
            heading(ui, title, label.anchor("left"))
            cells.append(cell)
        kind_cell, rules_cell, range_cell, seed_cell = cells

        kind = "parties" if scenario.on_surface else "ships"
        choices(ui, "kind", kind_cell, ("ships", "parties"), kind, self._fought_by, Type.CONTROL)
        stock, house = rules_cell.equal_columns(2, Space.TIGHT)
        rulesets = {name: name for name in names("rules")}
        picker_button(ui, self.window, "Rules", stock, rulesets, scenario.rules.name, self._take_rules)
        button(ui, "house rules", house, "House rules…", self._ask_house_rule, size=Type.CONTROL)
        band = "" if scenario.sides[0].squadrons[0].at else scenario.range
        choices(ui, "range", range_cell, list(scenario.rules.bands), band, self._line_up, Type.CONTROL)
        seed = "a new one each time" if scenario.seed is None else str(scenario.seed)
        button(ui, "seed", seed_cell, seed, self._ask_seed, size=Type.CONTROL)

    def _take_rules(self, name: str) -> None:
        self._set(rules=stock_ruleset(name))

    def _fought_by(self, kind: str) -> None:
        if (kind == "parties") != self.setup.scenario.on_surface:
            self._start_from(blank_skirmish(kind == "parties"))

    def _line_up(self, band: str) -> None:
        self.setup.scenario = editing.in_line(self.setup.scenario, band)


def blank_skirmish(on_surface: bool) -> Scenario:
    return replace(
        load_scenario("crossfire" if on_surface else "picket-line"), title="My skirmish", description="", seed=None
    )
