"""The left of the Lab: what to sweep, or which ladder to climb."""

from functools import partial

from game import limits
from game.captains.names import DEFAULT_CAPTAIN, SCRIPT, THINKERS
from game.content.loading import load_scenario, scenario_titles
from game.content.rulesets import stock_ruleset
from game.content.ships import known_designs
from game.content.stock import names, own_files
from game.dials.reading import dial_label, dial_names, dial_topic, reading, stops
from game.dials.setting import DERIVED, ORDER, Value, parts_of
from game.host.match import unattended
from game.lab.ladder import USUAL_SHARE, ladder, size_ladder
from game.lab.study import Axis, Study
from game.lab.sweep import sweep
from game.rules.scenario import Scenario
from game.rules.terms import BANDS, WEAPONS, Band, Weapon
from game.text import counted
from game.ui.game_window import GameWindow
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.picker import picker_button
from game.ui.kit.sliders import HEIGHT, slider
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import choices, heading, titled_panel

KINDS, BATTLES, MOST_STEPS, OWN = ("sweep", "sizes", "ships"), (20, 50, 100, 200, 500, 1000, 5000), 9, "its own"
_NOT_OFFERED = ("distance", "captain", *ORDER, *DERIVED)


class Span:
    """A dial, and the stretch of its stops to sweep."""

    def __init__(self, scenario: Scenario, dial: str) -> None:
        self.dial, self.label, self.stops = dial, dial_label(scenario, dial), stops(scenario, dial)
        now = reading(scenario, dial)
        middle = self.stops.index(now) if isinstance(now, int) and now else None
        self.ends = (
            [0, len(self.stops) - 1]
            if middle is None
            else [middle // 2, min(len(self.stops) - 1, middle + max(3, middle // 2))]
        )

    def move(self, end: int, value: Value) -> None:
        self.ends[end] = self.stops.index(value)

    @property
    def axis(self) -> Axis:
        values = self.stops[min(self.ends) : max(self.ends) + 1]
        return Axis(self.dial, self.label, tuple(values[:: -(-len(values) // MOST_STEPS)]))


class LabDesk:
    def __init__(self, window: GameWindow) -> None:
        self.window, self.kind, self.battles, self.rules = window, KINDS[0], 200, "standard"
        self.range: Band = "medium"
        self.weapon: Weapon = "beam"
        self.share, self.captain = USUAL_SHARE, "cadet"
        self._titles = scenario_titles()
        self._take("beam-and-missile")

    @property
    def scenario(self) -> Scenario:
        scenario = unattended(self._loaded)
        return scenario if self.captain == OWN else scenario.captained_by(self.captain, self.captain)

    def _take(self, name: str) -> None:
        self._loaded, self.name = load_scenario(own_files("scenarios").get(name, name)), name
        dials = (each for each in dial_names(self._loaded) if parts_of(each)[2] not in _NOT_OFFERED)
        self._dials = {each: dial_label(self._loaded, each) for each in dials}
        weapon = self.scenario.sides[0].squadrons[0].design.main_weapon
        self.spans = [Span(self.scenario, f"first.{weapon if weapon and self.scenario.units == 2 else 'count'}")]

    def _vary(self, place: int, dial: str) -> None:
        self.spans[place : place + 1] = [Span(self.scenario, dial)] if dial else []

    def study(self) -> Study:
        if self.kind == "sweep":
            return sweep(self.scenario, *(span.axis for span in self.spans))
        rules = stock_ruleset(self.rules)
        if self.kind == "sizes":
            return size_ladder(rules, self.range, (SCRIPT, SCRIPT), self.weapon, self.share)
        captain = DEFAULT_CAPTAIN if self.captain == OWN else self.captain
        return ladder(rules, self.range, (captain, captain), list(known_designs(rules).values())[: limits.LADDER_SHIPS])

    def draw(self, ui: Frame, box: Bounds) -> None:
        titled_panel(ui, box)
        x, y, width, floor = box[0] + 16, box[1] + 16, box[2] - 32, box[1] + box[3] - 12
        choices(ui, "kind", (x, y, width, 38), KINDS, self.kind, partial(setattr, self, "kind"), 16)
        (self._draw_sweep if self.kind == "sweep" else self._draw_ladder)(ui, x, y + 60, width)
        if self.kind != "sizes":
            self._slide(ui, (x, floor - 2 * HEIGHT, width, HEIGHT), "Both captains", "captain", (*THINKERS, OWN))
        self._slide(ui, (x, floor - HEIGHT, width, HEIGHT), "Battles a figure", "battles", BATTLES)

    def _slide(self, ui: Frame, box: Bounds, label: str, field: str, values: tuple[Value, ...]) -> None:
        slider(ui, field, box, label, values, values.index(getattr(self, field)), partial(setattr, self, field))

    def _draw_sweep(self, ui: Frame, x: float, y: float, width: float) -> None:
        heading(ui, "Scenario", (x, y))
        picker_button(ui, self.window, "Scenario", (x, y + 14, width, 38), self._titles, self.name, self._take)
        for place, title in enumerate(("Vary", "And vary")):
            top, span = y + 76 + place * 196, self.spans[place] if place < len(self.spans) else None
            heading(ui, title, (x, top))
            dials = {"": "Nothing else"} if place else {}
            picker_button(
                ui,
                self.window,
                title,
                (x, top + 14, width, 38),
                dials | self._dials,
                span.dial if span else "",
                partial(self._vary, place),
                partial(dial_topic, self._loaded),
            )
            if span is None:
                ui.paragraph("A second dial turns the line into a table.", (x, top + 74), width, 15, MUTED)
                continue
            ui.text(counted(len(span.axis.values), "step"), (x + width, top), 14, MUTED, align="right")
            for end, label in enumerate(("From", "To")):
                cell = x, top + 60 + end * HEIGHT, width, HEIGHT
                slider(ui, f"{title} {label}".lower(), cell, label, span.stops, span.ends[end], partial(span.move, end))

    def _draw_ladder(self, ui: Frame, x: float, y: float, width: float) -> None:
        what = "hull size" if self.kind == "sizes" else "ship, stock or yours,"
        y = ui.paragraph(f"Every {what} against every other, in fleets of equal cost.", (x, y + 4), width, 16, MUTED)
        sliders: list[tuple[str, str, tuple[Value, ...]]] = [
            ("Rules", "rules", tuple(names("rules"))),
            ("Opening range", "range", BANDS),
        ]
        if self.kind == "sizes":
            sliders += [("Weapon", "weapon", WEAPONS), ("Percent of the hull in it", "share", tuple(range(10, 101, 5)))]
        for row, each in enumerate(sliders):
            self._slide(ui, (x, y + row * (HEIGHT + 10), width, HEIGHT), *each)
