"""One side of a battle that is being set up: its terms, its budget and its squadrons."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from game import limits
from game.captains.names import CAPTAINS, HUMAN
from game.content.fields import counted_in
from game.content.soundness import amount
from game.errors import UserError
from game.report import phrases
from game.rules.design import Technology
from game.rules.scenario import Side
from game.rules.stats import SquadronStats
from game.skirmish import editing
from game.text import counted
from game.ui.common import explain
from game.ui.common.number_prompt import ask_number
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp
from game.ui.kit.picker import Picker, picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.widgets import button, fact, section_bar, stepper, titled_panel

ROW = 52


class SidePanel:
    def __init__(self, setup: Setup, side: int) -> None:
        self.setup, self.window, self.number, self.first = setup, setup.window, side, 0

    @property
    def side(self) -> Side:
        return self.setup.scenario.sides[self.number]

    def _set(self, field: str, value: object) -> None:
        if field == "name" and not value:
            raise UserError("A side needs a name.")
        self.setup.scenario = editing.with_side(self.setup.scenario, self.number, **{field: value})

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
        self.window.open(Picker(self.window, "Technology", options, "?" * bool(self.side.technology), choose))

    def draw(self, ui: Frame, box: Bounds, terms: bool, fleet: bool) -> None:
        """`terms` and `fleet` say whether each may be changed."""
        (x, y, width, height), side, colour, key = box, self.side, SIDES[self.number], ("own", "enemy")[self.number]
        rules, inner = self.setup.scenario.rules, width - 28
        titled_panel(ui, box)
        technology = "/".join(map(str, vars(side.technology).values())) if side.technology else "own"
        if terms:
            rename = Prompt(self.window, "The side's name", side.name, partial(self._set, "name"))
            button(
                ui,
                f"{key} name",
                (x + 14, y + 12, inner / 2 - 3, 36),
                side.name,
                partial(self.window.open, rename),
                size=17,
                colour=colour,
            )
            captains = {each: "A person" if each == HUMAN else each.title() for each in CAPTAINS}
            picker_button(
                ui,
                self.window,
                f"{key} captain",
                (x + 17 + inner / 2, y + 12, inner / 2 - 3, 36),
                captains,
                side.captain,
                partial(self._set, "captain"),
            )
        else:
            ui.text(side.name.upper(), (x + 16, y + 30), 21, colour, "heading", room=inner - 110)
            ui.text("you" if fleet else side.captain, (x + width - 16, y + 31), 16, MUTED, align="right")
        y += 58
        for field, used in (
            ()
            if self.setup.scenario.on_surface
            else (("credits", side.credits_used(rules)), ("logistics", Fraction(side.logistics_used(rules))))
        ):
            cap = getattr(side, field)
            over, words = cap is not None and used > cap, amount(used) + (f" of {cap:,}" if cap is not None else "")
            fact(
                ui,
                (x + 16, y + 13, inner - 4 - 66 * terms, 26),
                field.title(),
                words + " · over" * over,
                16,
                CASUALTY if over else TEXT,
            )
            if cap:
                section_bar(
                    ui,
                    (x + 16, y + 26, inner - 4 - 66 * terms, 3),
                    1,
                    min(1, float(used / cap)),
                    CASUALTY if over else colour,
                )
            if terms:
                button(ui, f"{key} {field}", (x + width - 72, y, 58, 28), "Cap", partial(self._ask_cap, field), size=14)
            y += 34
        if not self.setup.scenario.on_surface and (terms or side.technology not in (None, Technology())):
            fact(ui, (x + 16, y + 13, inner - 4 - 66 * terms, 26), "Technology", technology, 16)
            if terms:
                button(ui, f"{key} technology", (x + width - 72, y, 58, 28), "Set", self._ask_technology, size=14)
            y += 34
        ui.fill((x + 14, y + 2, inner, 1), EDGE)
        floor = box[1] + height - (56 if fleet else 8)
        self._draw_list(ui, (x + 8, y + 8, width - 16, floor - y - 8), key, fleet)
        if fleet:
            self._draw_tools(ui, (x + 14, floor + 6, inner, 38), key)

    def _scroll(self, rows: float) -> None:
        self.first -= round(rows)

    def _draw_list(self, ui: Frame, box: Bounds, key: str, fleet: bool) -> None:
        (x, y, width, height), squadrons, setup = box, self.side.squadrons, self.setup
        fits = int(height // ROW) if len(squadrons) <= height // ROW else int((height - 30) // ROW)
        self.first = int(clamp(self.first, 0, max(0, len(squadrons) - fits)))
        ui.zone(f"{key} list", box, scroll=self._scroll)
        for place, squadron in list(enumerate(squadrons))[self.first :][:fits]:
            where, top, room = (self.number, place), y + (place - self.first) * ROW, width - (116 if fleet else 60)
            stats = SquadronStats(setup.scenario.rules, self.side.fielded(setup.scenario.rules, squadron.design))
            lit = ui.zone(
                f"{key} {place + 1}",
                (x, top, room + 12, ROW - 2),
                partial(setattr, setup, "selected", where),
                partial(explain.fit, stats),
            )
            if lit or setup.selected == where:
                ui.box(
                    (x, top, width, ROW - 2),
                    mix(PANEL, SIDES[self.number], 0.12),
                    SIDES[self.number] if setup.selected == where else None,
                )
            title = " · ".join(
                filter(
                    None,
                    (squadron.name or squadron.design.name, squadron.design.size, *phrases.weapons(squadron.design)),
                )
            )
            ui.text(title, (x + 8, top + 15), 15, TEXT, "strong", room=room)
            words = (
                ", ".join(phrases.defences(squadron.design)).replace("point defence", "point def.")
                if squadron.design.size
                else counted(len(stats.crew), "person", "people")
            )
            ui.text(words or "no defences", (x + 8, top + 35), 14, MUTED, room=room)
            if fleet:
                stepper(
                    ui, f"{key} {place + 1} count", (x + width - 98, top + 11, 92, 28), partial(setup.recount, where)
                )
            ui.text(
                str(squadron.count) if fleet else f"× {squadron.count}",
                (x + width - (52 if fleet else 28), top + 25),
                17,
                TEXT,
                "heading",
                "centre",
            )
        if len(squadrons) > fits:
            stepper(
                ui,
                f"{key} page",
                (x + 60, y + height - 28, width - 120, 26),
                lambda way: self._scroll(-way * fits),
                arrows=True,
            )
            ui.text(
                f"{self.first + 1}–{self.first + fits} of {len(squadrons)}",
                (x + width / 2, y + height - 15),
                14,
                MUTED,
                align="centre",
            )

    def _draw_tools(self, ui: Frame, box: Bounds, key: str) -> None:
        (x, y, width, height), setup = box, self.setup
        where = setup.selected if setup.selected[0] == self.number else (self.number, len(self.side.squadrons) - 1)

        def add() -> None:
            self.first = limits.SQUADRONS_A_SIDE
            setup.add(self.number)

        tools: dict[str, Callback] = {
            "Add": add,
            "Swap": partial(setup.swap, where),
            "Refit": partial(setup.refit, where),
            "Remove": partial(setup.remove, where),
        }
        for place, (words, press) in enumerate(tools.items()):
            button(
                ui,
                f"{key} {words.lower()}",
                (x + place * (width + 5) / 4, y, (width - 15) / 4, height),
                words,
                press,
                size=16,
            )
