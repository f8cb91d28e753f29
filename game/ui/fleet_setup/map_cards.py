"""Choosing a map from pictures of the battle on each: none, the named ones, and some that are made up on the spot."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.host.match import fresh_seed
from game.rules.scenario import Scenario
from game.skirmish.maps import generated
from game.skirmish.stock_maps import STOCK_MAPS, on_stock_map
from game.text import listed, spaced
from game.ui.fleet_setup.map_keys import NEW_MAP
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_room, overlay_title
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, TEXT, mix
from game.ui.kit.widgets import button, heading, says
from game.ui.stage.map.chart import draw_chart

COLUMNS, ROWS = 3, 3
LARGEST_WALL = 1800, 1120
MORE_BUTTON, CLOSE_LINK = 230, 120
OPEN_SPACE, MADE_UP = "Open space", "Uncharted"


class MapChoice(NamedTuple):
    """A stock map's name, or a seed from which one is made up, or neither."""

    name: str = ""
    seed: int | None = None

    @property
    def title(self) -> str:
        return STOCK_MAPS[self.name].title if self.name else OPEN_SPACE if self.seed is None else MADE_UP

    def laid_over(self, scenario: Scenario) -> Scenario:
        if self.name:
            return on_stock_map(scenario, self.name)
        return replace(scenario, zones=()) if self.seed is None else generated(scenario, self.seed)


def _title_of(scenario: Scenario) -> str:
    named = (each for each in map(MapChoice, ("", *STOCK_MAPS)) if each.laid_over(scenario).zones == scenario.zones)
    return next((each.title for each in named), MADE_UP)


def draw_map_tile(ui: Frame, box: Box, scenario: Scenario, press: Callback) -> None:
    """A button that is a picture of the map."""

    def draw() -> None:
        lit = ui.zone("map", box, press, says("The map", "Choose one, or have one made up."))
        picture, name = box.inset(1).rows(FILL, Height.LINE, gap=0)
        ui.fill(box, mix(PANEL, PLAYER, 0.14 * lit))
        draw_chart(ui, picture, scenario, squadrons=not scenario.zones)
        ui.label(
            "Open ground" if scenario.on_surface else f"Map: {_title_of(scenario)}",
            name.inset(Space.HAIR, 0),
            Type.SMALL,
            TEXT,
            "strong",
            "centre",
        )
        ui.box(box, None, PLAYER if lit else EDGE, Space.HAIR)

    ui.keep(
        "map tile",
        box,
        scenario,
        draw,
    )


class MapCards(Overlay):
    def __init__(self, window: Overlays, scenario: Scenario, choose: Callable[[MapChoice], object]) -> None:
        self.window, self.scenario, self.choose = window, scenario, choose
        self.cards = [self._card(MapChoice(name)) for name in ("", *STOCK_MAPS)]
        self._make_up()

    def _card(self, choice: MapChoice) -> tuple[MapChoice, Scenario]:
        return choice, choice.laid_over(self.scenario)

    def _make_up(self) -> None:
        named = self.cards[: 1 + len(STOCK_MAPS)]
        self.cards = named + [self._card(MapChoice(seed=fresh_seed())) for _ in range(COLUMNS * ROWS - len(named))]

    def _pick(self, choice: MapChoice) -> None:
        self.window.close()
        self.choose(choice)

    def actions(self) -> Actions:
        return {NEW_MAP: self._make_up}

    def draw(self, ui: Frame) -> None:
        ui.modal(0.9)
        title, wall = overlay_room(ui).placed(*LARGEST_WALL).rows(Height.BUTTON, FILL, gap=Space.GAP)
        for place, (card, box) in enumerate(zip(self.cards, wall.grid(COLUMNS, ROWS, Space.GAP), strict=True)):
            ui.keep(f"map card {place}", box, (self, card[0]), partial(self._draw_card, ui, box, place))
        more = title.trimmed(right=CLOSE_LINK).placed(MORE_BUTTON, across="right")
        button(ui, "more maps", more, "Make up three more", self._make_up, size=Type.CONTROL, hotkey=NEW_MAP)
        overlay_title(ui, title, "Choose a map", "Each is the same for both sides", self.window.close)

    def _draw_card(self, ui: Frame, box: Box, place: int) -> None:
        choice, scenario = self.cards[place]
        key = choice.name or ("none" if choice.seed is None else f"made up {place - len(STOCK_MAPS)}")
        lit = ui.zone(f"pick {key}", box, partial(self._pick, choice))
        ui.panel(box, mix(PANEL, PLAYER, 0.1) if lit else PANEL, PLAYER if lit else EDGE)
        inside = box.inset(Space.GAP, Space.TIGHT + Space.HAIR)
        lines = max(ui.prose_height(_idea(*each), inside.width - Space.GAP, Type.SMALL) for each in self.cards)
        picture, name, words = inside.rows(FILL, Height.ROW, lines, gap=0)
        draw_chart(ui, picture, scenario)
        ui.label(choice.title.upper(), name.inset(Space.TIGHT, 0), Type.LARGE, TEXT, "heading")
        if scenario.zones == self.scenario.zones:
            heading(ui, "in use", name.inset(Space.TIGHT, 0).anchor("right"), PLAYER, "right")
        ui.prose(_idea(choice, scenario), words.inset(Space.TIGHT, 0), Type.SMALL, MUTED)


def _idea(choice: MapChoice, scenario: Scenario) -> str:
    if choice.name:
        return STOCK_MAPS[choice.name].idea
    kinds = dict.fromkeys(spaced(zone.kind) for zone in scenario.zones)
    return f"Made up just now, of {listed(kinds)}." if kinds else "Nothing to hide behind, and nothing in the way."
