"""What a step's charts show, at a setting of its controls."""

from typing import NamedTuple

from game.dials.reading import reading
from game.lessons.ballots import name_of
from game.lessons.lesson import Dials, Panel
from game.lessons.position import Position
from game.lessons.readouts import at_each_band, duellists
from game.lessons.workings import Amount, Workings, merged
from game.odds import exact
from game.odds.exact import Chances
from game.report import phrases


class Distribution(NamedTuple):
    title: str
    working: str
    chances: Chances
    of: str
    side: int
    elsewhere: tuple[Chances, ...] = ()
    """The same in each band. Its axes hold them all, and so hold still as a ship is dragged."""


class Bars(NamedTuple):
    title: str
    labels: list[str]
    amounts: list[Amount]
    present: int | None
    side: int


Chart = Distribution | Bars


def _attack_working(case: Position, side: int) -> str:
    if case.is_lost(side):
        return "no line of fire"
    volley = phrases.volley_against(case.volley(side))
    return f"{_pool(case, side)} → {exact.mean(case.left(side)):.1f} successes, each {volley}"


def _pool(case: Position, side: int) -> str:
    return phrases.dice_rolled(case.rules, case.pool(side))


def chart_of(workings: Workings, panel: Panel, moved: Dials) -> Chart | None:
    """`None` for a panel that shows the stage's own turn."""
    title, dials, side = workings.said(panel.title, moved), merged(moved, panel.dials), panel.side
    case = workings.case(dials)
    if panel.kind == "damage":
        title = title or f"{case.stats(side).name}'s volley"
        return Distribution(title, phrases.volley_against(case.volley(side)), case.damage(side), "damage", side)
    if panel.kind == "attack":
        banded = at_each_band(case.scenario, duellists(case, side)).values()
        elsewhere = tuple(each.attack_damage(side) for each in banded)
        title = title or f"{case.stats(side).name}'s Attack"
        return Distribution(title, _attack_working(case, side), case.attack_damage(side), "attack", side, elsewhere)
    if panel.kind == "successes":
        return Distribution(title or "Successes", _pool(case, side), case.successes(side), "successes", side)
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
