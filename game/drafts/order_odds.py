"""The exact odds of an order in a draft. They use nothing of the enemy that is not public."""

import math
from typing import NamedTuple

from game.drafts.draft import Draft
from game.odds import exact
from game.odds.forecast import Forecast, best_evade, forecast, weather_on
from game.odds.reach import Ring
from game.rules.actions import ACTION_RULES
from game.rules.battle import Unit
from game.rules.outlook import Prospect
from game.rules.stats import SquadronStats
from game.rules.victims import WEAKEST_FIRST
from game.text import percent

MOST_RINGS = 6
Figures = list[tuple[str, str]]


class Aim(NamedTuple):
    """All that an Attack's odds depend on."""

    attacker: SquadronStats
    dice: int
    enemy: SquadronStats
    victim: Unit
    evade_dice: int
    weather: int

    def forecast(self, evaded: bool = False) -> Forecast:
        evade = self.evade_dice if evaded else None
        return forecast(self.attacker, self.dice, self.enemy, self.victim, evade, self.weather)


def aim_of(draft: Draft, place: int) -> Aim | None:
    """At the weakest of its victims' squadron as it stands now. `None` unless it is an Attack with a victim."""
    if not ACTION_RULES[draft.cards[place].action].strikes or (aim := draft.victim(place)) is None:
        return None
    board, dice = draft.board, sum(draft.prospects[place].pool)
    victim = min(board.squadrons[aim].units, key=WEAKEST_FIRST)
    return Aim(draft.stats, dice, board.stats[aim], victim, best_evade(board, aim, victim), weather_on(board, aim))


def fates(odds: Forecast, hulls: bool) -> Figures:
    """Each includes those after it, so that more dice never show a smaller chance."""
    figures = [
        (percent(min(1, odds.knockout + odds.rout + odds.kill)), "knockout or better"),
        (percent(min(1, odds.rout + odds.kill)), "rout or kill" if hulls else "rout"),
    ]
    if hulls:
        figures.append((percent(odds.kill), "kill"))
    return figures


def outcome_of(draft: Draft, place: int, odds: Forecast | None) -> Figures:
    """The few figures that matter most, the first first."""
    averages, *chances = card_figures(draft, place, odds)
    rule = ACTION_RULES[draft.cards[place].action]
    if rule.strikes and chances:
        return averages[-1:] + chances[0][:1]
    return chances[0] + averages[1:] if rule.moves and chances else averages


def why_lost(draft: Draft, place: int) -> str:
    if draft.is_missed(place):
        return f"{draft.stats.crew[draft.members[place]].name} will still be out"
    return "no line of fire" if draft.board.squadrons[draft.target].units else "no enemy here yet"


def chance_to_arrive(draft: Draft, place: int) -> float:
    """That a Maneuver gets as far as it is shown going."""
    return draft.rings[place][draft.prospects[place].needed - 1].chance


def _move_figures(draft: Draft, place: int, prospect: Prospect) -> Figures:
    chance, away = percent(chance_to_arrive(draft, place)), round(math.dist(prospect.origin, prospect.station))
    if draft.board.rules.move_distance and away:
        return [(chance, f"to fly {away}")]
    return [(chance, "to move" if away else "one or more")]


def card_figures(draft: Draft, place: int, odds: Forecast | None) -> list[Figures]:
    """A line or two, if nothing counters the order. `odds` are an Attack's, once they are known."""
    prospect = draft.prospects[place]
    rules, rule = draft.board.rules, ACTION_RULES[draft.cards[place].action]
    chances = exact.pool(rules, sum(prospect.pool))
    average, any_at_all = exact.mean(chances), percent(1 - chances[0])
    averages = [(f"{average:.1f}", "successes")]
    if rule.gives_bonus:
        averages.append((f"{average * rules.bonus_per_success:.1f}", "bonus dice"))
    if rule.banks:
        averages.append((f"{average * rules.bank_per_success:.1f}", "banked"))
    if draft.is_lost(place):
        return [[("Lost:", why_lost(draft, place))]]
    if rule.strikes:
        if odds and rules.volleys:
            averages.append((f"{exact.mean(odds.harm):,.0f}", "damage"))
        return [averages, fates(odds, rules.volleys) if odds else []]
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
