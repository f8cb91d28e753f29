"""What a student may be told of a step's crews: their orders and their dice."""

from game.dials.reading import reading
from game.dials.setting import SIDES
from game.lessons.lesson import Step, Term
from game.lessons.measures import Case
from game.lessons.showing.asked import OF_A_MOVE, Asked
from game.lessons.workings import Workings
from game.report import phrases
from game.rules.actions import ACTION_RULES
from game.rules.dice import is_chance_die
from game.rules.sums import dice_in_pool
from game.text import counted


def first_order(case: Case, asked: Asked, side: int) -> tuple[str, list[str]]:
    """A side's first order, or a question mark, and where its dice come from."""

    def known(key: str) -> bool:
        return not asked.hides(side, key) and f"{SIDES[side]}.{key}" not in asked.chosen

    order, facts = case.order(side), []
    if known("action") and (skill := ACTION_RULES[order.action].skill) and not asked.hides(side, skill):
        facts.append(f"skill {reading(case.scenario, f'{SIDES[side]}.{skill}')}")
    if known("led") and order.leadership:
        facts.append(counted(order.leadership, "leadership die", "leadership dice"))
    elif f"{SIDES[side]}.led" in asked.varied:
        facts.append(f"Leadership {case.stats(side).leadership}")
    return order.action.title() if known("action") else "?", facts


def is_a_contest(asked: Asked) -> bool:
    of_both = any(each in ("left", "extra_dice") or each.startswith("ends_") for each in asked.measures)
    return of_both or bool(asked.measures & OF_A_MOVE) or asked.chooses("action")


def told_pools(step: Step) -> list[int]:
    """The sides whose pools a student is told."""
    if step.experiment and step.experiment.rolled == "successes":
        return [step.experiment.side]
    return [side for side, name in enumerate(SIDES) if Term(f"{name}.pool") in step.text]


def told_dice(workings: Workings) -> tuple[int, str] | None:
    """The dice of an experiment, or of a pool whose size the step's own words give: how many, and in words."""
    if len(sides := told_pools(workings.step)) != 1:
        return None
    case = workings.case()
    size = case.pool(sides[0])
    count = 1 if is_chance_die(size) else dice_in_pool(case.rules.largest_pool, size)
    return count, phrases.dice_rolled(case.rules, size)
