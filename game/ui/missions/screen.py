"""The missions: their wall, and the briefing at which a fleet is built and deployed for one."""

from functools import partial
from pathlib import Path

from game.captains.names import HUMAN
from game.content.loading import load_scenario
from game.content.scenarios import Overrides
from game.content.stock import names
from game.content.writing import write_content
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed
from game.missions.medals import MEDALS
from game.missions.mission import load_mission
from game.report.phrases import cap_notes
from game.rules.design import Technology
from game.skirmish import editing
from game.storage.folders import home, set_aside, slug
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.card_wall import Card, CardWall
from game.ui.common.medal import draw_medal
from game.ui.fleet_setup.screen import TERMS, FleetSetupScreen
from game.ui.fleet_setup.setup import Setup
from game.ui.game_window import GameWindow
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import Actions
from game.ui.kit.screen import Screen
from game.ui.kit.theme import MUTED, PLAYER
from game.ui.kit.widgets import button, primary_button, screen_title, titled_panel


def mission_library(window: GameWindow) -> Screen:
    def medals(name: str, ui: Frame, box: Bounds) -> None:
        for place, medal in enumerate(MEDALS):
            draw_medal(
                ui,
                (box[0] + box[2] - 84 + place * 30, box[1] + 52),
                medal,
                medal in window.progress.medals.get(name, ()),
                small=True,
            )

    def brief(name: str) -> None:
        window.go(to.Mission(name))

    def card(number: int, name: str) -> Card:
        scenario = load_mission(name).scenario
        note = f"Mission {number} · {scenario.sides[0].credits:,} credits"
        return Card(scenario.title, note, scenario.description, scenario, partial(brief, name), partial(medals, name))

    cards = [card(number, name) for number, name in enumerate(names("missions"), 1)]
    return CardWall(window, "Missions", "Each turns on one rule. Read the enemy, then build for it", lambda: cards)


class MissionScreen(FleetSetupScreen):
    """The fleet is kept from one visit to the next."""

    def __init__(self, window: GameWindow, name: str) -> None:
        self.name, self.mission = name, load_mission(name)
        given = self.mission.scenario
        at = editing.stations(given)
        scenario = editing.with_side(
            editing.moved(given, (0, 0), at[0, 0]),
            0,
            captain=HUMAN,
            technology=given.sides[0].technology or Technology(),
        )
        super().__init__(window, Setup(window, scenario, max(x for (side, _), (x, _) in at.items() if not side)))
        self.given, self.path = scenario, home() / "fleets" / f"{slug(Path(name).stem)}.yaml"
        if self.path.exists():
            try:
                fleet = load_scenario(self.path, Overrides(stretch=True)).sides[0].squadrons
                self.setup.scenario = editing.with_side(scenario, 0, squadrons=fleet)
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
        self.window.go(to.Battle(Host(scenario, choose_seed(scenario), mission=self.name)))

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

    def actions(self) -> Actions:
        return {**super().actions(), keys.HINT: self._advise}

    def draw(self, ui: Frame) -> None:
        scenario, y, right = self.setup.scenario, ui.height - TERMS - 12, ui.width - 328
        self.draw_fleets(ui, False, ["Add ships, or refit one in the shipyard.", *cap_notes(scenario)[:1]])
        screen_title(ui, scenario.title, f"Mission · {scenario.rules.name} rules", self.window.ask_back)
        titled_panel(ui, (16, y, right - 16, TERMS), "Briefing", PLAYER)
        ui.paragraph(scenario.description, (32, y + 50), right - 520, 19, most=4)
        terms = "win", f"spend {self.mission.thrift:,} or less", "lose no ship"
        for place, (medal, words) in enumerate(zip(MEDALS, terms, strict=True)):
            at = right - 390 + place * 150, y + 48
            draw_medal(ui, at, medal, medal in self.window.progress.medals.get(self.name, ()))
            ui.text(words, (at[0], y + 104), 15, MUTED, align="centre")
        button(ui, "advice", (ui.width - 316, y, 146, 56), "Advice", self._advise, size=17, hotkey=keys.HINT)
        button(ui, "start afresh", (ui.width - 162, y, 146, 56), "Start afresh", self._reset, size=17)
        primary_button(ui, "launch", (ui.width - 316, y + 66, 300, TERMS - 66), "Launch", self.fight)
