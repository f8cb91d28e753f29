"""A sweep: one scenario, with one or two of its dials turned through a range."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

from game import limits
from game.content.faults import quoted
from game.dials.reading import dial_label, dial_named, turned
from game.dials.setting import CAPS, SIDES, Value
from game.errors import UserError
from game.lab.study import ONE_ROW, Axis, Study
from game.report.phrases import cap_notes, order_notes
from game.rules.scenario import Scenario, Side

_PRICES = ("rules.crew_cost", "rules.point_cost")
_NUMBER = r"\s*([+-]?\d{1,9})\s*"


def axis_from(scenario: Scenario, typed: str) -> Axis:
    """From `DIAL=1..10`, `DIAL=0..100:20` or `DIAL=close,far`."""
    name, _, given = typed.replace("−", "-").partition("=")
    values: Sequence[Value] = [
        int(each) if re.fullmatch(_NUMBER, each) else each.strip() for each in given.split(",") if each.strip()
    ]
    if span := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?", given):
        first, last, step = int(span[1]), int(span[2]), abs(int(span[3] or 1))
        values = (
            range(first, last + 1, step) if first <= last and step else range(first, last - 1, -step) if step else ()
        )
    if not values or (".." in given and not span):
        examples = "first.count=1..8, second.beam=60..140:20 or range=close,far"
        raise UserError(f"--vary cannot be {quoted(typed)}; give a dial and its values, as in {examples}")
    if len(values) > limits.SWEEP_VALUES:
        raise UserError(
            f"{quoted(typed)} has {len(values):,} values; the limit is {limits.SWEEP_VALUES}, so give a step"
        )
    dial = dial_named(scenario, name)
    return Axis(dial, dial_label(scenario, dial), tuple(dict.fromkeys(values)))


def saves_credits(dial: str) -> bool:
    """Whether the dial changes only what ships cost and hold, so that a sweep of it needs a refit."""
    return ".technology." in dial or dial in _PRICES


def sweep(scenario: Scenario, columns: Axis, rows: Axis = ONE_ROW, refit: bool = False) -> Study:
    if rows.name == columns.name:
        raise UserError(f"{rows.name} is varied twice; choose two different dials")
    if (cells := len(rows.values) * len(columns.values)) > limits.SWEEP_CELLS:
        raise UserError(f"That sweep has {cells:,} cells; the limit is {limits.SWEEP_CELLS}")
    study = Study(scenario.title, scenario.sides[0].name, rows, columns, {})
    for row, column in product(range(len(rows.values)), range(len(columns.values))):
        settings = study.settings((row, column))
        title = f"{scenario.title} · {', '.join(map(str, settings.values()))}"[: limits.NAME]
        study.cells[row, column] = replace(turned(scenario, settings, refit), title=title, description="", seed=None)
    notes = (note for each in study.cells.values() for note in (*cap_notes(each), *order_notes(each)))
    study.notes.extend(dict.fromkeys(notes))
    if refit:
        study.notes.append("Each fleet is refitted, to spend what technology and prices save it within its caps.")
    elif saves_credits(rows.name) or saves_credits(columns.name):
        study.notes.append("Technology and prices add no ship and no rating; a refit (--refit) spends what they save.")
    if any(_outgrown(scenario, each, study.settings(place)) for place, each in study.cells.items()):
        study.notes.append("Some cells outgrow a hull or a cap, and were given the miniaturisation or the cap to fit.")
    return study


def _outgrown(scenario: Scenario, cell: Scenario, settings: Mapping[str, Value]) -> bool:
    """Whether the cell was given more room than the scenario has, or than its dials ask for."""
    for name, old, new in zip(SIDES, scenario.sides, cell.sides, strict=True):
        for cap in CAPS:
            if getattr(new, cap) != settings.get(f"{name}.{cap}", getattr(old, cap)):
                return True
        asked = [value for dial, value in settings.items() if dial.startswith(name) and "miniaturisation" in dial]
        if not _miniaturisations(new) <= {*asked, *_miniaturisations(old)}:
            return True
    return False


def _miniaturisations(side: Side) -> set[int]:
    return {(side.technology or each.design.technology).miniaturisation for each in side.squadrons}
