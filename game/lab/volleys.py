"""The exact odds of one named ship's volley on another, and of a whole Attack."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.content.fields import chosen
from game.content.loading import load_ship
from game.content.vocabulary import updated
from game.errors import UserError
from game.odds import exact
from game.odds.forecast import forecast
from game.report.phrases import pool_parts
from game.rules.actions import usual_action
from game.rules.battle import Unit
from game.rules.crew import ABLE
from game.rules.design import Design
from game.rules.gunnery import Shot, volley
from game.rules.lines import Line
from game.rules.modifiers import NamedDice, total
from game.rules.orders import Order
from game.rules.pool import Pool, circumstances_of, gather
from game.rules.ruleset import Ruleset
from game.rules.stats import SquadronStats
from game.rules.terms import Band
from game.text import spaced


class WholeAttack(NamedTuple):
    """By the member with most dice on an unhurt ship, with no leadership and no Evade against it."""

    member: str
    line: Line
    pool: Pool
    modifiers: tuple[NamedDice, ...]
    damage: exact.Chances


class VolleyOdds(NamedTuple):
    attacker: Design
    victim: Design
    shots: Sequence[Shot]
    damage: exact.Chances
    whole: WholeAttack | None = None

    def summary(self) -> dict[str, Any]:
        """The fields of `odds SHIP SHIP --json`."""
        fields = {"shots": [shot._asdict() for shot in self.shots], **exact.summary(self.damage)}
        if not (whole := self.whole):
            return fields
        parts = [each._asdict() for each in pool_parts(whole.pool, whole.modifiers)]
        attack = {"member": whole.member, "band": whole.line.band, "dice": sum(whole.pool), "parts": parts}
        return fields | {"whole_attack": attack | exact.summary(whole.damage)}


def volley_between(
    rules: Ruleset,
    attacker: str,
    victim: str,
    band: Band | None = None,
    through: Sequence[str] = (),
    flank: bool = False,
) -> VolleyOdds:
    """A whole Attack is added if its line is described, or if there are named dice that it might get."""
    if not rules.volleys:
        raise UserError(f"There are no volleys under {rules.name}; choose other rules, or ask about a pool of dice")
    firing, hit = load_ship(attacker, rules), load_ship(victim, rules)
    shots, own = volley(rules, firing, hit), SquadronStats(rules, firing)
    odds = VolleyOdds(firing, hit, shots, exact.volley(shots))
    if band or through or flank or (own.modified and rules.crews):
        line = _line(rules, band, through, flank)
        return odds._replace(whole=_whole_attack(own, SquadronStats(rules, hit), line))
    return odds


def _line(rules: Ruleset, band: Band | None, through: Sequence[str], flank: bool) -> Line:
    if not rules.crews:
        raise UserError(f"No dice are rolled for an Attack under {rules.name}; choose rules with crews")
    if (flank and not rules.flank) or (through and not rules.terrain):
        lacking = "flanks" if flank and not rules.flank else "zones"
        raise UserError(f"There are no {lacking} under {rules.name}; choose rules that have them, such as tactical")
    kinds = [chosen("a zone", each, rules.terrain) for each in through]
    if solid := next((each for each in kinds if rules.terrain[each].solid), None):
        raise UserError(f"No Attack passes through the {spaced(solid)}, which is solid")
    return Line(
        chosen("the range", updated(rules, "bands", band or rules.farthest_band), rules.bands),
        frozenset(kinds),
        False,
        flank,
    )


def _unhurt(stats: SquadronStats) -> Unit:
    return Unit(0, stats.full_hull, stats.full_disposition, 0, 0, (ABLE,) * len(stats.crew))


def _whole_attack(own: SquadronStats, enemy: SquadronStats, line: Line) -> WholeAttack:
    unit, action = _unhurt(own), usual_action("strikes")
    facts = circumstances_of(own, unit, line, larger_victim=own.is_smaller_than(enemy))
    named = [own.named_dice(member, action, facts) for member in range(len(own.crew))]
    pools = [
        gather(own, Order(action), member, False, 0, 0, line.band, total(each)) for member, each in enumerate(named)
    ]
    best = pools.index(max(pools, key=sum))
    damage = forecast(own, sum(pools[best]), enemy, _unhurt(enemy)).harm
    return WholeAttack(own.crew[best].name, line, pools[best], named[best], damage)
