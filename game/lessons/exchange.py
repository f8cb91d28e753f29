"""One turn's exact odds for every unit. The rules themselves say who aims at whom, and with which dice."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from game.captains.captain import Luck
from game.captains.script import ScriptCaptain
from game.odds import exact
from game.odds.exact import Chances
from game.rules.actions import ACTION_RULES, counters
from game.rules.battle import Battle
from game.rules.dice import Dice, PoolRules
from game.rules.events import AttackLanded, DiceRolled
from game.rules.gunnery import mean_damage
from game.rules.orders import Script
from game.rules.scenario import Side
from game.rules.turn import resolve
from game.rules.view import view_of


class _Blanks(Dice):
    """Every die shows its lowest face, so that a turn is played and nothing comes of it."""

    def __init__(self) -> None:
        super().__init__(0)
        self.random = lambda: 0.0


_BLANKS = _Blanks()


def best_of(each: Sequence[Chances]) -> Chances:
    """The highest of several independent rolls."""
    if len(each) < 2:
        return each[0] if each else exact.CERTAINLY_NONE
    longest = max(map(len, each))
    at_most = np.prod([np.pad(chances, (0, longest - len(chances))).cumsum() for chances in each], axis=0)
    return np.asarray(np.diff(at_most, prepend=0))


@lru_cache(maxsize=1024)
def _against(rules: PoolRules, pool: int, others: tuple[int, ...]) -> Chances:
    own = exact.pool(rules, pool)
    return exact.countered(own, best_of([exact.pool(rules, each) for each in others])) if others else own


class Exchange:
    """The battle's coming turn, as the `script` captain plots it for both sides."""

    def __init__(self, battle: Battle, sides: Sequence[Side]) -> None:
        self.board, self._sides, self._rules = battle.board, sides, PoolRules.of(battle.board.rules)
        self.scripts: dict[int, Script] = {}
        for number, side in enumerate(sides):
            plot = ScriptCaptain(side.squadrons)
            self.scripts |= plot(view_of(battle, number), self.board.waiting(number), Luck(0, number, 0))
        turn = resolve(battle, self.scripts, _BLANKS)
        self.after = turn.after._replace(board=turn.after.board._replace(outcome=None))
        self.rolls = {each.unit: each for each in turn.events if isinstance(each, DiceRolled)}
        """By unit. One whose order is lost has none."""
        self._volleys = [each for each in turn.events if isinstance(each, AttackLanded)]
        self._owner = {unit.id: each.id for each in self.board.squadrons for unit in each.units}

    def following(self) -> "Exchange | None":
        """The next turn, if nobody has been hit and nobody's Maneuver has succeeded."""
        goes_on = all(self.after.board.remaining(side) for side in (0, 1))
        return Exchange(self.after, self._sides) if goes_on else None

    def victim_of(self, unit: int) -> int | None:
        """The squadron that it aims at."""
        roll = self.rolls.get(unit)
        return None if roll is None or roll.victim is None else self._owner[roll.victim]

    @cached_property
    def _countering(self) -> dict[int, list[int]]:
        """By unit, the pools that are aimed at it and counter its order."""
        pools: dict[int, list[int]] = {}
        for roll in self.rolls.values():
            aimed_at = None if roll.victim is None else self.rolls.get(roll.victim)
            if aimed_at and counters(roll.action, aimed_at.action) and not ACTION_RULES[roll.action].guards:
                pools.setdefault(aimed_at.unit, []).append(sum(roll.pool))
        return pools

    def left(self, unit: int, bonus: int = 0) -> Chances:
        """Its successes after counters, with `bonus` more dice."""
        if (roll := self.rolls.get(unit)) is None:
            return exact.CERTAINLY_NONE
        pool, victim = sum(roll.pool) + bonus, None if roll.victim is None else self.rolls.get(roll.victim)
        if victim and ACTION_RULES[victim.action].guards and counters(victim.action, roll.action):
            return exact.countered(exact.pool(self._rules, pool), self.left(victim.unit))
        return _against(self._rules, pool, tuple(sorted(self._countering.get(unit, ()))))

    def best_left(self, squadron: int, bonus: int = 0) -> Chances:
        return best_of([self.left(unit.id, bonus) for unit in self.board.squadrons[squadron].units])

    @cached_property
    def _fire(self) -> list[tuple[int, int, float]]:
        """Each Attack's squadron, its victim's, and its mean damage, however little hull there is to take."""
        stats, fire = self.board.stats, []
        if self.board.rules.crews:
            striking = [each for each in self.rolls.values() if ACTION_RULES[each.action].strikes]
            shots = [(each.unit, each.victim, exact.mean(self.left(each.unit))) for each in striking]
        else:
            shots = [(each.unit, each.victim, 1.0) for each in self._volleys]
        for unit, victim, volleys in shots:
            if victim is not None:
                own, other = self._owner[unit], self._owner[victim]
                fire.append((own, other, volleys * mean_damage(stats[own].volley(stats[other]))))
        return fire

    def dealt(self, squadrons: Iterable[int]) -> float:
        firing = set(squadrons)
        return sum(damage for own, _, damage in self._fire if own in firing)

    def taken(self, squadron: int) -> float:
        return sum(damage for _, victim, damage in self._fire if victim == squadron)
