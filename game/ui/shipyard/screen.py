"""The shipyard: fit a hull and crew it, see how it fares, fly it and save it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.content.loading import load_ruleset
from game.content.rulesets import stock_ruleset
from game.content.ships import DesignList, ships_for
from game.content.soundness import overfull
from game.errors import UserError
from game.host.host import Host
from game.host.match import fresh_seed
from game.rules.design import Design
from game.rules.looks import FACTIONS, design_faction
from game.rules.ruleset import Ruleset
from game.rules.scenario import Side
from game.rules.stats import SquadronStats
from game.skirmish import editing, matchup
from game.skirmish.blank import MAPPED_RULES, ruleset_names
from game.text import rules_called
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.berth import draw_berth
from game.ui.art.fittings import draw_fitted, draw_party
from game.ui.art.likeness import show_sides
from game.ui.art.models import COLOURS
from game.ui.art.vista import YARD, draw_vista
from game.ui.common.look_cards import LookCards, design_looks, look_title
from game.ui.common.own_files import save_own
from game.ui.common.ship_cards import Buyer, ShipCards
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import button, primary_button, says, screen_areas, screen_title, title_end, titled_panel
from game.ui.shipyard.crew_table import CrewTable
from game.ui.shipyard.outfit import Outfit
from game.ui.shipyard.sheet import PARTY_FACTS, draw_budget, draw_modifiers, draw_party_facts, draw_sheet, sheet_height
from game.ui.shipyard.versus import Fares, Versus

LARGEST_PAGE = 2100, 1120
OUTFIT_COLUMN = Fill(360, least=288, most=420)
SLIP_COLUMN = Fill(698)
CREW_COLUMN = Fill(486, least=392, most=540)
WIDEST_SHEET = 820
LOW_PAGE = 700
"""Under this height, buttons are lower."""
OPEN_BUTTON, RULES_BUTTON, LOOK_BUTTON = 76, 180, 170
SIDE_BUTTON = Fill(1, least=96, most=170)
PRIMARY_BUTTON = Fill(2, most=300)


class ShipyardScreen(Screen):
    def __init__(
        self,
        window: GameWindow,
        design: Design | None = None,
        rules: Ruleset | None = None,
        side: Side | None = None,
        done: Callable[[Design], object] | None = None,
        facing: Sequence[Design] = (),
        place: int | None = None,
    ) -> None:
        """With a `side`, it refits one of that side's squadrons against those it is `facing`, and tells `done`."""
        self.window, self.side, self.done, self.place = window, side, done, place
        self.rules = rules or stock_ruleset(MAPPED_RULES)
        ships = ships_for(self.rules)
        usual = ships.get("lancer") or next(iter(ships.values()))
        self.draft = self.kept = design or replace(usual, name="My cruiser", description="")
        self.outfit = Outfit(window, self._refit, not (side and side.technology))
        self.path: Path | None = None
        self.facing = {f"enemy/{place}": each for place, each in enumerate(facing)}
        self.trial: BackgroundJob[Fares] | None = None
        self._find_rivals()

    def _find_rivals(self) -> None:
        """The first is one that it will meet, or else one of its size with another weapon."""
        self.known = self._designs()
        rivals = (
            name
            for name, each in self.known.designs.items()
            if each.size == self.draft.size and each.main_weapon != self.draft.main_weapon
        )
        self._face([*self.facing, *rivals, *self.known.designs][0])

    def _designs(self) -> DesignList:
        return DesignList(self.rules, self.draft.size is None, self.facing)

    def _take_rules(self, name: str) -> None:
        rules, unchanged = load_ruleset(name), self.draft == self.kept
        self.draft, self.rules = editing.built_under(rules, self.draft), rules
        self.kept = self.draft if unchanged else self.kept
        self._find_rivals()

    @property
    def ruleset(self) -> Ruleset:
        return self.rules

    def _fielded(self, design: Design) -> Design:
        return self.side.fielded(self.rules, design) if self.side else design

    def _change(self, design: Design) -> None:
        self.draft = design
        self.stats = SquadronStats(self.rules, self._fielded(design))
        self.sides = matchup.matched(self.rules, self.rules.farthest_band, self.stats.design, self.enemy).title
        self.leave()
        self.trial = BackgroundJob(matchup.fares(self.rules, self.stats.design, self.enemy))

    def leave(self) -> None:
        if self.trial:
            self.trial.stop()

    def unsaved(self) -> str:
        if self.draft == self.kept:
            return ""
        return f"The changes to {self.draft.name} are not {'in use' if self.done else 'saved'}."

    def _refit(self, shown: Design) -> None:
        """What the side imposes stays out of the design."""
        own = self.draft.technology if self.side and self.side.technology else shown.technology
        self._change(
            replace(self.draft, size=shown.size, weapons=shown.weapons, defences=shown.defences, technology=own)
        )

    def _rename(self, name: str) -> None:
        if not name:
            raise UserError("A design needs a name.")
        self._change(replace(self.draft, name=name))

    @property
    def _looks(self) -> list[Side]:
        """With no side to fly for, a design that chooses a faction has that faction's colour too."""
        own = self.side.look if self.side else design_faction(self.draft, "")
        return [Side("", HUMAN, (), look=look) for look in (own, "")]

    def _ask_look(self) -> None:
        def take(look: str) -> None:
            self._change(replace(self.draft, look=look))

        faction = (self.side and self.side.look) or FACTIONS[0]
        looks = design_looks(self.rules, self.draft, faction, COLOURS[faction] if self.side else None)
        self.window.open(LookCards(self.window, "Its look", looks, self.draft.look, take))

    def _face(self, name: str) -> None:
        self.enemy, self.enemy_name = self.known.design(name), name
        self._change(self.draft)

    def _take(self, name: str) -> None:
        design = self.known.design(name)

        def take() -> None:
            self.kept, self.path = design, self.known.files.get(name)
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
            self.known = self._designs()

        save_own(self.window, design, self.path, saved)

    def _fly(self) -> None:
        self._fitting()
        bands = list(self.rules.bands)
        scenario = matchup.matched(self.rules, bands[len(bands) // 2], self.stats.design, self.enemy)
        scenario = editing.with_side(scenario, 0, look=self._looks[0].look)
        self.window.go(to.Battle(Host(scenario.captained_by(HUMAN, DEFAULT_CAPTAIN), fresh_seed())))

    def _use(self) -> None:
        assert self.done is not None
        self.done(self._fitting())
        self.window.back()

    def actions(self) -> Actions:
        return {CONFIRM: self._use if self.done else self._fly, keys.SAVE: self._save}

    def draw(self, ui: Frame) -> None:
        show_sides(ui, self._looks)
        draw_vista(ui, YARD)
        name = "Shipyard" if self.draft.size else "Landing party"
        screen_title(ui, name, f"Under {rules_called(self.rules.name)}", self.window.ask_back)
        if self.draft.size and not self.side:
            cell = title_end(ui).placed(RULES_BUTTON, Height.BUTTON, "right")
            picker_button(ui, self.window, "Rules", cell, ruleset_names(), self.rules.name, self._take_rules)
        _, body = screen_areas(ui)
        if self.side and self.place is not None:
            draw_budget(ui, title_end(ui), self.rules, self.side, self.place, self.draft)
        page = body.placed(*LARGEST_PAGE)
        if self.draft.size:
            left, middle, right = page.columns(OUTFIT_COLUMN, SLIP_COLUMN, CREW_COLUMN)
            self._draw_outfit(ui, left)
            self._draw_ship(ui, middle)
        else:
            middle, right = page.columns(SLIP_COLUMN, CREW_COLUMN)
            self._draw_party(ui, middle)
        self._draw_crew_and_opponent(ui, right)

    def _draw_outfit(self, ui: Frame, box: Box) -> None:
        name_row, controls = titled_panel(ui, box).rows(_button_height(box), FILL, gap=Space.GAP)
        self._draw_name(ui, name_row)
        draw = partial(self.outfit.draw, ui, controls, self.rules, self.stats.design)
        ui.keep("outfit", controls.inset(-Space.TIGHT), (self.stats.design, self.rules, self.outfit.group), draw)

    def _draw_name(self, ui: Frame, box: Box) -> None:
        window, name = self.window, self.draft.name
        name_box, open_box = box.columns(FILL, OPEN_BUTTON, gap=Space.GAP)
        rename = partial(window.open, Prompt(window, "Its name", name, self._rename))
        button(ui, "name", name_box, name, rename, size=Type.LEAD, tip=says("Its name", "Click to change it."))
        choose = partial(self._choose, "Start from", self._take, Buyer(0, self.side))
        button(ui, "open", open_box, "Open…", choose, size=Type.CONTROL)

    def _choose(self, title: str, take: Callable[[str], object], buyer: Buyer) -> None:
        self.window.open(ShipCards(self.window, title, self.rules, self.known, take, buyer))

    def _draw_ship(self, ui: Frame, box: Box) -> None:
        slip, sheet, buttons = _middle_rows(box, sheet_height(box, self.rules))
        with ui.clipped(slip.inset(-Space.GUTTER)):
            draw_fitted(ui, draw_berth(ui, slip.inset(-Space.GUTTER, 0)).inset(0, -Space.LOOSE), self.stats)
        words, cell = (
            f"Look: {look_title(self.draft.look)}",
            slip.placed(LOOK_BUTTON, Height.SMALL_BUTTON, "left", "top"),
        )
        tip = says("Its look", "Its name gives it its paint and wings, and what it carries gives it the rest.")
        button(ui, "look", cell, words, self._ask_look, size=Type.CONTROL, tip=tip)
        draw_modifiers(ui, slip.trimmed(bottom=Space.WIDE), self.draft, self.stats.design)
        ui.keep("sheet", sheet, (self.stats.design, self.rules), partial(draw_sheet, ui, sheet, self.stats))
        self._draw_buttons(ui, buttons)

    def _draw_party(self, ui: Frame, box: Box) -> None:
        ground, sheet, buttons = _middle_rows(box, Height.BUTTON + PARTY_FACTS + Space.GAP + 2 * Space.GUTTER)
        draw_party(ui, ground, self.stats.crew)
        name_row, facts = titled_panel(ui, sheet).rows(Height.BUTTON, PARTY_FACTS, gap=Space.GAP)
        self._draw_name(ui, name_row)
        draw_party_facts(ui, facts, self.stats)
        self._draw_buttons(ui, buttons)

    def _draw_buttons(self, ui: Frame, box: Box) -> None:
        save, fly, primary = box.columns(SIDE_BUTTON, SIDE_BUTTON if self.done else 0, PRIMARY_BUTTON)
        primary = box.placed(primary.width, across="right")
        button(ui, "save", save, "Save", self._save, size=Type.LARGE, hotkey=keys.SAVE)
        if self.done:
            button(ui, "test-fly", fly, "Test-fly", self._fly, size=Type.LARGE)
            primary_button(ui, "use it", primary, "Use it", self._use)
        else:
            primary_button(ui, "test-fly", primary, "Test-fly", self._fly)

    def _draw_crew_and_opponent(self, ui: Frame, box: Box) -> None:
        versus = Versus(self.stats, SquadronStats(self.rules, self.enemy), self.sides, box.height < LOW_PAGE)
        crew, against = box.rows(FILL, versus.height(ui, box.width))
        ui.keep("crew", crew, (self.draft, self.rules), partial(self._draw_crew, ui, crew))
        known = (self.trial.latest if self.trial else None) or {}
        versus.draw(ui, against, known, partial(self._draw_opponent_choice, ui))

    def _draw_opponent_choice(self, ui: Frame, box: Box) -> None:
        choose = partial(self._choose, "Try it against", self._face, Buyer(1))
        button(ui, "opponent", box, self.known.labels[self.enemy_name], choose, colour=ui.sides[1], size=Type.CONTROL)

    def _draw_crew(self, ui: Frame, box: Box) -> None:
        if self.side and self.side.capped:
            CrewTable(self.window, self.stats, self._change, self.draft).draw(ui, box)
        else:
            CrewTable(self.window, SquadronStats(self.rules, self.draft), self._change).draw(ui, box)


def _button_height(column: Box) -> float:
    return Height.SMALL_BUTTON if column.height < LOW_PAGE else Height.BUTTON


def _middle_rows(column: Box, sheet: float) -> tuple[Box, Box, Box]:
    """The room for the picture, for a sheet of this height, and for the buttons."""
    buttons = Height.LARGE_BUTTON if column.height < LOW_PAGE else Height.PRIMARY_BUTTON
    picture, sheet_row, button_row = column.rows(FILL, sheet, buttons)
    return picture, sheet_row.placed(WIDEST_SHEET), button_row.placed(WIDEST_SHEET)
