"""Results that change who is winning."""

from game.report.story.draft import Draft, Drafts, Facts, number, when
from game.report.story.happened import Happened
from game.report.story.lineup import share_of
from game.report.story.memory import Memory
from game.report.story.reasons import REASONS, why
from game.rules.events import SquadronWithdrew

LEAST_SWING, WIDE_SWING, FAR_BEHIND = 2, 5, 44
"""Hundredths of the tug of war."""


def drafts(happened: Happened, memory: Memory) -> Drafts:
    side, swing = int(happened.swing < 0), abs(happened.swing)
    was, now = share_of(side, happened.lineup.balance), share_of(side, happened.balance)
    if not swing:
        return
    lineup, lost, taken = happened.lineup, len(happened.gone[side]), len(happened.gone[1 - side])
    hits = happened.hits_on(unit for unit in lineup.units if lineup.roster.side(unit) != side)
    one_cause = len(happened.squadrons_of([each.unit for each in hits])) == 1 and not happened.all(SquadronWithdrew)
    reasons, _ = why(happened, hits if one_cause else ())
    facts: Facts = {
        **reasons,
        "side": lineup.side(side),
        "foe": lineup.side(1 - side),
        "was": was,
        "now": now,
        "lowest": memory.lowest[side] if memory.lowest[side] <= min(FAR_BEHIND, was - 1) else None,
        "taken": lineup.ships(taken) if taken > lost else None,
        "lost": number(lost) if lost else "none",
        "turned": when(min(was, memory.lowest[side]) < 50 - LEAST_SWING),
        "ahead": when(was > 50),
        "behind": when(now < 50),
    }
    sentences: tuple[str, ...] = (
        "{foe} lost {taken}, and {side} {lost}. From {was}%, that makes it {now}%.",
        *(f"{reason} From {{was}}%, that makes it {{now}}%." for reason in REASONS),
        "One turn takes {side} from {was}% to {now}%.",
    )
    if was <= 50 < now and swing >= LEAST_SWING:
        headlines: tuple[str, ...] = (
            "The lead goes to {side}",
            "{turned}The tide turns for {side}",
            "{side} out in front",
        )
        sentences = "Once down to {lowest}%, and now ahead with {now}%.", *sentences
        weight = 2.6 if facts["turned"] is not None else 1.1
        yield Draft("lead_change", weight, headlines, sentences, facts, side, moment=happened.weighed)
    elif swing >= WIDE_SWING and swing > memory.widest_swing > 0:
        headlines = "The biggest swing yet, to {side}", "The best turn yet for {side}"
        yield Draft("big_swing", 1.3 + 0.03 * swing, headlines, sentences, facts, side, moment=happened.weighed)
    else:
        headlines = "{ahead}The gap widens for {side}", "{behind}A way back for {side}", "The turn goes to {side}"
        weight = 0.15 + 0.07 * min(swing, 8)
        yield Draft("gaining", weight, headlines, sentences, facts, side, moment=happened.weighed)
