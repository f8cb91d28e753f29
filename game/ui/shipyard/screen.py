"""The shipyard: fit a hull and crew it, see how it fares, fly it and save it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Vector2

from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.content.loading import stock_ships
from game.content.rulesets import stock_ruleset
from game.content.ships import known_designs, labelled
from game.content.soundness import overfull
from game.content.stock import own_files
from game.errors import UserError
from game.host.host import Host
from game.host.match import fresh_seed
from game.rules.design import Design
from game.rules.gunnery import mean_damage
from game.rules.ruleset import Ruleset
from game.rules.scenario import Side
from game.rules.stats import SquadronStats
from game.rules.terms import Band
from game.skirmish import matchup
from game.text import counted
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.common.own_files import save_own
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.picker import Picker, picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.theme import ENEMY, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import button, fact, primary_button, says, screen_title, section_bar, titled_panel
from game.ui.shipyard.crew_table import draw_crew
from game.ui.shipyard.fittings import draw_fitted
from game.ui.shipyard.outfit import draw_outfit, draw_sheet

LEFT, RIGHT, SHEET = 360, 486, 232
Fares = dict[Band, tuple[float, int]]


class ShipyardScreen(Screen):
    def __init__(
        self,
        window: GameWindow,
        design: Design | None = None,
        rules: Ruleset | None = None,
        side: Side | None = None,
        done: Callable[[Design], object] | None = None,
        facing: Sequence[Design] = (),
    ) -> None:
        """With a `side`, it refits one of that side's squadrons against those it is `facing`, and tells `done`."""
        self.window, self.side, self.done = window, side, done
        self.rules = rules or stock_ruleset("standard")
        self.draft = self.kept = design or replace(stock_ships()["lancer"], name="My cruiser", description="")
        self.path: Path | None = None
        self.facing = {f"enemy/{place}": each for place, each in enumerate(facing)}
        self.designs = self.facing | known_designs(self.rules, self.draft.size is None)
        rivals = (
            name
            for name, each in self.designs.items()
            if each.size == self.draft.size and each.main_weapon != self.draft.main_weapon
        )
        self.enemy = [*self.facing, *rivals, *self.designs][0]
        self.trial: BackgroundJob[Fares] | None = None
        self._change(self.draft)

    @property
    def ruleset(self) -> Ruleset:
        return self.rules

    def _fielded(self, design: Design) -> Design:
        return self.side.fielded(self.rules, design) if self.side else design

    def _change(self, design: Design) -> None:
        self.draft = design
        self.stats = SquadronStats(self.rules, self._fielded(design))
        self.sides = matchup.matched(self.rules, "far", self.stats.design, self.designs[self.enemy]).title
        self.leave()
        self.trial = BackgroundJob(matchup.fares(self.rules, self.stats.design, self.designs[self.enemy]))

    def leave(self) -> None:
        if self.trial:
            self.trial.stop()

    def unsaved(self) -> str:
        return f"The changes to {self.draft.name} are not {'in use' if self.done else 'saved'}." * (
            self.draft != self.kept
        )

    def _refit(self, shown: Design) -> None:
        """What the side imposes stays out of the design."""
        own = self.draft.technology if self.side and self.side.technology else shown.technology
        self._change(
            replace(self.draft, size=shown.size, weapons=shown.weapons, defences=shown.defences, technology=own)
        )

    def _recrew(self, design: Design) -> None:
        if design != self.draft and self._fielded(design) == self.stats.design:
            raise UserError("That would change nothing: under a cap, a ship keeps only its crew's first four names.")
        self._change(design)

    def _rename(self, name: str) -> None:
        if not name:
            raise UserError("A design needs a name.")
        self._change(replace(self.draft, name=name))

    def _face(self, name: str) -> None:
        self.enemy = name
        self._change(self.draft)

    def _take(self, name: str) -> None:
        def take() -> None:
            self.kept, self.path = self.designs[name], own_files("ships").get(name)
            self._change(self.kept)

        self.window.ask_discard(take)

    def _fitting(self) -> Design:
        if problem := overfull(self.rules, self.stats.design):
            raise UserError(f"{problem}.")
        return self.draft

    def _save(self) -> None:
        design = replace(self._fitting(), technology=self.stats.design.technology)

        def saved(path: Path) -> None:
            self.path, self.kept = path, self.kept if self.done else self.draft
            self.designs = self.facing | known_designs(self.rules, design.size is None)

        save_own(self.window, design, self.path, saved)

    def _fly(self) -> None:
        self._fitting()
        scenario = matchup.matched(self.rules, "medium", self.stats.design, self.designs[self.enemy])
        self.window.go(to.Battle(Host(scenario.captained_by(HUMAN, DEFAULT_CAPTAIN), fresh_seed())))

    def _use(self) -> None:
        assert self.done is not None
        self.done(self._fitting())
        self.window.back()

    def actions(self) -> Actions:
        return {CONFIRM: self._use if self.done else self._fly, keys.SAVE: self._save}

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        window, design, x, right = self.window, self.draft, LEFT + 28, ui.width - RIGHT - 16
        width, floor = right - 12 - x, ui.height - 12
        screen_title(
            ui, "Shipyard" if design.size else "Landing party", f"Under {self.rules.name} rules", window.ask_back
        )
        titled_panel(ui, (16, 80, LEFT, floor - 80))
        rename = partial(window.open, Prompt(window, "Its name", design.name, self._rename))
        button(
            ui,
            "name",
            (32, 94, LEFT - 130, 40),
            design.name,
            rename,
            size=19,
            tip=says("Its name", "Click to change it."),
        )
        picker = Picker(window, "Start from", labelled(self.designs), "", self._take)
        button(ui, "open", (LEFT - 90, 94, 90, 40), "Open…", partial(window.open, picker), size=16)
        if design.size:
            locked = bool(self.side and self.side.technology)
            draw_outfit(
                ui, window, (32, 146, LEFT - 32, floor - 152), self.rules, self.stats.design, self._refit, not locked
            )
        with ui.clipped((x - 12, 70, width + 24, floor - SHEET - 140)):
            draw_fitted(ui, Vector2(x + width / 2, (80 + floor - SHEET - 76) / 2), self.stats)
        draw_sheet(ui, (x, floor - SHEET - 70, width, SHEET), self.stats)
        self._draw_buttons(ui, (x, floor - 60, width, 60))
        draw_crew(ui, window, (right, 80, RIGHT, floor - 356), SquadronStats(self.rules, design), self._recrew)
        self._draw_versus(ui, (right, floor - 266, RIGHT, 266))

    def _draw_buttons(self, ui: Frame, box: Bounds) -> None:
        x, y, width, height = box
        button(ui, "save", (x, y, 170, height), "Save", self._save, size=17, hotkey=keys.SAVE)
        if self.done:
            button(ui, "test-fly", (x + 180, y, 170, height), "Test-fly", self._fly, size=17)
        words, press = ("Use it", self._use) if self.done else ("Test-fly", self._fly)
        primary_button(ui, words.lower(), (x + width - 300, y, 300, height), words, press)

    def _draw_versus(self, ui: Frame, box: Bounds) -> None:
        (x, y, width, _), enemy = box, SquadronStats(self.rules, self.designs[self.enemy])
        titled_panel(ui, box, "Against", ENEMY)
        picker_button(
            ui,
            self.window,
            "Opponent",
            (x + 96, y + 8, width - 110, 34),
            labelled(self.designs),
            self.enemy,
            self._face,
        )
        for row, (words, attacker, victim) in enumerate(
            (("Your volley", self.stats, enemy), ("Their volley", enemy, self.stats))
        ):
            if self.rules.volleys and victim.full_hull:
                damage = mean_damage(attacker.volley(victim))
                kills = f" · {math.ceil(victim.full_hull / damage):,} to destroy" if damage else ""
                fact(ui, (x + 16, y + 62 + row * 24, width - 32, 24), words, f"{damage:,.1f} damage{kills}", 16)
        known = (self.trial.latest if self.trial else None) or {}
        for row, (band, (score, _)) in enumerate(known.items()):
            top = y + 128 + row * 32
            ui.text(f"Wins from {band.title()}", (x + 16, top), 16, MUTED)
            section_bar(ui, (x + 166, top - 7, width - 240, 14), 2, score, PLAYER)
            ui.text(f"{score:.0%}", (x + width - 16, top), 18, TEXT, "heading", "right")
        if known:
            words = (
                f"{self.sides}, at about equal cost. "
                f"{counted(known['far'][1], 'battle')} from each range between {matchup.JUDGE}s."
            )
            ui.paragraph(words, (x + 16, y + 226), width - 32, 14, MUTED, most=2)
