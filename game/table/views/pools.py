"""A pool with every die named, and the faces that it rolled."""

from collections.abc import Sequence
from typing import NamedTuple

from game.odds import exact
from game.rules.actions import ACTION_RULES, Action
from game.rules.dice import Roll, is_chance_die, thresholds
from game.rules.modifiers import SAVE, NamedDice, total
from game.rules.pool import Pool
from game.rules.ruleset import Ruleset
from game.rules.stats import SquadronStats
from game.rules.sums import dice_in_pool
from game.table.look import Look
from game.table.messages import Json
from game.table.views.names import whose
from game.text import dice, percent

UNLIKELY = 0.01
"""A typed roll that comes up less often than this is queried, as it may be a slip of the thumb."""


class Source(NamedTuple):
    kind: str
    dice: int
    name: str
    note: str = ""


def order_pool(
    look: Look, unit: int, member: int, action: Action, pool: Pool, modifiers: Sequence[NamedDice] = ()
) -> Json:
    squadron, rules = look.scene.narrator.roster.squadron_of[unit], look.scene.board.rules
    skill = f"for {whose(look, squadron, member, 'your')} {action.title()}"
    if ACTION_RULES[action].spoken and rules.speech != "salient":
        skill = "detail" if pool.skill == 1 else "details"
    leader = whose(look, squadron, 0, "your own")
    extras = [
        Source("leadership", pool.leadership, "leadership", leader),
        Source("bank", pool.bank, "banked", "by a Speech"),
        Source("bonus", pool.bonus, "bonus", "from the Maneuver"),
        Source("range", pool.range, "range", "for the weapon"),
        *_named(modifiers),
    ]
    return _pool(rules, [Source("skill", pool.skill, skill), *extras])


def save_pool(look: Look, unit: int, member: int, size: int, modifiers: Sequence[NamedDice]) -> Json:
    squadron = look.scene.narrator.roster.squadron_of[unit]
    skill = Source("skill", size - total(modifiers), f"for {whose(look, squadron, member, 'your')} Save")
    return _pool(look.scene.board.rules, [skill, *_named(modifiers)])


def skills_of(stats: SquadronStats, member: int) -> list[Json]:
    skills = {action: stats.crew[member].skill(action) for action, rule in ACTION_RULES.items() if rule.skill}
    skills[SAVE] = stats.save_dice(member)
    return [{"roll": roll, "title": roll.title(), "dice": count} for roll, count in skills.items()]


def _named(modifiers: Sequence[NamedDice]) -> list[Source]:
    return [Source("modifier", each.dice, each.name) for each in modifiers]


def _pool(rules: Ruleset, sources: Sequence[Source]) -> Json:
    parts = [sources[0], *(each for each in sources[1:] if each.dice)]
    first, *rest = [each.dice for each in parts]
    size, terms = first + sum(rest), "".join(f" {'+' if each > 0 else '−'} {abs(each)}" for each in rest)
    chance, rolled = is_chance_die(size), dice_in_pool(rules.largest_pool, size)
    working = f"{first}{terms} =" if rest else ""
    if chance or rolled < size:
        working = f"{working} {size}, so".replace("-", "−").strip()
    likely = int((exact.at_least(exact.pool(rules, size)) >= UNLIKELY).sum()) - 1
    return {
        "parts": [each._asdict() for each in parts],
        "working": working,
        "dice": 1 if chance else rolled,
        "chance": chance,
        "sides": rules.die_sides,
        "rule": _rule(rules, chance),
        "likely": likely,
        **size_and_odds(rules, size),
    }


def size_and_odds(rules: Ruleset, size: int) -> Json:
    chances = exact.pool(rules, size)
    return {
        "total": "a chance die" if is_chance_die(size) else dice(dice_in_pool(rules.largest_pool, size)),
        "odds": f"{percent(1 - chances[0])} for a success · {exact.mean(chances):.1f} on average",
    }


def _rule(rules: Ruleset, chance: bool) -> str:
    """Such as "8+ succeeds · 10 adds a die"."""
    success, again = (f"{face}{'+' * (face < rules.die_sides)}" for face in thresholds(rules, chance))
    return f"{success} succeeds" + f" · {again} adds a die" * rules.exploding_dice


def faces_of(rules: Ruleset, roll: Roll) -> list[Json]:
    """A die that `adds` is followed at once by its extra die."""
    success_on, again_on = thresholds(rules, roll.chance)
    return [{"face": face, "success": face >= success_on, "adds": face >= again_on} for face in roll.faces]
