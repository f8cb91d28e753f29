"""The missions: their wall, and the briefing at which a fleet is built and deployed for one."""

from functools import partial

from game.captains.names import HUMAN
from game.content.stock import names
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed
from game.missions.fleets import KeptFleet
from game.missions.medals import MEDALS
from game.missions.mission import load_mission
from game.report.phrases import cap_notes
from game.rules.design import Technology
from game.skirmish import editing
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.card_wall import Card, CardWall, marks_corner
from game.ui.common.medal import draw_medal
from game.ui.fleet_setup.screen import FleetSetupScreen, footer_columns
from game.ui.fleet_setup.setup import Setup
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.easing import clamp
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import MUTED, PLAYER
from game.ui.kit.widgets import button, primary_button, screen_areas, screen_title, titled_panel

FOOTER_HEIGHT = 124
BRIEFING_SIZES = (Type.LEAD, Type.LARGE, Type.BODY)
MEDALS_COLUMN = Fill(1, least=330, most=460)
MEDAL_COLUMNS = (FILL, Fill(least=150), FILL)
MEDAL_HEIGHT = 84


def mission_library(window: GameWindow) -> Screen:
    def medals(name: str, ui: Frame, card: Box) -> None:
        row = marks_corner(card).trimmed(right=-Space.GAP)
        for medal, cell in zip(MEDALS, row.equal_columns(len(MEDALS), gap=0), strict=True):
            draw_medal(ui, cell.centre, medal, medal in window.progress.medals.get(name, ()), small=True)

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
        self.given, self.fleet = scenario, KeptFleet(name)
        try:
            if squadrons := self.fleet.read():
                self.setup.scenario = editing.with_side(scenario, 0, squadrons=squadrons)
        except UserError as error:
            window.report(str(error))
        self.kept = self.setup.scenario

    def unsaved(self) -> str:
        try:
            if self.setup.scenario != self.kept:
                self.fleet.write(self.setup.scenario)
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
        scenario = self.setup.scenario
        _, body = screen_areas(ui)
        fleets, footer = body.rows(FILL, self._footer_height(ui, body))
        briefing, buttons = footer_columns(footer)
        self.draw_fleets(ui, fleets, False, ["Add ships, or refit one in the shipyard.", *cap_notes(scenario)[:1]])
        screen_title(ui, scenario.title, f"Mission · {scenario.rules.name} rules", self.window.ask_back)
        self._draw_briefing(ui, briefing)
        tools, launch = buttons.rows(FILL, Fill(1.5), gap=Space.GAP)
        advice, afresh = tools.equal_columns(2, Space.GAP)
        button(ui, "advice", advice, "Advice", self._advise, size=Type.LARGE, hotkey=keys.HINT)
        button(ui, "start afresh", afresh, "Start afresh", self._reset, size=Type.LARGE)
        primary_button(ui, "launch", launch, "Launch", self.fight)

    def _footer_height(self, ui: Frame, body: Box) -> float:
        """It grows for a briefing that is too long even in the smallest type."""
        words, _ = _briefing_columns(footer_columns(body)[0])
        needed = ui.prose_height(self.setup.scenario.description, words.width, BRIEFING_SIZES[-1])
        return clamp(Height.PANEL_TITLE + needed + Space.GUTTER, FOOTER_HEIGHT, body.height / 3)

    def _draw_briefing(self, ui: Frame, box: Box) -> None:
        inner, briefing = titled_panel(ui, box, "Briefing", PLAYER), self.setup.scenario.description
        words, medals = _briefing_columns(box)
        fitting = (size for size in BRIEFING_SIZES if ui.prose_height(briefing, words.width, size) <= inner.height)
        ui.prose(briefing, inner.between(words.x, words.right), next(fitting, BRIEFING_SIZES[-1]))

        won = self.window.progress.medals.get(self.name, ())
        terms = "win", f"spend {self.mission.thrift:,} or less", "lose no ship"
        cells = medals.placed(height=MEDAL_HEIGHT).columns(*MEDAL_COLUMNS, gap=0)
        for medal, condition, cell in zip(MEDALS, terms, cells, strict=True):
            disc, _, beneath = cell.rows(FILL, Height.LINE, Height.LINE, gap=0)  # a medal writes its own name
            draw_medal(ui, disc.centre, medal, medal in won)
            ui.label(condition, beneath, Type.BODY, MUTED, align="centre")


def _briefing_columns(panel: Box) -> list[Box]:
    """For its words, and for the medals."""
    return panel.inset(Space.MARGIN, 0).columns(Fill(2), MEDALS_COLUMN, gap=Space.WIDE)
