"""The key's charts. Every bar has its figure written on it, so none is read by colour or against a grid."""

import math
from collections.abc import Sequence
from textwrap import shorten

from game.lessons.charts import Bars, Distribution, chart_of
from game.lessons.lesson import Dials, Panel, Step, Term
from game.lessons.printing import Content, Html, tag
from game.lessons.workings import Amount, Workings
from game.lessons.worksheet.asked import from_trials, key_of, sought
from game.lessons.worksheet.parts import LETTER, drawing, stroke, written
from game.lessons.worksheet.words import TRIAL_MARK
from game.odds import exact
from game.text import percent, spaced

WIDTH, HEIGHT, MOST_BARS, RARE = 84, 20, 9, 0.01
LYING_SPAN, LONGEST_LABEL = 70, 48
"""Of bars on their sides: the percent of their cell that they may fill, and the characters of a label."""
_TITLES = {
    "arrives": "Chance of arriving in one move",
    "closing_damage": "Damage on the way in",
    "damage_edge": "Damage dealt less damage taken",
    "pool": "Dice",
    "left": "Successes left",
    "named_dice": "Dice from terrain and flanks",
}
"""Of the measures whose names would not do."""


def columns(
    labels: Sequence[str], values: Sequence[float], figures: Sequence[str], top: float, solid: Sequence[bool]
) -> Html:
    """Upright bars. Labels that would collide take two rows, or else only some are written."""
    low, slot = min(0, *values), WIDTH / len(values)
    top = top if top > low else 1
    unit = HEIGHT / (top - low)
    level, foot = 4 + top * unit, 4 + HEIGHT + 3.5 * (low < 0)
    label_slots, figure_slots = (math.ceil((max(map(len, each)) * LETTER + 0.6) / slot) for each in (labels, figures))
    rows = 2 if label_slots == 2 and len(values) <= MOST_BARS + 1 else 1
    parts: list[Content] = []
    for place, (label, value, figure) in enumerate(zip(labels, values, figures, strict=True)):
        middle, tip, width = slot * (place + 0.5), level - value * unit, min(13, slot * 0.8)
        corner = {"x": middle - width / 2, "y": min(level, tip)}
        parts.append(
            tag("rect.solid" if solid[place] else "rect.hollow", width=width, height=abs(tip - level), **corner)
        )
        if place % figure_slots == 0:
            parts.append(written(figure, complex(middle, tip + (3 if value < 0 else -1)), "strong"))
        if rows > 1 or place % label_slots == 0:
            parts.append(written(label, complex(middle, foot + 3.4 + 3 * (place % rows))))
    spoken = ", ".join(f"{label}: {figure}" for label, figure in zip(labels, figures, strict=True))
    return drawing("chart", WIDTH, foot + 1.5 + 3 * rows, spoken, parts, stroke("axis", level * 1j, WIDTH + level * 1j))


def _rows(chart: Bars) -> Html:
    """Bars on their sides, for labels that are too long to stand under them."""
    values, rows = [each.number for each in chart.amounts], []
    low, unit = min(0, *values), LYING_SPAN / (max(0, *values) - min(0, *values) or 1)
    for label, amount, value in zip(chart.labels, chart.amounts, values, strict=True):
        extent = f"margin-left:{(min(0, value) - low) * unit:.0f}%;width:{abs(value) * unit:.0f}%"
        bar = tag("i.below" if value < 0 else "i", style=extent)
        rows.append(
            tag("tr", tag("th", shorten(label, LONGEST_LABEL, placeholder="…")), tag("td", bar, tag("b", str(amount))))
        )
    return tag("table.lying", rows)


def _bars(chart: Bars, beside: Sequence[Bars], panel: Panel, mark: str) -> Html:
    form, count = chart.amounts[0].form, len(chart.amounts)
    alike = [each for each in beside if each.amounts[0].form == form] if form in ("chance", "signed") else [chart]
    top = max(0, *(amount.number for each in alike for amount in each.amounts))
    values, figures = [each.number for each in chart.amounts], [str(each) for each in chart.amounts]
    wordy = max(map(len, chart.labels)) * LETTER > WIDTH / count and count <= MOST_BARS
    numbered = panel.across if panel.across and isinstance(panel.across.values[0], int) else None
    axis = tag("p.axis", numbered.label) if numbered else None
    picture = _rows(chart) if wordy else columns(chart.labels, values, figures, top, [True] * count)
    return tag("figure", tag("figcaption", tag("b", chart.title, mark)), picture, axis)


def _distribution(chart: Distribution, beside: Sequence[Distribution]) -> Html:
    """Those of the same thing share their bars and their scale. The last bar holds all that lies beyond it."""
    alike = [each.chances for each in beside if each.of == chart.of]
    widest, step = max((exact.binned(each, MOST_BARS, RARE) for each in alike), key=lambda each: len(each[0]) * each[1])

    def heights(chances: exact.Chances) -> list[float]:
        bars = exact.in_bars(chances, len(widest) - 1, step)
        return [*bars, max(0, 1 - sum(bars))]

    values = heights(chart.chances)
    labels = [*(exact.bar_label(place, step) for place in range(len(widest) - 1)), f"{(len(widest) - 2) * step + 1}+"]
    top, solid = max(max(heights(each)) for each in alike), [place > 0 for place in range(len(values))]
    mean = Amount(exact.mean(chart.chances), "number")
    return tag(
        "figure",
        tag("figcaption", tag("b", chart.title), f" {chart.working}"),
        columns(labels, values, [percent(each) for each in values], top, solid),
        tag("p.axis", f"{chart.of}: {mean} on average"),
    )


def _mark(workings: Workings, panel: Panel) -> str:
    figures = [each.value for each in workings.step.options] if panel.kind == "options" else [panel.figure]
    return TRIAL_MARK * from_trials(figures)


def _stand_in(step: Step) -> Panel | None:
    """For a step whose own panels need a screen: bars of what it asks for, by option or by place."""
    terms, place = sought(step), step.controls[0] if step.marks and step.controls else None
    if step.goals and place:
        return Panel("bars", step.goals[-1].say, figure=step.goals[-1].figure, across=place)
    if len(names := {each.name for each in terms}) != 1 and not (terms and place):
        return None
    title = (_TITLES.get(key_of(terms[0].name)) or spaced(key_of(terms[0].name)).capitalize(),)
    if len(names) == 1 and step.options and isinstance(step.right, str):
        return Panel("options", title)
    return Panel("bars", title, figure=Term(terms[0].name), across=place) if place else None


def charts(workings: Workings, moved: Dials = ()) -> list[Html]:
    """Those of a step's panels that paper can show."""
    found = [(panel, chart_of(workings, panel, moved)) for panel in workings.step.panels]
    if not any(chart for _, chart in found) and not workings.step.experiment and (panel := _stand_in(workings.step)):
        found = [(panel, chart_of(workings, panel, moved))]
    bars = [chart for _, chart in found if isinstance(chart, Bars)]
    distributions = [chart for _, chart in found if isinstance(chart, Distribution)]
    return [
        _bars(chart, bars, panel, _mark(workings, panel))
        if isinstance(chart, Bars)
        else _distribution(chart, distributions)
        for panel, chart in found
        if isinstance(chart, Bars | Distribution)
    ]
