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
from game.dials.reading import dial_label, dial_topic, rule_readings
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed, fresh_seed, unattended
from game.report.phrases import cap_notes
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.terms import BANDS
from game.skirmish import editing
from game.skirmish.fair import JUDGE, Fair, fair_fight
from game.text import spaced
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.own_files import save_own
from game.ui.fleet_setup.screen import TERMS, FleetSetupScreen
from game.ui.fleet_setup.setup import Setup
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import draw_dialog
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.picker import Picker, TabbedPicker, picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.widgets import button, choices, heading, primary_button, screen_title, titled_panel

SIZES_OF_FIGHT = {
    "600": "A scrap",
    "1200": "A patrol",
    "2400": "A squadron action",
    "5000": "A battle",
    "10000": "A war",
}


class SkirmishScreen(FleetSetupScreen):
    def __init__(self, window: GameWindow, rules: Ruleset | None = None) -> None:
        blank = blank_skirmish(on_surface=False)
        self.kept = replace(blank, rules=rules) if rules else blank
        super().__init__(window, Setup(window, self.kept))
        self.path: Path | None = None
        self.making: BackgroundJob[Fair] | None = None
        self.made: Fair | None = None

    def unsaved(self) -> str:
        return f"The changes to {self.setup.scenario.title} are not saved." * (self.setup.scenario != self.kept)

    def leave(self) -> None:
        if self.making:
            self.making.stop()
        self.making = None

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
            self.making = BackgroundJob(
                fair_fight(editing.in_line(self.setup.scenario, self.setup.scenario.range), int(credits), fresh_seed())
            )

        surface = self.setup.scenario.on_surface
        options = {
            size: words if surface else f"{words}: {int(size):,} credits a side"
            for size, words in SIZES_OF_FIGHT.items()
        }
        self.window.open(Picker(self.window, "Replace both sides with", options, "", make))

    def update(self, seconds: float) -> None:
        if self.making and (made := self.making.latest):
            self.made, self.making, self.setup.scenario, self.setup.selected = made, None, made.scenario, (0, 0)

    def fight(self, watching: bool = False) -> None:
        scenario = unattended(self.setup.ready()) if watching else self.setup.ready()
        self.window.go(to.Battle(Host(scenario, choose_seed(scenario))))

    def actions(self) -> Actions:
        if self.making:
            return {CONFIRM: self.leave, BACK: self.leave}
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
        self.draw_fleets(ui, True, self._notes())
        scenario, y, window = self.setup.scenario, ui.height - TERMS - 12, self.window
        screen_title(ui, "Skirmish", scenario.title, window.ask_back)
        titled_panel(ui, (16, y, ui.width - 344, TERMS))
        for title, x in (("Fought by", 32), ("Rules", 272), ("Opening range", 662), ("Seed", 942)):
            heading(ui, title, (x, y + 20))
        kind = "parties" if scenario.on_surface else "ships"
        choices(ui, "kind", (32, y + 36, 216, 40), ("ships", "parties"), kind, self._fought_by, 16)
        rules = {name: name for name in names("rules")}
        picker_button(
            ui,
            window,
            "Rules",
            (272, y + 36, 190, 40),
            rules,
            scenario.rules.name,
            lambda name: self._set(rules=stock_ruleset(name)),
        )
        button(ui, "house rules", (468, y + 36, 170, 40), "House rules…", self._ask_house_rule, size=16)
        band = "" if scenario.sides[0].squadrons[0].at else scenario.range
        choices(ui, "range", (662, y + 36, 256, 40), BANDS, band, self._line_up, 16)
        button(
            ui,
            "seed",
            (942, y + 36, 230, 40),
            "a new one each time" if scenario.seed is None else str(scenario.seed),
            self._ask_seed,
            size=16,
        )
        tools: dict[str, Callback] = {"Make a fair fight…": self._ask_fair, "Open…": self._open, "Save…": self._save}
        for place, (words, press) in enumerate(tools.items()):
            button(ui, words.lower().rstrip("…"), (32 + place * 222, y + 92, 216, 44), words, press, size=17)
        button(
            ui, "watch", (ui.width - 316, y, 300, 56), "Watch the computer fight it", partial(self.fight, True), size=17
        )
        primary_button(ui, "play", (ui.width - 316, y + 66, 300, TERMS - 66), "Play", self.fight)
        if self.making:
            draw_dialog(
                ui, "A fair fight", "Trying sides against each other, for an even pair.", [("Stop", self.leave)]
            )

    def _fought_by(self, kind: str) -> None:
        if (kind == "parties") != self.setup.scenario.on_surface:
            self._start_from(blank_skirmish(kind == "parties"))

    def _line_up(self, band: str) -> None:
        self.setup.scenario = editing.in_line(self.setup.scenario, BANDS[BANDS.index(band)])


def blank_skirmish(on_surface: bool) -> Scenario:
    return replace(
        load_scenario("crossfire" if on_surface else "picket-line"), title="My skirmish", description="", seed=None
    )
