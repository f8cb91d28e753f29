"""A mission's briefing, at which a fleet is built and deployed for it."""

from dataclasses import replace

from game.captains.names import HUMAN
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed
from game.missions.fleets import KeptFleet
from game.missions.medals import MEDALS
from game.missions.mission import load_mission
from game.rules.design import Technology
from game.skirmish import editing
from game.skirmish.deployment import briefed, deployed, deployment_areas
from game.text import counted, rules_called
from game.ui import destinations as to
from game.ui import keys
from game.ui.common.host_button import host_button_by_title, hosted
from game.ui.common.medal import draw_medal
from game.ui.fleet_setup.screen import FleetSetupScreen
from game.ui.fleet_setup.setup import Setup
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.easing import clamp
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PLAYER
from game.ui.kit.widgets import button, primary_button, screen_areas, screen_title, titled_panel

FOOTER_HEIGHT, BUTTONS_COLUMN = 112, Fill(1, least=280, most=380)
BRIEFING_SIZES = (Type.LEAD, Type.LARGE, Type.BODY)
MEDALS_COLUMN = Fill(1, least=300, most=420)
MEDAL_COLUMNS = (FILL, Fill(least=150), Fill(least=96))
MEDAL_HEIGHT = 84


class MissionScreen(FleetSetupScreen):
    """The fleet is kept from one visit to the next."""

    def __init__(self, window: GameWindow, name: str) -> None:
        self.name, self.mission = name, load_mission(name)
        stock = self.mission.scenario
        technology = stock.sides[0].technology or Technology()
        self.given = editing.with_side(briefed(stock), 0, captain=HUMAN, technology=technology)
        scenario, self.fleet = self.given, KeptFleet(name)
        try:
            if squadrons := self.fleet.read():
                scenario = deployed(self.given, replace(self.mission, scenario=self.given).fielding(squadrons))
        except UserError as error:
            window.report(str(error))
        super().__init__(window, Setup(window, scenario, deployment_areas(self.given)))
        self.kept = scenario
        self.setup.select(next(filter(self.setup.may_change, editing.places(scenario)), (0, 0)))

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

    def _host(self) -> None:
        scenario = self.setup.ready()
        self.window.report(self.unsaved())
        self.window.go(hosted(scenario, self.name))

    def _advise(self) -> None:
        self.window.tell("Advice", self.mission.advice or "There is none for this mission.")

    def _reset(self) -> None:
        def reset() -> None:
            self.window.close()
            self.setup.change_to(self.given)

        self.window.open(
            Dialog(
                "Start afresh?",
                "Your fleet for this mission is replaced by the one that it began with.",
                [("Keep mine", self.window.close), ("Start afresh", reset)],
            )
        )

    def actions(self) -> Actions:
        return {**super().actions(), keys.HINT: self._advise, keys.HOST: self._host}

    def draw(self, ui: Frame) -> None:
        scenario = self.setup.scenario
        _, body = screen_areas(ui)
        fleets, footer = body.trimmed(top=-Space.GAP).rows(FILL, self._footer_height(ui, body), gap=Space.GAP)
        briefing, buttons = _footer_columns(footer)
        self.draw_fleets(ui, fleets)
        screen_title(ui, scenario.title, self._subtitle(), self.window.ask_back, host_button_by_title(ui, self._host))
        self._draw_briefing(ui, briefing)
        tools, launch = buttons.rows(FILL, Fill(1.5), gap=Space.GAP)
        advice, afresh = tools.equal_columns(2, Space.GAP)
        button(ui, "advice", advice, "Advice", self._advise, size=Type.LARGE, hotkey=keys.HINT)
        button(ui, "start afresh", afresh, "Start afresh", self._reset, size=Type.LARGE)
        primary_button(ui, "launch", launch, "Launch", self.fight)

    def _subtitle(self) -> str:
        scenario = self.setup.scenario
        turns = counted(scenario.turn_limit or scenario.rules.turn_limit, "turn")
        return f"{rules_called(scenario.rules.name)} · {turns} at most"

    def _footer_height(self, ui: Frame, body: Box) -> float:
        """It grows for a briefing that is too long even in the smallest type."""
        words, _ = _briefing_columns(_footer_columns(body)[0])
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


def _footer_columns(footer: Box) -> list[Box]:
    """For the briefing, and for the buttons."""
    return footer.columns(Fill(4), BUTTONS_COLUMN, gap=Space.GAP)


def _briefing_columns(panel: Box) -> list[Box]:
    """For its words, and for the medals."""
    return panel.inset(Space.MARGIN, 0).columns(Fill(2), MEDALS_COLUMN, gap=Space.WIDE)
