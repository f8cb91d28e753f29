"""A ladder: every design against every other, at equal cost."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from game import limits
from game.captains.ship_values import ShipValues
from game.content.ships import DesignList
from game.content.soundness import overfull
from game.errors import UserError
from game.lab.study import Axis, Study
from game.rules.actions import usual_action
from game.rules.design import Design, cost
from game.rules.opening import open_battle
from game.rules.orders import Order
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.terms import Band, Weapon, other_side
from game.text import counted, listed, spaced

USUAL_SHARE = 60


def size_ladder(
    rules: Ruleset, band: Band, captains: tuple[str, str], weapon: Weapon | None = None, share: int = USUAL_SHARE
) -> Study:
    """Each hull size with `share` percent of its space in one weapon, and the rest in the matching defence."""
    weapon = weapon or next(iter(rules.weapons))
    defence, designs = rules.weapons[weapon].stopped_by, []
    for size in reversed(list(rules.hulls)):
        points = min(limits.RATING, rules.hulls[size].space // max(1, rules.point_space))
        armed = points * share // 100
        designs.append(Design(size, size, {weapon: armed}, {defence: points - armed}))
    study = ladder(rules, band, captains, designs, fewest=2)
    study.notes.insert(0, f"{share}% of each hull is {spaced(weapon)}, and the rest {spaced(defence)}.")
    return replace(study, title="The size ladder")


def contenders(rules: Ruleset) -> tuple[list[Design], list[str]]:
    """The stock ships and the person's own, as far as a ladder can take them, and a note on any that it cannot."""
    known = DesignList(rules)
    fitting = [name for name, design in known.designs.items() if not overfull(rules, design)]
    reasons = {
        "cannot be read": list(known.faults),
        "over its space": [name for name in known.designs if name not in fitting],
        f"past the limit of {limits.LADDER_SHIPS} ships": fitting[limits.LADDER_SHIPS :],
    }
    left_out = [f"{Path(name).stem} ({reason})" for reason, names in reasons.items() for name in names]
    notes = [f"Left out: {listed(left_out)}."] if left_out else []
    return [known.designs[name] for name in fitting[: limits.LADDER_SHIPS]], notes


def ladder(rules: Ruleset, band: Band, captains: tuple[str, str], designs: Sequence[Design], fewest: int = 1) -> Study:
    """The dearer of each pair comes in `fewest` ships or, if that is more than 1, the dearest of them all does."""
    if not 2 <= len(designs) <= limits.LADDER_SHIPS:
        raise UserError(f"A ladder takes 2 to {limits.LADDER_SHIPS} ships, not {len(designs)}")
    names, costs = tuple(each.name for each in designs), [float(cost(rules, each)) or 1 for each in designs]
    study = Study("Ships at equal cost", "the row", Axis("first", "", names), Axis("second", "against", names), {})
    worst = 0.0
    for pair in combinations(range(len(designs)), 2):
        budget = fewest * max(costs if fewest > 1 else [costs[each] for each in pair])
        counts = [min(limits.UNITS_A_SQUADRON, round(budget / costs[each])) for each in pair]
        worst = max(worst, abs(math.log(counts[0] * costs[pair[0]] / (counts[1] * costs[pair[1]]))))
        first, second = (
            Side(f"{count} {names[each]}"[: limits.NAME], captain, (SquadronSetup(designs[each], count),))
            for each, count, captain in zip(pair, counts, captains, strict=True)
        )
        title = f"{first.name} against {second.name}"[: limits.NAME]
        study.cells[pair] = _drilled(Scenario(title, rules, (first, second), band))
    notes = [f"Under {rules.name}, from {band.title()}, with {' against '.join(dict.fromkeys(captains))} in command."]
    if worst > 0.005:
        notes.append(f"Whole ships cannot make every cost equal: a pair differs by up to {math.expm1(worst):.0%}.")
    if fewest > 1:
        notes.append(f"Each side spends the price of {counted(fewest, names[costs.index(max(costs))] + ' ship')}.")
    return replace(study, notes=notes, round_robin=True)


def _drilled(scenario: Scenario) -> Scenario:
    """For a `script` captain: always Attack, with all leadership on a script's first order, and just enough focus."""
    board = open_battle(scenario).board
    ship_values, attack, sides = ShipValues(board), usual_action("strikes"), []
    for number, side in enumerate(scenario.sides):
        later = [Order(attack)] * (scenario.rules.bands[scenario.range].orders - 1)
        orders = Order(attack, leadership=board.stats[number].leadership), *later
        focus = ship_values.focus(number, other_side(number), ship_values.usual_successes(number, scenario.range))
        sides.append(replace(side, squadrons=(replace(side.squadrons[0], focus=focus, orders=orders),)))
    return replace(scenario, sides=(sides[0], sides[1]))
