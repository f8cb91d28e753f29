"""One side of a battle that is being set up: its terms, its budget and its squadrons."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from game import limits
from game.captains.names import CAPTAINS, HUMAN
from game.content.fields import counted_in
from game.content.soundness import amount
from game.errors import UserError
from game.report.phrases import cap_notes
from game.rules.design import Technology
from game.rules.looks import side_factions
from game.rules.scenario import Side
from game.skirmish import editing
from game.ui.common.look_cards import LookCards, faction_looks
from game.ui.common.number_prompt import ask_number
from game.ui.fleet_setup.setup import Setup
from game.ui.fleet_setup.squadron_list import SquadronList
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import Picker, picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, PANEL, RAISED, TEXT, mix
from game.ui.kit.widgets import button, heading, says, section_bar

NAME_HEIGHT, TOOLS_HEIGHT = 32, 36
BUDGET_CELL, BUDGET_BAR, LIST_GAP = 48, 2, 6
CAPS = {
    "credits": ("Credits", 0, limits.CAP),
    "logistics": ("Logistics", 0, limits.CAP),
    "squadron_cap": ("Squadrons", 1, limits.SQUADRONS_A_SIDE),
}
"""Each one's title, least and most."""
RENAME_BUTTON, FACTION_BUTTON, CAPTAIN_BUTTON = Fill(0.9), Fill(1), Fill(1.45)
NO_CAP = "no cap"
NO_OPTION = "?"
"""For a picker in which nothing is chosen, where the empty name is an option."""


class SidePanel:
    def __init__(self, setup: Setup, side: int) -> None:
        self.setup, self.window, self.number = setup, setup.window, side
        self.key = ("own", "enemy")[side]
        self.squadrons = SquadronList(setup, side, self.key)
        self.enemies = SquadronList(setup, 1, "against")

    @property
    def side(self) -> Side:
        return self.setup.scenario.sides[self.number]

    def _set(self, field: str, value: object) -> None:
        if field == "name" and not value:
            raise UserError("A side needs a name.")
        self.setup.scenario = editing.with_side(self.setup.scenario, self.number, **{field: value})

    def _ask_name(self) -> None:
        self.window.open(Prompt(self.window, "The side's name", self.side.name, partial(self._set, "name")))

    @property
    def _faction(self) -> str:
        return side_factions(self.setup.scenario.sides)[self.number]

    def _ask_faction(self) -> None:
        def take(faction: str) -> None:
            self.setup.scenario = editing.with_faction(self.setup.scenario, self.number, faction)

        self.window.open(LookCards(self.window, "Its faction", faction_looks(), self._faction, take))

    def _ask_cap(self, field: str) -> None:
        (title, least, most), now = CAPS[field], getattr(self.side, field)

        def take(typed: str) -> None:
            self._set(field, counted_in(title, typed.replace(",", ""), least, most) if typed else None)

        question = f"Cap on {title.lower()}: leave it empty for none"
        self.window.open(Prompt(self.window, question, "" if now is None else str(now), take))

    def _ask_technology(self) -> None:
        now = self.side.technology or Technology()

        def take(kind: str, percent: int) -> None:
            self._set("technology", replace(now, **{kind: percent}))

        def choose(kind: str) -> None:
            if kind:
                ask_number(
                    self.window, f"{kind}, percent", getattr(now, kind), (0, limits.TECHNOLOGY), partial(take, kind)
                )
            else:
                self._set("technology", None)

        options = {kind: f"{kind.capitalize()}: {percent}%" for kind, percent in vars(now).items()} | {
            "": "Each design's own"
        }
        self.window.open(Picker(self.window, "Technology", options, NO_OPTION if self.side.technology else "", choose))

    def draw(self, ui: Frame, box: Box) -> None:
        state = self.setup.scenario, self.setup.selected, self.setup.mark, self.squadrons.first
        ui.keep(f"{self.key} side", box.inset(-Space.GAP, -Space.TIGHT), state, partial(self._draw, ui, box))

    def _draw(self, ui: Frame, box: Box) -> None:
        free, scenario = self.setup.free, self.setup.scenario
        editable = free or not self.number
        note = Height.LINE if cap_notes(scenario) and self.side.capped else 0
        heights = NAME_HEIGHT * free, (2 * BUDGET_CELL + Space.TIGHT) * (not scenario.on_surface), note
        name, budget, levelled, lists = box.rows(*heights, FILL, gap=LIST_GAP)
        squadrons, tools = (self._draw_enemies(ui, lists) if editable and not free else lists).rows(
            FILL, TOOLS_HEIGHT * editable, gap=LIST_GAP
        )
        if free:
            self._draw_name_buttons(ui, name.inset(-Space.GAP, 0))
        if budget.height:
            self._draw_budget(ui, budget.inset(-Space.GAP, 0))
        if note:
            whole = cap_notes(scenario)[-1 if self.number else 0]
            ui.zone(f"{self.key} levelled", levelled, tip=says("A cap levels the crews", whole))
            ui.label("Capped, so every crew rolls the default dice", levelled, Type.LABEL, MUTED)
        self.squadrons.draw(ui, squadrons.inset(-Space.GAP, 0))
        if editable:
            self._draw_tools(ui, tools.inset(-Space.GAP, 0))

    def _draw_enemies(self, ui: Frame, box: Box) -> Box:
        """At the foot of the box, if there is room for them as well as for the player's own. Returns the rest."""
        rest, title, enemies = box.rows(FILL, Height.ROW, self.enemies.least_height, gap=Space.TIGHT)
        if rest.height < self.squadrons.least_height + LIST_GAP + TOOLS_HEIGHT:
            return box
        heading(ui, "Against", title.moved(down=Space.TIGHT).anchor("left"), ui.sides[1])
        self.enemies.draw(ui, enemies.inset(-Space.GAP, 0))
        return rest

    def _draw_name_buttons(self, ui: Frame, row: Box) -> None:
        ships = not self.setup.scenario.on_surface
        name, faction, captain = row.columns(
            RENAME_BUTTON, FACTION_BUTTON if ships else 0, CAPTAIN_BUTTON, gap=Space.TIGHT
        )
        if ships:
            tip = says("Its faction", "Whose hulls, colour and sounds it has.")
            words = self._faction.capitalize()
            button(ui, f"{self.key} faction", faction, words, self._ask_faction, size=Type.CONTROL, tip=tip)
        button(ui, f"{self.key} name", name, "Rename", self._ask_name, size=Type.CONTROL)
        captains = {each: "A person" if each == HUMAN else each.title() for each in CAPTAINS}
        choose = partial(self._set, "captain")
        picker_button(ui, self.window, f"{self.key} captain", captain, captains, self.side.captain, choose)

    def _draw_budget(self, ui: Frame, box: Box) -> None:
        side, rules = self.side, self.setup.scenario.rules
        *cells, last = box.grid(2, 2, Space.TIGHT)
        spending = side.credits_used(rules), Fraction(side.logistics_used(rules)), Fraction(len(side.bought))
        for cell, field, used in zip(cells, CAPS, spending, strict=True):
            cap = getattr(side, field)
            over = cap is not None and used > cap
            figure = (amount(used) if used else "0") + ("" if cap is None else f" of {cap:,}")
            title = CAPS[field][0] + " · over" * over
            self._draw_cell(ui, cell, field, (title, figure), partial(self._ask_cap, field), over)
            if cap is None and self.setup.free:
                row = cell.inset(Space.GAP, Space.TIGHT).placed(height=Height.LINE, down="bottom")
                if ui.text_width(figure + NO_CAP, Type.CONTROL, "strong") < row.width:
                    ui.label(NO_CAP, row, Type.LABEL, FAINT, align="right")
            elif cap:
                bar = cell.inset(Space.GAP, Space.TIGHT).placed(height=BUDGET_BAR, down="bottom")
                section_bar(ui, bar, 1, min(1, float(used / cap)), CASUALTY if over else ui.sides[self.number])
        if self.setup.free or side.technology not in (None, Technology()):
            percents = "/".join(map(str, vars(side.technology).values())) if side.technology else "each design's"
            self._draw_cell(ui, last, "technology", ("Technology", percents), self._ask_technology)
        else:
            self._draw_cell(ui, last, "captain", ("Captain", "you" if side.captain == HUMAN else side.captain), None)

    def _draw_cell(
        self, ui: Frame, cell: Box, field: str, fact: tuple[str, str], press: Callback | None, over: bool = False
    ) -> None:
        """Where the terms may be changed, it is a button. A long figure is set smaller."""
        if self.setup.free and press:
            tip = says(fact[0], f"Click to {'cap them' if field in CAPS else 'set it'}.")
            button(ui, f"{self.key} {field}", cell, "", press, tip=tip)
        else:
            ui.box(cell, mix(PANEL, RAISED, 0.45))
        title, figure = cell.inset(Space.GAP, Space.TIGHT).trimmed(bottom=Space.HAIR).rows(FILL, Fill(1.2), gap=0)
        heading(ui, fact[0], title.anchor("left"), CASUALTY if over else MUTED, room=title.width)
        size = Type.CONTROL if ui.text_width(fact[1], Type.CONTROL, "strong") < figure.width else Type.LABEL
        ui.label(fact[1], figure, size, CASUALTY if over else TEXT, "strong")

    def _draw_tools(self, ui: Frame, row: Box) -> None:
        setup, where = self.setup, self.setup.selected
        tools: dict[str, Callback] = {
            "Add": partial(setup.add, self.number),
            "Swap": partial(setup.swap, where),
            "Refit": partial(setup.refit, where),
            "Remove": partial(setup.remove, where),
        }
        cells = row.columns(*(Fill(least=_button_width(ui, words)) for words in tools), gap=Space.TIGHT)
        for cell, (words, press) in zip(cells, tools.items(), strict=True):
            muted = bool(editing.refusal_to_add(self.side)) if words == "Add" else not setup.may_change(where)
            button(ui, f"{self.key} {words.lower()}", cell, words, press, size=Type.CONTROL, muted=muted)


def _button_width(ui: Frame, words: str) -> float:
    return ui.text_width(words, Type.CONTROL, "strong") + 2 * Space.GAP
