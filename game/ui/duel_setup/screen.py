"""Setting up a duel: pick a ship and an opponent, or one of the stock duels."""

from collections.abc import Iterable
from functools import partial

from game import limits
from game.captains.names import DEFAULT_CAPTAIN, HUMAN, THINKERS
from game.content.loading import stock_scenarios
from game.content.rulesets import stock_ruleset
from game.content.scenarios import SIDE_NAMES
from game.content.ships import DesignList
from game.content.soundness import overfull
from game.errors import UserError
from game.host.host import Host
from game.host.match import fresh_seed
from game.rules.design import Design
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.stats import SquadronStats
from game.rules.terms import Band, other_side
from game.skirmish.blank import MAPPED_RULES
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.common.host_button import host_button_by_title, hosted
from game.ui.common.ship_cards import Buyer, ShipCards
from game.ui.common.ship_sheet import draw_ship_sheet
from game.ui.duel_setup.rack import draw_rack
from game.ui.duel_setup.terms import Option, Term, draw_terms, terms_height
from game.ui.fleet_setup.map_cards import MapCards, MapChoice, draw_map_tile
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import Box, Fill
from game.ui.kit.metrics import Space
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import primary_button, says, screen_areas, screen_title

TABLE_RULES = "tabletop"
RULES = ("standard", MAPPED_RULES, "crew", TABLE_RULES)
LARGEST_PAGE = 2100, 1000
SHEETS_ROW = Fill(7, least=280)
RACKS_ROW = Fill(4, least=196, most=330)
FIGHT_BUTTON = Fill(1, least=170, most=240)
TERMS_PANEL, MAP_TILE = Fill(6), Fill(1, least=140, most=190)


class DuelSetupScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window = window
        self.duels = [each for each in stock_scenarios().values() if each.is_duel and not each.on_surface]
        self.captain, self.rules = DEFAULT_CAPTAIN, RULES[0]
        self.ships: list[Design] = []
        self.range: Band = "far"
        self.map = MapChoice()
        self._built: tuple[object, Scenario] | None = None
        self._take(self.duels[0])

    def _take(self, duel: Scenario) -> None:
        self.ships, self.range = [side.squadrons[0].design for side in duel.sides], duel.range
        if TABLE_RULES in (self.rules, duel.rules.name):
            self.rules = duel.rules.name

    def _stock_duel(self) -> Scenario | None:
        return next(
            (
                each
                for each in sorted(self.duels, key=lambda duel: duel.rules.name != self.rules)
                if [side.squadrons[0].design for side in each.sides] == self.ships and each.range == self.range
            ),
            None,
        )

    def _pick_own(self, side: int) -> None:
        rules = stock_ruleset(self.rules)
        known = DesignList(rules)
        if not known.files:
            raise UserError("You have no designs of your own yet. The shipyard makes them.")

        def take(name: str) -> None:
            if problem := overfull(rules, known.design(name)):
                raise UserError(f"{problem}.")
            self.ships[side] = known.design(name)

        self.window.open(ShipCards(self.window, "Your designs, and the stock ones", rules, known, take, Buyer(side)))

    def _duel(self, rules: str) -> Scenario:
        first, second = (
            Side(name, captain, (SquadronSetup(ship),))
            for name, captain, ship in zip(SIDE_NAMES, (HUMAN, self.captain), self.ships, strict=True)
        )
        stock = self._stock_duel()
        title = stock.title if stock else f"{self.ships[0].name} against {self.ships[1].name}"[: limits.NAME]
        description = stock.description if stock and rules == stock.rules.name else ""
        return self.map.laid_over(
            Scenario(title, stock_ruleset(rules), (first, second), self.range, description=description)
        )

    def _ask_map(self) -> None:
        """A map needs rules that have terrain."""

        def take(choice: MapChoice) -> None:
            self.map, self.rules = choice, self.rules if choice == MapChoice() else MAPPED_RULES

        self.window.open(MapCards(self.window, self._duel(MAPPED_RULES), take))

    def _ground(self) -> Scenario:
        """The duel, for its map, which is not made up anew in every frame."""
        terms = self.map, self.rules, self.range, *self.ships
        if not self._built or self._built[0] != terms:
            self._built = terms, self._duel(self.rules)
        return self._built[1]

    def _fight(self) -> None:
        self.window.go(to.Battle(Host(self._duel(self.rules), fresh_seed())))

    def _host(self) -> None:
        self.window.go(hosted(self._duel(self.rules)))

    def actions(self) -> Actions:
        return {CONFIRM: self._fight, keys.HOST: self._host}

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        _, body = screen_areas(ui)
        page, rules, terms = body.placed(*LARGEST_PAGE), stock_ruleset(self.rules), self._terms()
        map_column, terms_column, fight_column = page.columns(MAP_TILE, TERMS_PANEL, FIGHT_BUTTON, gap=Space.GAP)
        sheets, racks, foot = page.rows(
            SHEETS_ROW, RACKS_ROW, terms_height(ui, terms_column.width, terms), gap=Space.GAP
        )
        stats = [SquadronStats(rules, ship) for ship in self.ships]
        for side, (sheet, rack) in enumerate(zip(sheets.equal_columns(2), racks.equal_columns(2), strict=True)):
            self._draw_rack(ui, rack, side)
            draw_ship_sheet(ui, sheet, side, stats[side], stats[other_side(side)])
        draw_map_tile(ui, foot.between(map_column.x, map_column.right), self._ground(), self._ask_map)
        draw_terms(ui, foot.between(terms_column.x, terms_column.right), terms)
        primary_button(ui, "fight", foot.between(fight_column.x, fight_column.right), "Fight", self._fight)
        room = host_button_by_title(ui, self._host)
        screen_title(ui, "Choose your ship", "and an opponent, or take one of the stock duels", self.window.back, room)

    def _draw_rack(self, ui: Frame, box: Box, side: int) -> None:
        def choose(design: Design) -> None:
            self.ships[side] = design

        rules, chosen = stock_ruleset(self.rules), self.ships[side]
        draw = partial(draw_rack, ui, box, rules, side, chosen, choose, partial(self._pick_own, side))
        ui.keep(f"rack {side}", box, (self.rules, chosen), draw)

    def _terms(self) -> list[Term]:
        stock = self._stock_duel()
        duels = [
            Option(
                duel.title.lower(),
                duel.title,
                partial(self._take, duel),
                duel is stock,
                says(duel.title, duel.description),
            )
            for duel in self.duels
        ]
        return [
            Term("Stock duels", duels),
            self._term("Opening range", "range", stock_ruleset(self.rules).bands),
            self._term("Enemy captain", "captain", (*THINKERS, HUMAN)),
            self._term("Rules", "rules", RULES),
        ]

    def _term(self, title: str, attribute: str, words: Iterable[str]) -> Term:
        now = getattr(self, attribute)
        return Term(
            title,
            [
                Option(f"{attribute} {word}", word, partial(setattr, self, attribute, word), word == now)
                for word in words
            ],
        )
