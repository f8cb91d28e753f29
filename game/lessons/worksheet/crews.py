"""A step's crews on paper: their orders, their dice and their nerve."""

from game.dials.reading import reading
from game.dials.setting import SIDES, parts_of
from game.lessons.lesson import Term
from game.lessons.measures import Case
from game.lessons.printing import Html, tag
from game.lessons.showing.asked import OF_AN_ATTACK, Asked, sought
from game.lessons.showing.crews import first_order, is_a_contest, told_dice, told_pools
from game.lessons.workings import Workings
from game.lessons.worksheet.parts import drawing, ring

MOST_DICE, DICE_ABREAST, MOST_PIPS = 24, 8, 24
_OF_A_POOL = frozenset({"pool", "successes", "no_successes", "any_success", "beyond_pool"}) | OF_AN_ATTACK
_DIE = "M4.5 0 8.7 3.6v2L4.5 9 .3 5.6v-2zM4.5 0 2 5.2l2.5 1.3L7 5.2zM2 5.2.3 5.6M7 5.2l1.7.4M4.5 6.5V9"


def orders(case: Case, asked: Asked) -> Html | None:
    """Two cards, where one order meets another."""
    if not case.rules.crews or not is_a_contest(asked):
        return None
    cards = (
        tag("figure", tag("small", case.stats(side).name), tag("b", action), tag("small", ", ".join(facts)))
        for side in (0, 1)
        for action, facts in [first_order(case, asked, side)]
    )
    return tag("div.cards", cards)


def givens(workings: Workings, asked: Asked) -> Html | None:
    """Where a pool comes from, if the step rests on it and its words do not say."""
    case, lines = workings.case(), []
    if not case.rules.crews or is_a_contest(asked) or not asked.measures & _OF_A_POOL or told_pools(workings.step):
        return None
    sides = {parts_of(term.name)[0] or 0 for term in sought(workings.step)}
    for side in (0, 1) if asked.measures & {"damage_edge", "taken"} else sorted(sides):
        action, facts = first_order(case, asked, side)
        if facts and Term(f"{SIDES[side]}.{action.lower()}") not in workings.step.text:
            lines.append([tag("b", f"{case.stats(side).name}'s {action}"), f": {', '.join(facts)}. "])
    return tag("p.givens", lines) if lines else None


def nerve(case: Case, asked: Asked) -> Html | None:
    """The first side's Disposition, as pips, if the step sets it."""
    dial, stats = f"{SIDES[0]}.disposition", case.stats(0)
    if not case.rules.crews or dial not in asked.set or asked.hides(0, "disposition", "full_disposition"):
        return None
    now, full = int(reading(case.scenario, dial)), stats.full_disposition
    words, left = f"Disposition {now} of {full}", 35 - min(full, MOST_PIPS) * (pitch := min(6, 70 / full)) / 2
    places = range(full if full <= MOST_PIPS else 0)
    pips = [ring("pip.full" if each < now else "pip", left + (each + 0.5) * pitch + 4j, pitch / 3) for each in places]
    picture = drawing("nerve", 70, 8, words, pips) if pips else None
    return tag("figure", picture, tag("figcaption", tag("b", stats.name), f" {words}"))


def pool(workings: Workings) -> Html | None:
    if not (told := told_dice(workings)) or told[0] > MOST_DICE:
        return None
    (count, name), case = told, workings.case()
    rows = -(-count // DICE_ABREAST)
    abreast = -(-count // rows)
    corners = ((place % abreast * 10 + 41 - abreast * 5, place // abreast * 10 + 1) for place in range(count))
    faces = (tag("path.die", d=_DIE, transform=f"translate({x} {y})") for x, y in corners)
    picture = drawing("dice", 81, rows * 10 + 1, name, faces)
    return tag("figure", picture, tag("figcaption", tag("b", name), f" of {case.rules.die_sides} sides"))
