"""An Attack's odds, worked out between frames."""

from collections import defaultdict
from typing import NamedTuple

from game.drafts.draft import Draft
from game.drafts.order_odds import aim_of
from game.odds.forecast import Forecast
from game.ui.kit.background import LatestAnswer


class AttackOdds(NamedTuple):
    victim: str
    open: Forecast
    evade_dice: int
    evaded: Forecast


_attacks: defaultdict[int, LatestAnswer[AttackOdds]] = defaultdict(LatestAnswer)


def attack_odds(draft: Draft, place: int) -> AttackOdds | None:
    """With no Evade and with the victim's best. `None` until they are ready, and if there is nobody to fire on."""
    if (aim := aim_of(draft, place)) is None:
        return None
    victim = aim.enemy.unit_name(aim.victim.id)
    return _attacks[place].answer(aim, lambda: AttackOdds(victim, aim.forecast(), aim.evade_dice, aim.forecast(True)))


def open_odds(draft: Draft, place: int) -> Forecast | None:
    odds = attack_odds(draft, place)
    return odds.open if odds else None
