"""From a lesson's document to a `Lesson`, trying every figure's dials so that none can fail in front of a class."""

import difflib
import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast, get_args

from game import limits
from game.content.document import Node
from game.content.faults import ContentError, Fault, Field, both, quoted
from game.content.scenarios import Overrides, build_scenario
from game.content.spelling import canonical
from game.content.validation import validate
from game.dials.former_names import present_value
from game.dials.reading import dial_label, dial_named, dial_names, stops, turned
from game.dials.setting import SIDES, Value
from game.errors import UserError
from game.lessons.lesson import Control, Dials, Extreme, Figure, Goal, Lesson, Option, Panel, Ratio, Step, Term, Words
from game.lessons.measures import measure_named, measure_names
from game.lessons.schema import ControlSchema, GoalSchema, LessonSchema, OptionSchema, PanelSchema, StepSchema
from game.lessons.workings import MOST_TRIED, merged
from game.rules.looks import BACKDROPS
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.text import listed

MOST_BARS = 13
_NUMBER = re.compile(r"([+-]?\d{0,9}\.?\d{1,9}) ?(%?)")
_NEEDS_CREWS = ("successes", "dice", "bridge", "cards", "triangle")


def build_lesson(root: Node, unnamed: str, rules: Ruleset | None = None) -> Lesson:
    own, rest = root.split(LessonSchema.model_fields)
    overrides = Overrides(rules, stretch=rules is not None)
    spec, scenario = both(lambda: validate(LessonSchema, own), lambda: build_scenario(rest, unnamed, overrides))
    scenario = replace(scenario, backdrop=scenario.backdrop or BACKDROPS[0])
    builder = _Builder(root, scenario)
    shared: Dials = builder.tried(("set",), (), lambda: builder.dials(spec.set.items(), ()))
    steps = tuple(builder.step(("steps", place), step, shared) for place, step in enumerate(spec.steps))
    if builder.faults:
        raise ContentError(builder.faults)
    return Lesson(scenario, steps)


def _value(typed: str) -> Value:
    return int(typed.replace("−", "-")) if re.fullmatch(r"[+−-]?\d{1,9}", typed) else canonical(typed)


T = TypeVar("T")


class _Builder:
    def __init__(self, root: Node, scenario: Scenario) -> None:
        self.root, self.scenario, self.faults = root, scenario, list[Fault]()
        self._turned: dict[Dials, Scenario] = {}

    def tried(self, field: Field, otherwise: T, build: Callable[[], T]) -> T:
        try:
            return build()
        except UserError as error:
            self.faults.append(self.root.fault(field, str(error)))
            return otherwise

    def at(self, dials: Dials) -> Scenario:
        if dials not in self._turned:
            if len(self._turned) >= limits.FIGURES:
                raise UserError(f"over the limit of {limits.FIGURES} different settings in a lesson")
            self._turned[dials] = turned(self.scenario, dict(dials))
        return self._turned[dials]

    def dials(self, typed: Iterable[Sequence[str]], beneath: Dials) -> Dials:
        named = [(dial_named(self.scenario, dial), _value(value.strip())) for dial, value in typed]
        dials = tuple((dial, present_value(self.scenario.rules, dial, value)) for dial, value in named)
        self.at(merged(beneath, dials))
        return dials

    def term(self, typed: str, beneath: Dials) -> Term:
        name, *settings = re.split(r"\s+with\s+", typed.strip(), maxsplit=1, flags=re.IGNORECASE)
        pairs = [each.split("=") for setting in settings for each in setting.split(",")]
        if any(len(pair) != 2 for pair in pairs):
            raise UserError(
                f"{quoted(typed)} is no figure; write it as in: first.damage with first.size=huge, range=far"
            )
        name = ".".join(map(canonical, name.split(".")))
        measures = measure_names(self.scenario.rules)
        if name not in measures:
            try:
                name = dial_named(self.scenario, name)
            except UserError:
                near = difflib.get_close_matches(name[:60], [*measures, *dial_names(self.scenario)], 4, 0)
                raise UserError(
                    f"there is no figure called {quoted(name)}; the nearest are {listed(near, 'and')}"
                ) from None
        return Term(name, self.dials(pairs, beneath))

    def formula(self, typed: str, beneath: Dials) -> Term | Ratio:
        above, slash, below = typed.strip("{} ").partition("/")
        return Ratio(self.term(above, beneath), self.term(below, beneath)) if slash else self.term(above, beneath)

    def figure(self, field: Field, typed: str, beneath: Dials) -> Figure:
        if number := _NUMBER.fullmatch(typed.replace("−", "-")):
            return float(number[1]) / (100 if number[2] else 1)
        return self.tried(field, cast(Figure, 0.0), lambda: self.formula(typed, beneath))

    def words(self, field: Field, typed: str, beneath: Dials) -> Words:
        def parsed() -> Words:
            parts = re.split(r"\{([^{}]*)\}", typed)
            if any(brace in part for part in parts for brace in "{}"):
                raise UserError("has a brace without its partner; a figure is written as in {first.damage}")
            return tuple(self.formula(part, beneath) if place % 2 else part for place, part in enumerate(parts) if part)

        return self.tried(field, (), parsed)

    def control(self, spec: ControlSchema, beneath: Dials) -> Control:
        scenario, dial = self.at(beneath), dial_named(self.scenario, spec.dial)
        given = (present_value(scenario.rules, dial, _value(each)) for each in spec.values or ())
        values = list(dict.fromkeys(given)) or stops(scenario, dial)
        for value in (
            values if spec.values and not all(isinstance(each, int) for each in values) else (min(values), max(values))
        ):
            self.at(merged(beneath, ((dial, value),)))
        return Control(dial, spec.label or dial_label(scenario, dial), tuple(values))

    def panel(self, field: Field, spec: PanelSchema, step: StepSchema, beneath: Dials) -> Panel:
        dials = self.dials(spec.set.items(), beneath)
        beneath, scenario = merged(beneath, dials), self.at(merged(beneath, dials))
        if (spec.panel == "bars") != bool(spec.figure and spec.across) or (
            spec.panel == "options" and not step.options
        ):
            raise UserError(
                "'bars' needs a 'figure' and 'across', which nothing else takes; 'options' needs a prediction"
            )
        if spec.panel in _NEEDS_CREWS and not scenario.is_duel:
            raise UserError(f"{spec.panel} needs one unit a side, and rules with crews")
        across = self.control(spec.across, beneath) if spec.across else None
        if across and len(across.values) > MOST_BARS:
            raise UserError(f"{across.dial} has {len(across.values)} values; give at most {MOST_BARS}, as 'values'")
        figure = self.figure((*field, "figure"), spec.figure or "0", beneath)
        return Panel(
            spec.panel,
            self.words((*field, "title"), spec.title, beneath),
            SIDES.index(spec.side),
            dials,
            figure,
            across,
        )

    def option(self, field: Field, spec: OptionSchema, beneath: Dials) -> Option:
        say, faults = self.words((*field, "say"), spec.say, beneath), len(self.faults)
        own = [part for part in say if not isinstance(part, str)]
        value = spec.value or spec.say * bool(_NUMBER.fullmatch(spec.say))
        if say and not own and not value and faults == len(self.faults):
            self.faults.append(self.root.fault(field, "needs a 'value', or a {figure} in its words"))
        return Option(say, self.figure((*field, "value"), value, beneath) if value else own[0] if own else 0.0)

    def goal(self, field: Field, spec: GoalSchema, beneath: Dials) -> Goal:
        if not (spec.at_least or spec.at_most or spec.best):
            self.faults.append(self.root.fault(field, "needs 'at_least', 'at_most' or 'best'"))
        least, most = (
            self.figure((*field, key), getattr(spec, key), beneath) if getattr(spec, key) else None
            for key in ("at_least", "at_most")
        )
        figure = self.figure((*field, "figure"), spec.figure, beneath)
        found = measure_named(self.scenario.rules, figure.name) if isinstance(figure, Term) else None
        share = found and found[0].form == "chance"
        for key, limit in (("at_least", least), ("at_most", most)):
            if share and isinstance(limit, float) and limit > 1:
                self.faults.append(self.root.fault((*field, key), "is over 100%; write a share as 50% or 0.5"))
        return Goal(self.words((*field, "say"), spec.say, beneath), figure, least, most, spec.best)

    def step(self, field: Field, spec: StepSchema, shared: Dials) -> Step:
        dials = merged(shared, self.tried((*field, "set"), (), lambda: self.dials(spec.set.items(), shared)))
        kind = next(kind for kind in ("tell", "predict", "challenge") if getattr(spec, kind))
        text, reveal, note = (self.words((*field, key), getattr(spec, key), dials) for key in (kind, "reveal", "note"))
        controls = [
            self.tried((*field, "controls", n), None, partial(self.control, each, dials))
            for n, each in enumerate(spec.controls or ())
        ]
        panels = [
            self.tried((*field, "show", n), None, partial(self.panel, (*field, "show", n), each, spec, dials))
            for n, each in enumerate(spec.show or ())
        ]
        if spec.goals and math.prod(len(each.values) for each in controls if each) > MOST_TRIED:
            self.faults.append(
                self.root.fault(
                    (*field, "controls"), f"have over {MOST_TRIED:,} settings between them; give fewer 'values'"
                )
            )
        if spec.stage == "volley" and self.tried(
            field, False, lambda: self.at(dials).units > 2 or not self.at(dials).rules.volleys
        ):
            self.faults.append(
                self.root.fault((*field, "stage"), "volley needs one ship a side, and rules with volleys")
            )
        extreme = canonical(spec.right)
        right = (
            cast(Extreme, extreme)
            if extreme in get_args(Extreme)
            else self.figure((*field, "right"), spec.right, dials)
        )
        options = tuple(self.option((*field, "options", n), each, dials) for n, each in enumerate(spec.options or ()))
        goals = tuple(self.goal((*field, "goals", n), each, dials) for n, each in enumerate(spec.goals or ()))
        return Step(
            text,
            dials,
            spec.stage,
            spec.turns,
            tuple(filter(None, controls)),
            tuple(filter(None, panels)),
            note,
            options,
            right,
            goals,
            reveal,
        )
