"""The missions: their wall, and the briefing at which a fleet is built and deployed for one."""

from functools import partial
from pathlib import Path

import pygame

from game.captains import HUMAN
from game.chronicle import Chronicle
from game.content.loading import load_mission, load_scenario
from game.content.scenarios import Overrides
from game.content.stock import names
from game.content.writing import write_content
from game.errors import UserError
from game.home import home, set_aside, slug
from game.match import choose_seed
from game.missions import MEDALS
from game.report.phrases import cap_notes
from game.rules.design import Technology
from game.skirmish import muster
from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.panels.dialog import Dialog
from game.ui.panels.medal import draw_medal
from game.ui.screens.battle import BattleScreen
from game.ui.screens.library import Card, LibraryScreen
from game.ui.screens.screen import Screen
from game.ui.screens.table import TERMS, TableScreen
from game.ui.theme import MUTED, PLAYER
from game.ui.widgets import button, primary_button, screen_title, titled_panel
from game.ui.window import Window
from game.ui.yard.setup import Setup


def mission_library(window: Window) -> Screen:
    def medals(name: str, ui: Frame, box: Box) -> None:
        for place, medal in enumerate(MEDALS):
            draw_medal(
                ui,
                (box[0] + box[2] - 84 + place * 30, box[1] + 52),
                medal,
                medal in window.progress.medals.get(name, ()),
                small=True,
            )

    def brief(name: str) -> None:
        window.push(MissionScreen(window, name))

    def card(number: int, name: str) -> Card:
        scenario = load_mission(name).scenario
        note = f"Mission {number} · {scenario.sides[0].credits:,} credits"
        return Card(scenario.title, note, scenario.description, scenario, partial(brief, name), partial(medals, name))

    cards = [card(number, name) for number, name in enumerate(names("missions"), 1)]
    return LibraryScreen(window, "Missions", "Each turns on one rule. Read the enemy, then build for it", lambda: cards)


class MissionScreen(TableScreen):
    """The fleet is kept from one visit to the next."""

    def __init__(self, window: Window, name: str) -> None:
        self.name, self.mission = name, load_mission(name)
        given = self.mission.scenario
        at = muster.stations(given)
        scenario = muster.with_side(
            muster.moved(given, (0, 0), at[0, 0]),
            0,
            captain=HUMAN,
            technology=given.sides[0].technology or Technology(),
        )
        super().__init__(window, Setup(window, scenario, max(x for (side, _), (x, _) in at.items() if not side)))
        self.given, self.path = scenario, home() / "fleets" / f"{slug(Path(name).stem)}.yaml"
        if self.path.exists():
            try:
                fleet = load_scenario(self.path, Overrides(stretch=True)).sides[0].squadrons
                self.setup.scenario = muster.with_side(scenario, 0, squadrons=fleet)
            except UserError as error:
                window.report(f"Your last fleet for this mission could not be read. {set_aside(self.path)}\n{error}")
        self.kept = self.setup.scenario

    def unsaved(self) -> str:
        try:
            if self.setup.scenario != self.kept:
                write_content(self.setup.scenario, self.path)
                self.kept = self.setup.scenario
        except UserError as error:
            return f"Your fleet could not be kept. {error}"
        return ""

    def fight(self) -> None:
        scenario = self.setup.ready()
        self.window.report(self.unsaved())
        self.window.push(BattleScreen(self.window, Chronicle(scenario, choose_seed(scenario)), mission=self.name))

    def _advise(self) -> None:
        self.window.tell("Advice", self.mission.advice or "There is none for this mission.")

    def _reset(self) -> None:
        def reset() -> None:
            self.window.close()
            self.setup.scenario, self.setup.selected = self.given, (0, 0)

        self.window.open(
            Dialog(
                "Start afresh?",
                "Your fleet for this mission is replaced by the one that it began with.",
                [("Keep mine", self.window.close), ("Start afresh", reset)],
            )
        )

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_F2:
            self._advise()
        return event.key == pygame.K_F2 or super().key(event)

    def draw(self, ui: Frame) -> None:
        scenario, y, right = self.setup.scenario, ui.height - TERMS - 12, ui.width - 328
        self.draw_table(ui, False, ["Add ships, or refit one in the shipyard.", *cap_notes(scenario)[:1]])
        screen_title(ui, scenario.title, f"Mission · {scenario.rules.name} rules", self.window.ask_back)
        titled_panel(ui, (16, y, right - 16, TERMS), "Briefing", PLAYER)
        ui.paragraph(scenario.description, (32, y + 50), right - 520, 19, most=4)
        terms = "win", f"spend {self.mission.thrift:,} or less", "lose no ship"
        for place, (medal, words) in enumerate(zip(MEDALS, terms, strict=True)):
            at = right - 390 + place * 150, y + 48
            draw_medal(ui, at, medal, medal in self.window.progress.medals.get(self.name, ()))
            ui.text(words, (at[0], y + 104), 15, MUTED, align="centre")
        button(ui, "advice", (ui.width - 316, y, 146, 56), "Advice", self._advise, size=17, hotkey="F2")
        button(ui, "start afresh", (ui.width - 162, y, 146, 56), "Start afresh", self._reset, size=17)
        primary_button(ui, "launch", (ui.width - 316, y + 66, 300, TERMS - 66), "Launch", self.fight)
