"""Phrases about designs, pools and outcomes that the report and the screens both use."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from game.report import objectives
from game.report.summary import losses
from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Outcome
from game.rules.design import Design
from game.rules.dice import is_chance_die
from game.rules.gunnery import Shot
from game.rules.modifiers import NamedDice, total
from game.rules.objectives import Task
from game.rules.orders import Order
from game.rules.pool import Pool
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.sums import dice_in_pool
from game.rules.terms import Ending, other_side
from game.rules.worth import share_left
from game.text import counted, dice, listed, percent, signed, spaced

DRAWS: dict[Ending, str] = {
    "both_lost": "both sides fell in the same turn",
    "turn_limit": "the turn limit is reached",
    "unarmed": "no ship that remains has a weapon",
    "objectives": "the objectives were settled for both sides in the same turn",
    "quiet": "no hull has been damaged for too long",
}
_HOW_WON: dict[Ending, str] = {
    "victory": "",
    "objectives": ", on objectives",
    "withdrawal": ": the enemy has withdrawn",
}


def weapons(design: Design) -> list[str]:
    return [f"{spaced(kind)} {rating}" for kind, rating in design.weapons.items()]


def defences(design: Design) -> list[str]:
    return [f"{spaced(kind)} {rating}" for kind, rating in design.defences.items()]


def fit(design: Design) -> str:
    return " · ".join([design.size or "landing party", *weapons(design), *defences(design)])


def dice_rolled(rules: Ruleset, size: int) -> str:
    """What a pool of this size starts with: "5 dice", or "one chance die"."""
    return "one chance die" if is_chance_die(size) else dice(dice_in_pool(rules.largest_pool, size))


def volley(shots: Sequence[Shot]) -> str:
    """Such as "2 beam shots of 0–7 and 3 beam shots of 0–6"."""
    groups = [(shot, len(list(same))) for shot, same in groupby(shots)]
    parts = [f"{counted(count, spaced(shot.weapon) + ' shot')} of 0–{shot.attack}" for shot, count in groups]
    return listed(parts) if parts else "no shots"


def volley_against(shots: Sequence[Shot]) -> str:
    """Such as "5 beam shots of 0–20, against 0–15"."""
    defences = listed([f"0–{each}" for each in dict.fromkeys(shot.defence for shot in shots)] or ["nothing"])
    return f"{volley(shots)}, against {defences}"


def named(modifiers: Iterable[NamedDice]) -> str:
    """Such as "Dust −3, Flank +3"."""
    return ", ".join(f"{each.name} {signed(each.dice)}" for each in modifiers)


def pool_parts(pool: Pool, modifiers: Sequence[NamedDice] = ()) -> list[NamedDice]:
    """Where every die comes from, its skill first. They add up to the pool, even if the `modifiers` are not given."""
    extras = [*map(NamedDice, ("leadership", "banked", "bonus", "range"), pool[1:]), *modifiers]
    extras.append(NamedDice("modifiers", pool.modifiers - total(modifiers)))
    return [NamedDice("skill", pool.skill), *(each for each in extras if each.dice)]


def working(pool: Pool, modifiers: Sequence[NamedDice] = ()) -> str:
    """Such as "7 + 2 leadership − 2 range + 3 Flank"."""
    extras = pool_parts(pool, modifiers)[1:]
    return str(pool.skill) + "".join(f" {'+' if dice > 0 else '−'} {abs(dice)} {name}" for name, dice in extras)


def order_title(order: Order) -> str:
    if not ACTION_RULES[order.action].moves:
        return order.action.title()
    return f"{order.action.title()} to {list(order.to)}" if order.to else f"{order.action.title()}, {order.move}"


def verdict(scenario: Scenario, outcome: Outcome | None) -> str:
    if outcome is None:
        return "Unfinished."
    if outcome.winner is None and outcome.ending == "both_lost" and scenario.rules.withdraw_turns:
        return "A draw: the last of both sides fell or left in the same turn."
    if outcome.winner is None:
        return f"A draw: {DRAWS[outcome.ending]}."
    return f"Victory for {scenario.sides[outcome.winner].name}{_HOW_WON.get(outcome.ending, ', on losses')}."


def reason(scenario: Scenario, board: Board) -> str:
    """Why the battle ended, such as "Convoy reached the gate.", or nothing if it has not."""
    if board.outcome is None:
        return ""
    (winner, ending), names = board.outcome, [side.name for side in scenario.sides]
    if ending == "objectives":
        failed = [task for task in board.tasks if task.state == "failed"]
        winners = (0, 1) if winner is None else (winner,)
        done = [side for side in winners if all(task.state == "met" for task in _to_meet(board, side))]
        tasks = [*failed, *(task for side in done for task in _to_meet(board, side))]
        sentences = [objectives.settled(board, task, names[task.side]) for task in tasks]
        emptied = [side for side in (0, 1) if winner is None and not board.targets_for(other_side(side))]
        sentences += [f"Nothing of {names[side]} is left in the fight." for side in emptied]
        return " ".join(dict.fromkeys(sentences))
    if ending == "both_lost":
        return "Nothing of either side is left in the fight."
    if winner is not None and ending in ("victory", "withdrawal"):
        loser = names[other_side(winner)]
        return f"Nothing of {loser} is left in the fight." if ending == "victory" else f"The last of {loser} withdrew."
    cause = DRAWS[ending].capitalize()
    if board.rules.at_limit != "losses":
        return f"{cause}."
    if winner is None:
        return f"{cause}, and each side has {percent(float(share_left(board, 0)))} of its worth left."
    ahead, behind = (float(share_left(board, side)) for side in (winner, other_side(winner)))
    shares = [f"{each:.0%}" if ahead - behind > 0.01 else f"{each:.2%}" for each in (ahead, behind)]
    return f"{cause}. Of its worth, {names[winner]} has {shares[0]} left and {names[other_side(winner)]} {shares[1]}."


def duel_ending(scenario: Scenario, board: Board) -> str:
    """What became of the loser, or nothing unless one unit has beaten one other."""
    outcome = board.outcome
    if scenario.units != 2 or outcome is None or outcome.winner is None or outcome.ending != "victory":
        return ""
    loser = other_side(outcome.winner)
    fate = "was destroyed" if losses(board, loser).destroyed else "lost its nerve and fled"
    return f"{board.stats[loser].name} {fate} on turn {board.turn}."


def _to_meet(board: Board, side: int) -> list[Task]:
    return [task for task in board.tasks if task.side == side and task.objective.kind != "protect"]


def cap_notes(scenario: Scenario) -> list[str]:
    """What a cap does to a side's crews, which the player is always told."""
    return [
        f"{side.name} is capped, so it plays with the default crew's dice, Leadership "
        f"{scenario.rules.default_leadership} and the computed defence rating, whatever its designs say."
        for side in scenario.sides
        if side.capped and scenario.rules.crews
    ]


def order_notes(scenario: Scenario) -> list[str]:
    return [
        f"{side.name}'s orders will not be played, as its captain is {side.captain}; add 'captain: script'."
        for side in scenario.sides
        if side.captain != "script" and any(each.orders for each in side.squadrons)
    ]


def units(count: int, on_surface: bool) -> str:
    return counted(count, "party", "parties") if on_surface else counted(count, "ship")
