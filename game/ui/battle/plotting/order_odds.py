"""The exact odds of an order on the desk. They use nothing of the enemy that is not public."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from game.odds import exact
from game.odds.forecast import Forecast, forecast
from game.rules.actions import ACTION_RULES
from game.rules.crew import eligible
from game.rules.outlook import Prospect
from game.rules.victims import WEAKEST_FIRST
from game.text import percent
from game.ui.battle.plotting.draft import Draft
from game.ui.kit.background import LatestAnswer

Figures = list[tuple[str, str]]


class AttackOdds(NamedTuple):
    victim: str
    open: Forecast
    evade_dice: int
    evaded: Forecast


_attacks: defaultdict[int, LatestAnswer[AttackOdds]] = defaultdict(LatestAnswer)


def attack_odds(draft: Draft, place: int, prospect: Prospect) -> AttackOdds | None:
    """On the weakest of the target as it stands now, with no Evade and with its best. `None` until they are ready."""
    enemy, victim = draft.board.stats[draft.target], min(draft.board.squadrons[draft.target].units, key=WEAKEST_FIRST)
    best_evade = max(enemy.crew[member].evade for member in eligible(victim.out))
    odds = partial(forecast, draft.stats, sum(prospect.pool), enemy, victim)
    return _attacks[place].answer(
        odds.args, lambda: AttackOdds(enemy.unit_name(victim.id), odds(), best_evade, odds(best_evade))
    )


def fates(odds: Forecast, hulls: bool) -> Figures:
    figures = [(percent(odds.knockout), "knockout"), (percent(odds.rout), "rout")]
    if hulls:
        figures.append((percent(odds.kill), "kill"))
    return figures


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
    if rule.strikes:
        odds = attack_odds(draft, place, prospect)
        if odds and rules.volleys:
            averages.append((f"{exact.mean(odds.open.harm):,.0f}", "damage"))
        return [averages, fates(odds.open, rules.volleys) if odds else []]
    if rule.moves:
        return [averages, [(any_at_all, "to move" if prospect.band != prospect.band_after else "one or more")]]
    if len(averages) == 1:
        averages.append((any_at_all, "one or more"))
    return [averages]
