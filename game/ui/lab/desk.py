"""The left of the Lab: what to sweep, or which ladder to climb."""

import math
from collections.abc import Hashable, Iterator
from functools import partial

from game.captains.names import DEFAULT_CAPTAIN, SCRIPT, THINKERS
from game.content.loading import load_scenario, scenario_titles
from game.content.rulesets import stock_ruleset
from game.content.scenarios import Overrides
from game.content.stock import names, own_files
from game.dials.reading import dial_label, dial_names, dial_topic, reading, stops
from game.dials.setting import DERIVED, ORDER, Value, parts_of
from game.host.match import unattended
from game.lab.ladder import USUAL_SHARE, contenders, ladder, size_ladder
from game.lab.study import ONE_ROW, Axis, Study
from game.lab.sweep import saves_credits, sweep
from game.rules.design import Design
from game.rules.scenario import Scenario
from game.rules.terms import Band, Weapon
from game.text import counted, spaced
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import picker_button
from game.ui.kit.sliders import HEIGHT, slider
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import choices, heading, says, switch, titled_panel
from game.ui.lab.preview import Plan

Setting = tuple[str, str, tuple[Value, ...]]
"""A slider's label, the field of the desk that it sets, and its stops."""

KINDS = ("sweep", "sizes", "ships")
BATTLES = (20, 50, 100, 200, 500, 1000, 5000)
USUAL_BATTLES = 200
SHARES = tuple(range(10, 101, 5))
MOST_STEPS = 9
OWN = "its own"
CHOOSER_HEIGHT, RULES_WIDTH, REFIT_WIDTH = 38, 124, 72
_REFIT = says("Refit", "Each fleet spends what technology and prices save it, and keeps within its caps.")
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
        return Axis(self.dial, self.label, tuple(values[:: math.ceil(len(values) / MOST_STEPS)]))


class LabDesk:
    def __init__(self, window: GameWindow) -> None:
        self.window = window
        self.kind = KINDS[0]
        self.battles = USUAL_BATTLES
        self.rules = "standard"
        self.range: Band = "medium"
        self.weapon: Weapon = "beam"
        self.share = USUAL_SHARE
        self.captain = "cadet"
        self.refit = False
        self._titles = scenario_titles()
        self._take("beam-and-missile")

    @property
    def scenario(self) -> Scenario:
        scenario = unattended(self._loaded)
        return scenario if self.captain == OWN else scenario.captained_by(self.captain, self.captain)

    def _take(self, name: str, rules: str = OWN) -> None:
        overrides = Overrides() if rules == OWN else Overrides(stock_ruleset(rules), stretch=True)
        self._loaded = load_scenario(own_files("scenarios").get(name, name), overrides)
        self.name, self.played_under = name, rules
        dials = (each for each in dial_names(self._loaded) if parts_of(each)[2] not in _NOT_OFFERED)
        self._dials = {each: dial_label(self._loaded, each) for each in dials}
        weapon = self.scenario.sides[0].squadrons[0].design.main_weapon
        self.spans = [Span(self.scenario, f"first.{weapon if weapon and self.scenario.units == 2 else 'count'}")]

    def _play_under(self, rules: str) -> None:
        """The dials that these rules also have stay chosen."""
        dials = [span.dial for span in self.spans]
        self._take(self.name, rules)
        self.spans = [Span(self.scenario, dial) for dial in dials if dial in self._dials] or self.spans

    def _vary(self, place: int, dial: str) -> None:
        self.refit |= saves_credits(dial)
        self.spans[place : place + 1] = [Span(self.scenario, dial)] if dial else []

    @property
    def settings(self) -> Hashable:
        """All that can be set on the desk."""
        sweeping = self.name, self.played_under, self.refit, *(span.axis for span in self.spans)
        return self.kind, self.battles, self.captain, self.rules, self.range, self.weapon, self.share, sweeping

    def study(self) -> Study:
        if self.kind == "sweep":
            columns, rows, *_ = *(span.axis for span in self.spans), ONE_ROW
            return sweep(self.scenario, columns, rows, self.refit)
        rules = stock_ruleset(self.rules)
        if self.kind == "sizes":
            return size_ladder(rules, self.range, (SCRIPT, SCRIPT), self.weapon, self.share)
        captain = DEFAULT_CAPTAIN if self.captain == OWN else self.captain
        designs, left_out = contenders(rules)
        study = ladder(rules, self.range, (captain, captain), designs)
        study.notes += left_out
        return study

    def plan(self) -> Plan:
        """The shape of `study`, without the work of making its cells."""
        return self._sweep_plan() if self.kind == "sweep" else self._ladder_plan()

    def _sweep_plan(self) -> Plan:
        scenario, columns = self._loaded, self.spans[0].axis
        rows = self.spans[1].axis if len(self.spans) > 1 else ONE_ROW
        question = f"How often does {scenario.sides[0].name} win, as the {'dials turn' if rows.name else 'dial turns'}?"
        sides = [[squadron.design for squadron in side.squadrons] for side in scenario.sides]
        figures = len(rows.values) * len(columns.values)
        return Plan(question, Study("", "", rows, columns, {}), figures, self.battles, scenario.rules, sides)

    def _ladder_plan(self) -> Plan:
        rules = stock_ruleset(self.rules)
        if self.kind == "sizes":
            question = "Which size of hull is the best buy?"
            designs = [Design(size, size) for size in reversed(list(rules.hulls))]
        else:
            question = "Which ship is the best buy?"
            designs = contenders(rules)[0]
        rivals = tuple(design.name for design in designs)
        outline = Study("", "", Axis("first", "", rivals), Axis("second", "against", rivals), {})
        return Plan(question, outline, math.comb(len(rivals), 2), self.battles, rules, [designs, designs])

    def draw(self, ui: Frame, box: Box) -> None:
        inner = titled_panel(ui, box).trimmed(top=Space.TIGHT)
        sliders: list[Setting] = [("Battles a figure", "battles", BATTLES)]
        if self.kind != "sizes":
            sliders.insert(0, ("Both captains", "captain", (*THINKERS, OWN)))
        kinds, subject, foot = inner.rows(CHOOSER_HEIGHT, FILL, HEIGHT * len(sliders), gap=Space.GAP)
        choices(ui, "kind", kinds, KINDS, self.kind, partial(setattr, self, "kind"), Type.CONTROL)
        if self.kind == "sweep":
            self._draw_sweep(ui, subject)
        else:
            self._draw_ladder(ui, subject)
        self._draw_sliders(ui, foot.stack(HEIGHT), sliders)

    def _draw_sliders(self, ui: Frame, rows: Iterator[Box], sliders: list[Setting]) -> None:
        for (label, field, values), row in zip(sliders, rows, strict=False):
            slider(ui, field, row, label, values, values.index(getattr(self, field)), partial(setattr, self, field))

    def _draw_sweep(self, ui: Frame, box: Box) -> None:
        """On a short desk, the two ends of a span stand side by side."""
        picker = Height.ROW + CHOOSER_HEIGHT
        stacked = box.height >= 3 * picker + 4 * HEIGHT + 2 * Space.GAP
        dial = picker + (2 * HEIGHT if stacked else HEIGHT)
        gap = min(Space.WIDE, (box.height - picker - 2 * dial) / 2)
        scenario, first, second = box.rows(picker, dial, dial, gap=gap)
        self._draw_scenario(ui, scenario)
        self._draw_dial(ui, first, 0, stacked)
        self._draw_dial(ui, second, 1, stacked)

    def _draw_scenario(self, ui: Frame, box: Box) -> None:
        own = {OWN: "Its own"} | {name: spaced(name).capitalize() for name in names("rules")}
        scenario, rules = (each.rows(Height.ROW, FILL, gap=0) for each in box.columns(FILL, RULES_WIDTH, gap=Space.GAP))
        heading(ui, "Scenario", scenario[0].anchor("left"))
        picker_button(ui, self.window, "Scenario", scenario[1], self._titles, self.name, self._take)
        heading(ui, "Rules", rules[0].anchor("left"))
        picker_button(ui, self.window, "Rules", rules[1], own, self.played_under, self._play_under)

    def _draw_dial(self, ui: Frame, box: Box, place: int, stacked: bool) -> None:
        title = ("Vary", "And vary")[place]
        span = self.spans[place] if place < len(self.spans) else None
        label, chooser, ends = box.rows(Height.ROW, CHOOSER_HEIGHT, FILL, gap=0)
        heading(ui, title, label.anchor("left"))
        dials = {"": "Nothing else"} | self._dials if place else self._dials
        vary, topic = partial(self._vary, place), partial(dial_topic, self._loaded)
        picker_button(ui, self.window, title, chooser, dials, span.dial if span else "", vary, topic)
        if not place:
            refit = label.between(label.centre_x - REFIT_WIDTH / 2, label.centre_x + REFIT_WIDTH / 2)
            refit = refit.moved(down=-Space.HAIR)
            switch(ui, "refit", refit, "Refit", self.refit, partial(setattr, self, "refit", not self.refit), _REFIT)
        if span is None:
            ui.prose("A second dial turns the line into a table.", ends.trimmed(top=Space.GUTTER), colour=MUTED)
            return
        ui.label(counted(len(span.axis.values), "step"), label, Type.SMALL, MUTED, align="right")
        ends = ends.moved(down=Space.TIGHT)
        cells = ends.equal_rows(2, gap=0) if stacked else ends.equal_columns(2, Space.MARGIN)
        for end, (word, cell) in enumerate(zip(("From", "To"), cells, strict=True)):
            key, move, at = f"{title} {word}".lower(), partial(span.move, end), span.ends[end]
            if stacked or isinstance(span.stops[at], int):
                slider(ui, key, cell, word, span.stops, at, move)
            else:  # a word may need more than the half of a short slider that its value is given
                slider(ui, key, cell, f"{word} {spaced(str(span.stops[at]))}", span.stops, at, move, shown="")

    def _draw_ladder(self, ui: Frame, box: Box) -> None:
        rules = stock_ruleset(self.rules)
        what = "hull size" if self.kind == "sizes" else "ship, stock or yours,"
        words = f"Every {what} against every other, in fleets of equal cost."
        rest = ui.prose(words, box.trimmed(top=Space.GAP), Type.CONTROL, MUTED)
        sliders: list[Setting] = [
            ("Rules", "rules", tuple(names("rules"))),
            ("Opening range", "range", tuple(rules.bands)),
        ]
        if self.kind == "sizes":
            sliders += [("Weapon", "weapon", tuple(rules.weapons)), ("Percent of the hull in it", "share", SHARES)]
        self._draw_sliders(ui, rest.trimmed(top=Space.GUTTER).stack(HEIGHT, Space.GUTTER), sliders)
