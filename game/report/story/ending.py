"""The last caption: who won, and how."""

from game.report import phrases
from game.report.story.draft import Draft, Facts, many, number, when
from game.report.story.happened import Happened
from game.report.story.memory import Memory
from game.report.story.reasons import settled
from game.report.story.turning_points import FAR_BEHIND
from game.rules.battle import Outcome
from game.rules.worth import share_left
from game.text import percent

HEADLINES = "Victory for {side}", "The day belongs to {side}", "{ship} wins the duel"
SENTENCES = (
    "{settled} The mission is decided in {turns}.",
    "{settled}",
    "{cleared}Down to {lowest}% at the worst, {side} came through with {kept}.",
    "{wreck} is destroyed. The winner has {hull} hull left.",
    "{runaway} broke and ran. The winner has {hull} hull left.",
    "{cleared}It took {turns}, and {side} came through with {kept}.",
    "{wreck} is destroyed, and that ends it after {turns}.",
    "{runaway} broke and ran, and that ends it after {turns}.",
    "It is settled on losses: {side} kept {worth} of the force, and {foe} {foe_worth}.",
    "{withdrew}{foe} gave up the field, after {turns}.",
    "It is over after {turns}.",
)


def draft(happened: Happened, outcome: Outcome, memory: Memory) -> Draft:
    lineup, winner = happened.lineup, outcome.winner
    fought_out = outcome.ending in ("victory", "both_lost")
    moment = happened.weighed if fought_out else "news"
    if winner is None:
        reason = phrases.DRAWS[outcome.ending]
        if outcome.ending == "both_lost":
            reason = "nothing of either side is left in the fight"
        return Draft("draw", 1, ("Nobody wins", "It ends in a draw"), ("{why}.",), {"why": reason}, 0, moment=moment)
    last = happened.gone[1 - winner] if fought_out else []
    facts = {**_the_winner(happened, winner, memory), **_the_end(happened, outcome, winner, last)}
    look = happened.squadrons_of(last) + ((winner,) if lineup.duel and last else ())
    return Draft("victory", 1, HEADLINES, SENTENCES, facts, winner, look, tuple(last[:1]), moment)


def _the_winner(happened: Happened, winner: int, memory: Memory) -> Facts:
    lineup, after = happened.lineup, happened.after
    survivors = sum(len(each.survivors) for each in after.squadrons if each.side == winner)
    full = lineup.stats[winner].full_hull if lineup.duel else 0
    return {
        "side": lineup.side(winner),
        "foe": lineup.side(1 - winner),
        "ship": lineup.ship(winner) if lineup.duel else None,
        "turns": many(after.turn, "turn"),
        "lowest": memory.lowest[winner] if memory.lowest[winner] <= FAR_BEHIND else None,
        "hull": f"{happened.units[winner].hull:,} of {full:,}" if full else None,
        "kept": None
        if lineup.mustered(winner) == 1
        else f"{number(survivors)} of {lineup.ships(lineup.mustered(winner))}",
    }


def _the_end(happened: Happened, outcome: Outcome, winner: int, last: list[int]) -> Facts:
    """`last` are the loser's last units, if their going ended it."""
    lineup, after = happened.lineup, happened.after
    tasks = [task for was, task in zip(lineup.board.tasks, after.tasks, strict=True) if task.state != was.state]
    deciding = [task for task in tasks if (task.side == winner) == (task.state == "met")]
    task = deciding[0] if deciding and outcome.ending == "objectives" else None
    on_losses = outcome.ending in ("turn_limit", "quiet", "unarmed")
    return {
        "settled": task and settled(after, task, lineup.side(task.side).text),
        "wreck": lineup.ship(last[0]) if len(last) == 1 and happened.destroyed(last) else None,
        "runaway": lineup.unit(last[0]) if len(last) == 1 and happened.fled(last) else None,
        "cleared": when(last),
        "withdrew": when(outcome.ending == "withdrawal"),
        "worth": percent(float(share_left(after, winner))) if on_losses else None,
        "foe_worth": percent(float(share_left(after, 1 - winner))) if on_losses else None,
    }
