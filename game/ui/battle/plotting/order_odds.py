"""The exact odds of an order on the desk. They use nothing of the enemy that is not public."""

import math
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from game.odds import exact
from game.odds.forecast import Forecast, best_evade, forecast, weather_on
from game.odds.reach import Ring
from game.rules.actions import ACTION_RULES
from game.rules.outlook import Prospect
from game.rules.victims import WEAKEST_FIRST
from game.text import percent, successes
from game.ui.battle.plotting.draft import Draft
from game.ui.kit.background import LatestAnswer
from game.ui.kit.controls import Tip

MOST_RINGS = 6
Figures = list[tuple[str, str]]


class AttackOdds(NamedTuple):
    victim: str
    open: Forecast
    evade_dice: int
    evaded: Forecast


_attacks: defaultdict[int, LatestAnswer[AttackOdds]] = defaultdict(LatestAnswer)


def attack_odds(draft: Draft, place: int, prospect: Prospect) -> AttackOdds | None:
    """On the weakest of its victims' squadron as it stands now, with no Evade and with its best.

    `None` until they are ready, and if there is nobody to fire on.
    """
    if (aim := draft.victim(place)) is None:
        return None
    enemy, victim = draft.board.stats[aim], min(draft.board.squadrons[aim].units, key=WEAKEST_FIRST)
    evade, weather = best_evade(draft.board, aim, victim), weather_on(draft.board, aim)
    odds = partial(forecast, draft.stats, sum(prospect.pool), enemy, victim, weather=weather)
    return _attacks[place].answer(
        (odds.args, evade, weather), lambda: AttackOdds(enemy.unit_name(victim.id), odds(), evade, odds(evade))
    )


def fates(odds: Forecast, hulls: bool) -> Figures:
    """Each includes those after it, so that more dice never show a smaller chance."""
    figures = [
        (percent(min(1, odds.knockout + odds.rout + odds.kill)), "knockout or better"),
        (percent(min(1, odds.rout + odds.kill)), "rout or kill" if hulls else "rout"),
    ]
    if hulls:
        figures.append((percent(odds.kill), "kill"))
    return figures


def outcome_of(draft: Draft, place: int, prospect: Prospect) -> Figures:
    """The few figures that matter most, the first first."""
    averages, *chances = card_figures(draft, place, prospect)
    rule = ACTION_RULES[draft.cards[place].action]
    if rule.strikes and chances:
        return averages[-1:] + chances[0][:1]
    return chances[0] + averages[1:] if rule.moves else averages


def why_lost(draft: Draft) -> str:
    """Of an Attack with nobody to fire on."""
    return "no line of fire" if draft.board.squadrons[draft.target].units else "no enemy here yet"


def chance_to_arrive(draft: Draft, place: int) -> float:
    """That a Maneuver gets as far as it is shown going."""
    return draft.rings[place][draft.prospects[place].needed - 1].chance


def _move_figures(draft: Draft, place: int, prospect: Prospect) -> Figures:
    chance, away = percent(chance_to_arrive(draft, place)), round(math.dist(prospect.origin, prospect.station))
    if draft.board.rules.move_distance and away:
        return [(chance, f"to fly {away}")]
    return [(chance, "to move" if away else "one or more")]


def card_figures(draft: Draft, place: int, prospect: Prospect) -> list[Figures]:
    """A line or two, if nothing counters the order."""
    rules, rule = draft.board.rules, ACTION_RULES[draft.cards[place].action]
    chances = exact.pool(rules, sum(prospect.pool))
    average, any_at_all = exact.mean(chances), percent(1 - chances[0])
    averages = [(f"{average:.1f}", "successes")]
    if rule.gives_bonus:
        averages.append((f"{average * rules.bonus_per_success:.1f}", "bonus dice"))
    if rule.banks:
        averages.append((f"{average * rules.bank_per_success:.1f}", "banked"))
    if draft.is_lost(place):
        return [[("Lost:", why_lost(draft))]]
    if rule.strikes:
        odds = attack_odds(draft, place, prospect)
        if odds and rules.volleys:
            averages.append((f"{exact.mean(odds.open.harm):,.0f}", "damage"))
        return [averages, fates(odds.open, rules.volleys) if odds else []]
    if rule.moves:
        return [averages, _move_figures(draft, place, prospect)]
    if len(averages) == 1:
        averages.append((any_at_all, "one or more"))
    return [averages]


def rings_shown(draft: Draft, place: int) -> list[Ring]:
    """Where a house rule gives very many, an even choice of them, with the one that the move needs."""
    rings, needed = draft.rings[place], draft.prospects[place].needed
    every = math.ceil(len(rings) / MOST_RINGS)
    return [ring for ring in rings if ring.successes == needed or (len(rings) - ring.successes) % every == 0]


def explain_reach(draft: Draft, place: int) -> Tip:
    rows = [(f"{successes(ring.successes)}: {ring.reach}", percent(ring.chance)) for ring in rings_shown(draft, place)]
    note = (
        "The squadron flies as far as its best pilot's roll allows, and stops short if that is not enough. "
        "An Attack on that pilot takes successes away, and dice from this script's earlier orders are not counted."
    )
    return Tip("Reach", rows, note)
