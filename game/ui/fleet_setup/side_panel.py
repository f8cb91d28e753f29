"""One side of a battle that is being set up: its terms, its budget and its squadrons."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from game import limits
from game.captains.names import CAPTAINS, HUMAN
from game.content.fields import counted_in
from game.content.soundness import amount
from game.errors import UserError
from game.rules.design import Technology
from game.rules.scenario import Side
from game.skirmish import editing
from game.ui.common.number_prompt import ask_number
from game.ui.fleet_setup.setup import Setup
from game.ui.fleet_setup.squadron_list import SquadronList
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Space, Type
from game.ui.kit.picker import Picker, picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, SIDES, TEXT, Colour
from game.ui.kit.widgets import button, section_bar, titled_panel

NAME_HEIGHT = 36
TOOLS_HEIGHT = 36
BUDGET_ROW = 28
BUDGET_BUTTON_WIDTH = 48
BUDGET_BAR_HEIGHT = 3
NO_OPTION = "?"
"""For a picker in which nothing is chosen, where the empty name is an option."""


class SidePanel:
    def __init__(self, setup: Setup, side: int) -> None:
        self.setup, self.window, self.number = setup, setup.window, side
        self.key = ("own", "enemy")[side]
        self.squadrons = SquadronList(setup, side, self.key)

    @property
    def side(self) -> Side:
        return self.setup.scenario.sides[self.number]

    def _set(self, field: str, value: object) -> None:
        if field == "name" and not value:
            raise UserError("A side needs a name.")
        self.setup.scenario = editing.with_side(self.setup.scenario, self.number, **{field: value})

    def _ask_name(self) -> None:
        self.window.open(Prompt(self.window, "The side's name", self.side.name, partial(self._set, "name")))

    def _ask_cap(self, field: str) -> None:
        def take(typed: str) -> None:
            self._set(field, counted_in(field.title(), typed.replace(",", ""), 0, limits.CAP) if typed else None)

        self.window.open(
            Prompt(self.window, f"Cap on {field}: leave it empty for none", str(getattr(self.side, field) or ""), take)
        )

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

    def draw(self, ui: Frame, box: Box, terms: bool, fleet: bool) -> None:
        """`terms` and `fleet` say whether each may be changed."""
        state = self.setup.scenario, self.setup.selected, self.squadrons.first
        ui.keep(f"{self.key} side", box, state, partial(self._draw, ui, box, terms, fleet))

    def _draw(self, ui: Frame, box: Box, terms: bool, fleet: bool) -> None:
        inner = titled_panel(ui, box)
        name, rest = inner.rows(NAME_HEIGHT, FILL, gap=Space.GAP)
        if terms:
            self._draw_name_buttons(ui, name)
        else:
            self._draw_name(ui, name, "you" if fleet else self.side.captain)
        if not self.setup.scenario.on_surface:
            rest = self._draw_budget(ui, rest, terms)
        rule, squadrons, tools = rest.rows(1, FILL, TOOLS_HEIGHT if fleet else 0, gap=Space.GAP)
        ui.fill(rule, EDGE)
        self.squadrons.draw(ui, squadrons.inset(-Space.GAP, 0), fleet)
        if fleet:
            self._draw_tools(ui, tools)

    def _draw_name_buttons(self, ui: Frame, row: Box) -> None:
        name, captain = row.equal_columns(2, Space.TIGHT)
        button(ui, f"{self.key} name", name, self.side.name, self._ask_name, size=Type.LARGE, colour=SIDES[self.number])
        captains = {each: "A person" if each == HUMAN else each.title() for each in CAPTAINS}
        choose = partial(self._set, "captain")
        picker_button(ui, self.window, f"{self.key} captain", captain, captains, self.side.captain, choose)

    def _draw_name(self, ui: Frame, row: Box, captain: str) -> None:
        name, _ = row.columns(FILL, ui.text_width(captain, Type.CONTROL))
        ui.label(self.side.name.upper(), name, Type.HEADING, SIDES[self.number], "heading")
        ui.label(captain, row, Type.CONTROL, MUTED, align="right")

    def _draw_budget(self, ui: Frame, box: Box, terms: bool) -> Box:
        """Returns what is left of the box beneath it."""
        side, rules = self.side, self.setup.scenario.rules
        rows = box.stack(BUDGET_ROW, Space.TIGHT)
        spending = {"credits": side.credits_used(rules), "logistics": Fraction(side.logistics_used(rules))}
        for field, used in spending.items():
            row = next(rows)
            if terms:
                row = self._draw_budget_button(ui, row, field, "Cap", partial(self._ask_cap, field))
            self._draw_spending(ui, row, field.title(), used, getattr(side, field))
        if terms or side.technology not in (None, Technology()):
            row = next(rows)
            if terms:
                row = self._draw_budget_button(ui, row, "technology", "Set", self._ask_technology)
            percents = "/".join(map(str, vars(side.technology).values())) if side.technology else "own"
            _draw_figure(ui, row, "Technology", percents, TEXT)
        return box.trimmed(top=next(rows).y - box.y + Space.TIGHT)

    def _draw_budget_button(self, ui: Frame, row: Box, field: str, words: str, press: Callback) -> Box:
        """At the end of a row. Returns the rest of it."""
        rest, end = row.columns(FILL, BUDGET_BUTTON_WIDTH, gap=Space.GAP)
        button(ui, f"{self.key} {field}", end, words, press, size=Type.SMALL)
        return rest

    def _draw_spending(self, ui: Frame, row: Box, what: str, used: Fraction, cap: int | None) -> None:
        words = amount(used) if cap is None else f"{amount(used)} of {cap:,}"
        over = cap is not None and used > cap
        if over:
            words += " · over"
        _draw_figure(ui, row, what, words, CASUALTY if over else TEXT)
        if cap:
            bar = row.placed(height=BUDGET_BAR_HEIGHT, down="bottom")
            section_bar(ui, bar, 1, min(1, float(used / cap)), CASUALTY if over else SIDES[self.number])

    def _draw_tools(self, ui: Frame, row: Box) -> None:
        setup, where = self.setup, self.setup.selected
        if where[0] != self.number:
            where = self.number, len(self.side.squadrons) - 1
        tools: dict[str, Callback] = {
            "Add": partial(setup.add, self.number),
            "Swap": partial(setup.swap, where),
            "Refit": partial(setup.refit, where),
            "Remove": partial(setup.remove, where),
        }
        cells = row.columns(*(Fill(least=_button_width(ui, words)) for words in tools), gap=Space.TIGHT)
        for cell, (words, press) in zip(cells, tools.items(), strict=True):
            button(ui, f"{self.key} {words.lower()}", cell, words, press, size=Type.CONTROL)


def _button_width(ui: Frame, words: str) -> float:
    return ui.text_width(words, Type.CONTROL, "strong") + 2 * Space.GAP


def _draw_figure(ui: Frame, row: Box, what: str, figure: str, colour: Colour) -> None:
    """A long figure is set smaller."""
    row = row.trimmed(bottom=BUDGET_BAR_HEIGHT)
    room = row.between(ui.label(what, row, Type.CONTROL, MUTED) + Space.GAP, row.right)
    size = Type.CONTROL if ui.text_width(figure, Type.CONTROL, "strong") < room.width else Type.LABEL
    ui.label(figure, room, size, colour, "strong", "right")
