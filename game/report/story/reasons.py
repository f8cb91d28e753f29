"""Why some Attacks worked, and why an objective was settled."""

import re
from collections import Counter
from collections.abc import Sequence

from game.report import objectives
from game.report.story.draft import Facts, extra
from game.report.story.happened import Happened
from game.report.story.lineup import band_name
from game.rules import events as ev
from game.rules.battle import Board
from game.rules.objectives import Task
from game.text import counted, dice

REASONS = (
    "{by} struck from behind, with {flank}.",
    "{massed} fired on one target.",
    "{by} put {banked} from Speeches behind the blow.",
    "{weapon} fire from {by} met {carried}, the wrong defence.",
    "{band} gave {gain} to the {weapon} fire from {by}.",
    "{pack} hit the same target.",
    "{gunner} got {successes} through, for {damage} damage.",
    "{by} did {damage} damage from {band}.",
    "{by} landed {shakes} from {band}.",
)
"""From the most telling. Those that are true can be worded with the facts of `why`."""


def why(happened: Happened, hits: Sequence[ev.AttackLanded]) -> tuple[Facts, tuple[int, ...]]:
    """The facts for `REASONS`, and the squadron that did the most harm, if any did."""
    lineup, squadron_of, harm = happened.lineup, happened.lineup.roster.squadron_of, Counter[tuple[int, int]]()
    for each in hits:
        harm[squadron_of[each.unit], squadron_of[each.victim]] += each.damage or each.shakes
    if not harm:
        return dict.fromkeys(re.findall(r"{(\w+)}", "".join(REASONS))), ()
    (by, victim), _ = harm.most_common(1)[0]
    victims = {each.victim for each in hits}
    own = [each for each in hits if (squadron_of[each.unit], squadron_of[each.victim]) == (by, victim)]
    attempts, band = [happened.plans.attempts[each.unit] for each in own], lineup.board.band(by, victim)
    aimed = [each for each in happened.plans.acting(by) if each.victim in victims]
    flank, banked = min(each.flank for each in attempts), sum(each.bank for each in aimed)
    gain, wrong = lineup.range_dice(by, band), lineup.wrong_defence(by, victim)
    shakes = sum(each.shakes for each in own)
    aiming = len(set(happened.plans.hunters.get(own[0].victim, ())))
    facts = {
        "by": lineup.name(by),
        "flank": extra(flank) if flank > 0 else None,
        "massed": lineup.squadrons(aiming) if len(victims) == 1 else None,
        "pack": lineup.several(len(hits)) if len(victims) == 1 and len(hits) > 2 else None,
        "banked": dice(banked) if banked else None,
        "carried": wrong and wrong[0],
        "weapon": lineup.weapon(by),
        "gain": extra(gain) if gain > 0 else None,
        "band": band_name(band),
        "gunner": lineup.person(own[0].unit, attempts[0].member) if lineup.duel else None,
        "successes": counted(own[0].successes, "success", "successes"),
        "damage": sum(each.damage for each in own) or None,
        "shakes": counted(shakes, "shake") if shakes and not lineup.stats[victim].full_hull else None,
    }
    return facts, (by,)


def with_reasons(*endings: str) -> tuple[str, ...]:
    """Each reason, with each of these sentences after it and then alone."""
    return tuple(f"{reason} {ending}".strip() for reason in REASONS for ending in (*endings, ""))


def settled(board: Board, task: Task, side: str) -> str:
    """As the report has it, but with no verb that agrees with a lost squadron's name."""
    if task.squadron is not None and not board.squadrons[task.squadron].survivors:
        name = board.stats[task.squadron].name
        if task.objective.kind == "reach":
            return f"{name} never reached {objectives.place_of(board, task)}."
        return f"That is the end of {name}."
    return objectives.settled(board, task, side)
