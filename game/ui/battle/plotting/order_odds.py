"""The exact odds of an order on the desk. They use nothing of the enemy that is not public."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from game.odds import exact
from game.odds.forecast import Forecast, forecast
from game.rules.crew import eligible
from game.rules.outlook import Prospect
from game.rules.steps.plot import WEAKEST_FIRST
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
    return [(percent(odds.knockout), "knockout"), (percent(odds.rout), "rout")] + [(percent(odds.kill), "kill")] * hulls


def card_figures(draft: Draft, place: int, prospect: Prospect) -> list[Figures]:
    """A line or two, if nothing counters the order."""
    rules, action = draft.board.rules, draft.cards[place].action
    chances = exact.pool(rules, sum(prospect.pool))
    average, any_at_all = exact.mean(chances), percent(1 - chances[0])
    successes = f"{average:.1f}", "successes"
    if action == "attack":
        odds = attack_odds(draft, place, prospect)
        damage = [(f"{exact.mean(odds.open.harm):,.0f}", "damage")] if odds and rules.volleys else []
        return [[successes, *damage], fates(odds.open, rules.volleys) if odds else []]
    if action == "speech":
        return [[successes, (f"{average * rules.bank_per_success:.1f}", "banked")]]
    if action == "evade":
        return [[successes, (any_at_all, "one or more")]]
    moves = [(any_at_all, "to move" if prospect.band != prospect.band_after else "one or more")]
    return [[successes, (f"{average * rules.bonus_per_success:.1f}", "bonus dice")], moves]
