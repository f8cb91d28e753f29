"""A step's charts as plain bars, for the key and the teacher's page to draw."""

from collections.abc import Sequence
from typing import NamedTuple

from game.lessons.charts import Bars, Distribution, chart_of
from game.lessons.experiments import MOST_BARS, RARE
from game.lessons.lesson import Dials, Panel, Step, Term
from game.lessons.showing.asked import from_trials, key_of, sought
from game.lessons.workings import Amount, Workings
from game.odds import exact
from game.text import percent, spaced

MOST_GOALS = 2
_TITLES = {
    "arrives": "Chance of arriving in one move",
    "closing_damage": "Damage on the way in",
    "damage_edge": "Damage dealt less damage taken",
    "pool": "Dice",
    "left": "Successes left",
    "named_dice": "Dice from terrain and flanks",
}
"""Of the measures whose names would not do."""


class Plot(NamedTuple):
    title: str
    note: str
    labels: list[str]
    values: list[float]
    figures: list[str]
    """The values, in words."""
    top: float
    solid: list[bool]
    axis: str
    is_named: bool = False
    """Whether its bars are separate things, and not stretches of a scale."""
    estimated: bool = False


def _bars(workings: Workings, chart: Bars, beside: Sequence[Bars], panel: Panel) -> Plot:
    form = chart.amounts[0].form
    alike = [each for each in beside if each.amounts[0].form == form] if form in ("chance", "signed") else [chart]
    top = max(0, *(amount.number for each in alike for amount in each.amounts))
    values, figures = [each.number for each in chart.amounts], [str(each) for each in chart.amounts]
    axis = panel.across.label if panel.across and isinstance(panel.across.values[0], int) else ""
    sources = [each.value for each in workings.step.options] if panel.kind == "options" else [panel.figure]
    solid = [True] * len(values)
    return Plot(chart.title, "", chart.labels, values, figures, top, solid, axis, True, from_trials(sources))


def _distribution(chart: Distribution, beside: Sequence[Distribution]) -> Plot:
    """Those of the same thing share their bars and their scale. The last bar holds all that lies beyond it."""
    alike = [each.chances for each in beside if each.of == chart.of]
    widest, step = max((exact.binned(each, MOST_BARS, RARE) for each in alike), key=lambda each: len(each[0]) * each[1])

    def heights(chances: exact.Chances) -> list[float]:
        bars = exact.in_bars(chances, len(widest) - 1, step)
        return [*map(float, bars), max(0, 1 - float(sum(bars)))]

    values = heights(chart.chances)
    labels = [*(exact.bar_label(place, step) for place in range(len(widest) - 1)), f"{(len(widest) - 2) * step + 1}+"]
    top, solid = max(max(heights(each)) for each in alike), [place > 0 for place in range(len(values))]
    axis = f"{chart.of}: {Amount(exact.mean(chart.chances), 'number')} on average"
    return Plot(chart.title, chart.working, labels, values, [percent(each) for each in values], top, solid, axis)


def _stand_ins(step: Step) -> list[Panel]:
    """For a step whose own panels need a screen: bars of what it asks for, by option or by place."""
    terms, place = sought(step), step.controls[0] if step.marks and step.controls else None
    if step.goals and place:
        return [Panel("bars", goal.say, figure=goal.figure, across=place) for goal in step.goals[-MOST_GOALS:]]
    if len(names := {each.name for each in terms}) != 1 and not (terms and place):
        return []
    title = (_TITLES.get(key_of(terms[0].name)) or spaced(key_of(terms[0].name)).capitalize(),)
    if len(names) == 1 and step.options and isinstance(step.right, str):
        return [Panel("options", title)]
    return [Panel("bars", title, figure=Term(terms[0].name), across=place)] if place else []


def plots(workings: Workings, moved: Dials = ()) -> list[Plot]:
    """Those of a step's panels that hold still. It takes seconds if their figures come from whole battles."""
    found = [(panel, chart_of(workings, panel, moved)) for panel in workings.step.panels]
    if not any(chart for _, chart in found) and not workings.step.experiment:
        found = [(panel, chart_of(workings, panel, moved)) for panel in _stand_ins(workings.step)]
    bars = [chart for _, chart in found if isinstance(chart, Bars)]
    distributions = [chart for _, chart in found if isinstance(chart, Distribution)]
    made = (
        _bars(workings, chart, bars, panel) if isinstance(chart, Bars) else _distribution(chart, distributions)
        for panel, chart in found
        if isinstance(chart, Bars | Distribution)
    )
    return [each for each in made if any(each.values)]
