"""From a lesson's document to a `Lesson`."""

import math
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import get_args

from game.content.document import Node
from game.content.faults import ContentError, Field, both
from game.content.scenarios import Overrides
from game.content.spelling import canonical
from game.content.vocabulary import known_word
from game.dials.former_names import present_value
from game.dials.places import AWAY, EDGE, is_place, spot_of, written
from game.dials.reading import dial_label, dial_named, stops
from game.dials.setting import SIDES
from game.errors import UserError
from game.lessons.figures import dial_value
from game.lessons.ground_rules import keeping
from game.lessons.lesson import (
    Control,
    Dials,
    Experiment,
    Goal,
    Lesson,
    LivePanel,
    Panel,
    Step,
)
from game.lessons.loans import borrowing
from game.lessons.position import Position
from game.lessons.questions import OVER_100, QuestionReader
from game.lessons.schema import ControlSchema, GoalSchema, LessonSchema, PanelSchema, StepSchema
from game.lessons.slips import FOR_STEPS, lesson_keys, scenario_of
from game.lessons.workings import MOST_TRIED, check_together, merged, setting
from game.rules.looks import BACKDROPS
from game.rules.ruleset import Ruleset

MOST_BARS, MOST_MARKED = 13, 6
_NEEDS_CREWS = ("successes", "attack", "dice", "bridge", "cards", "triangle")


def build_lesson(root: Node, unnamed: str, rules: Ruleset | None = None) -> Lesson:
    """`rules` take the place of its own, from which it borrows whatever they have removed and it cannot do without."""
    build = partial(_built, root, unnamed)
    return build(None) if rules is None else borrowing(build, rules, root.file)


def _built(root: Node, unnamed: str, rules: Ruleset | None) -> Lesson:
    own, rest = root.split([*LessonSchema.model_fields, *FOR_STEPS])
    if rules and own.child("keeps"):
        rules = keeping(rules, scenario_of(rest, unnamed).rules, lesson_keys(own).keeps or ())
    overrides = Overrides(rules, stretch=rules is not None)
    spec, scenario = both(lambda: lesson_keys(own), lambda: scenario_of(rest, unnamed, overrides))
    scenario = replace(scenario, backdrop=scenario.backdrop or BACKDROPS[0])
    if not (rest.child("sides") or rest.child("range")):  # where the usual duel's pools are its gunners' skills
        scenario = replace(scenario, range=list(scenario.rules.bands)[len(scenario.rules.bands) // 2])
    builder = _Builder(root, scenario)
    for number, each in enumerate(spec.places or ()):
        try:
            if not each.at:
                known_word(scenario.rules, "bands", each.band or each.edge)
        except ValueError as error:
            builder.fault(("places", number, "band" if each.band else "edge"), str(error))
        at = written((each.at[0], each.at[1])) if each.at else each.band or each.edge + EDGE
        builder.places[canonical(each.name)] = each.name, at
    shared: Dials = builder.tried(("set",), (), lambda: builder.dials(spec.set.items(), ()))
    steps = tuple(builder.step(("steps", place), step, shared) for place, step in enumerate(spec.steps))
    if builder.faults:
        raise ContentError(builder.faults)
    return Lesson(scenario, steps, own)


class _Builder(QuestionReader):
    def place_control(self, spec: ControlSchema, dial: str, beneath: Dials) -> Control:
        """It may be dragged anywhere. Its values are the places that are marked: the bands, unless it lists others."""
        scenario, named = self.at(beneath), {}
        for typed in spec.values or scenario.rules.bands:
            word = present_value(scenario.rules, "range", dial_value(typed))
            name, at = self.places.get(dial_value(typed), (str(setting("range", word)), word))
            self.at(merged(beneath, ((dial, at),)))
            if at == AWAY:
                raise UserError(f"a control cannot send a squadron {AWAY}; do that in the step's 'set'")
            named[written(spot_of(scenario, dial, at))] = name
        if spec.values and len(named) > MOST_MARKED:
            raise UserError(f"{dial} has {len(named)} places; give at most {MOST_MARKED}, as 'values'")
        label = spec.label or dial_label(scenario, dial)
        return Control(dial, label, tuple(named), tuple((name, at) for at, name in named.items()))

    def control(self, spec: ControlSchema, beneath: Dials) -> Control:
        scenario, dial = self.at(beneath), dial_named(self.scenario, spec.dial)
        if is_place(self.scenario.rules, dial):
            return self.place_control(spec, dial, beneath)
        given = (present_value(scenario.rules, dial, dial_value(each)) for each in spec.values or ())
        values = list(dict.fromkeys(given)) or stops(scenario, dial)
        for value in (
            values if spec.values and not all(isinstance(each, int) for each in values) else (min(values), max(values))
        ):
            self.at(merged(beneath, ((dial, value),)))
        bands = scenario.rules.bands.items() if dial == "distance" and not spec.values else ()
        named = tuple((str(setting("range", band)), rule.nominal) for band, rule in bands)
        if named:
            values = sorted({*values, *(value for _, value in named)})
        return Control(dial, spec.label or dial_label(scenario, dial), tuple(values), named)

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

    def experiment(self, field: Field, spec: StepSchema, beneath: Dials) -> Experiment:
        scenario = self.tried(field, self.scenario, lambda: self.at(beneath))
        rules = scenario.rules
        if spec.roll == "successes" and Position(scenario).is_lost(SIDES.index(spec.side)):
            self.fault(
                (*field, "roll"), "has no dice to roll, as the side's first order is lost; clear its line of fire"
            )
        if not (rules.crews if spec.roll == "successes" else rules.volleys):
            needed = "crews" if spec.roll == "successes" else "volleys"
            self.fault((*field, "roll"), f"rolling {spec.roll} needs {needed}; add 'set: {{rules.{needed}: yes}}'")
        at_least = self.figure((*field, "at_least"), spec.at_least, beneath)
        is_percentage = spec.at_least.endswith("%")
        if (
            is_percentage
            or self.is_share(at_least)
            or self.tried(field, False, lambda: self.is_word(at_least, beneath))
        ):
            self.fault((*field, "at_least"), f"must be the {spec.roll} to look for in one roll, such as 2")
        return Experiment(spec.roll, SIDES.index(spec.side), at_least, spec.rolls)

    def goal(self, field: Field, spec: GoalSchema, beneath: Dials) -> Goal:
        if not (spec.at_least or spec.at_most or spec.best):
            self.fault(field, "needs 'at_least', 'at_most' or 'best'")
        least, most = (
            self.figure((*field, key), getattr(spec, key), beneath) if getattr(spec, key) else None
            for key in ("at_least", "at_most")
        )
        figure = self.figure((*field, "figure"), spec.figure, beneath)
        for key, limit in (("at_least", least), ("at_most", most)):
            if self.is_share(figure) and isinstance(limit, float) and limit > 1:
                self.fault((*field, key), OVER_100)
        return Goal(self.words((*field, "say"), spec.say, beneath), figure, least, most, spec.best)

    def step(self, field: Field, spec: StepSchema, shared: Dials) -> Step:
        dials = merged(shared, self.tried((*field, "set"), (), lambda: self.dials(spec.set.items(), shared)))
        text, reveal, note, idea = (
            self.words((*field, key), getattr(spec, key), dials) for key in (spec.kind, "reveal", "note", "idea")
        )
        controls = [
            self.tried((*field, "controls", n), None, partial(self.control, each, dials))
            for n, each in enumerate(spec.controls or ())
        ]
        panels = [
            self.tried((*field, "show", n), None, partial(self.panel, (*field, "show", n), each, spec, dials))
            for n, each in enumerate(spec.show or ())
        ]
        if spec.goals and math.prod(len(each.values) for each in controls if each) > MOST_TRIED:
            self.fault((*field, "controls"), f"have over {MOST_TRIED:,} settings between them; give fewer 'values'")
        if spec.stage == "volley" and self.tried(
            field, False, lambda: self.at(dials).units > 2 or not self.at(dials).rules.volleys
        ):
            self.fault((*field, "stage"), "volley needs one ship a side, and rules with volleys")
        dragged = [each for each in controls if each and is_place(self.scenario.rules, each.dial)]
        for pair in combinations(dragged, 2):
            for places in product(*([(each.dial, at) for at in each.values] for each in pair)):
                self.tried((*field, "controls"), self.scenario, partial(self.at, merged(dials, places)))
        if spec.goals:  # any setting may be tried or voted for
            together = partial(check_together, self.scenario, dials, list(filter(None, controls)))
            self.tried((*field, "controls"), None, together)
        marks = tuple(spec.marks or (("bands", "fire") if dragged else ()))
        if (marks or any(each.kind in get_args(LivePanel) for each in panels if each)) and self.tried(
            field, False, lambda: not (self.at(dials).rules.crews and self.at(dials).rules.volleys)
        ):
            self.fault(field, "a map with marks, and its panels, need ships, and rules with crews and volleys")
        right, marked = self.right(field, spec, dials)
        options = tuple(
            self.option((*field, "options", n), each, dials, None if marked is None else n in marked)
            for n, each in enumerate(spec.options or ())
        )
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
            spec.kind,
            self.number(field, spec, dials) if spec.answer else None,
            self.experiment(field, spec, dials) if spec.experiment else None,
            idea,
            marks,
            self.words((*field, "hint"), spec.hint, dials),
        )
