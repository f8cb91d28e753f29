"""What a step's charts show, at a setting of its controls."""

from typing import NamedTuple

from game.dials.reading import reading
from game.lessons.ballots import name_of
from game.lessons.lesson import Dials, Panel
from game.lessons.workings import Amount, Workings, merged
from game.odds.exact import Chances
from game.report import phrases
from game.rules.dice import is_chance_die
from game.text import dice, listed


class Distribution(NamedTuple):
    title: str
    working: str
    chances: Chances
    of: str
    side: int


class Bars(NamedTuple):
    title: str
    labels: list[str]
    amounts: list[Amount]
    present: int | None
    side: int


Chart = Distribution | Bars


def chart_of(workings: Workings, panel: Panel, moved: Dials) -> Chart | None:
    """`None` for a panel that shows the stage's own turn."""
    title, dials, side = workings.said(panel.title, moved), merged(moved, panel.dials), panel.side
    case = workings.case(dials)
    if panel.kind == "damage":
        shots = case.volley(side)
        against = listed([f"0–{each}" for each in dict.fromkeys(shot.defence for shot in shots)] or ["nothing"])
        title = title or f"{case.stats(side).name}'s volley"
        return Distribution(title, f"{phrases.volley(shots)}, against {against}", case.damage(side), "damage", side)
    if panel.kind == "successes":
        pool = "one chance die" if is_chance_die(case.pool(side)) else dice(case.pool(side))
        return Distribution(title or "Successes", pool, case.successes(side), "successes", side)
    if panel.kind == "options":
        options = workings.step.options
        labels, amounts = (
            [workings.said(each.say) for each in options],
            [workings.amount(each.value, dials) for each in options],
        )
        return Bars(title, labels, amounts, None, side)
    if panel.across:
        dial, values = panel.across.dial, panel.across.values
        now, others = reading(case.scenario, dial), tuple(each for each in dials if each[0] != dial)
        amounts = [workings.amount(panel.figure, (*others, (dial, value))) for value in values]
        return Bars(
            title,
            [name_of(panel.across, value) for value in values],
            amounts,
            values.index(now) if now in values else None,
            side,
        )
    return None
