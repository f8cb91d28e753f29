"""Stock lines for Speeches, chosen to fit the moment."""

from typing import Literal

from game.captains.captain import Luck
from game.captains.salient_lines import salient_lines, within_limit
from game.rules.battle import Board
from game.rules.crew import ABLE

Mood = Literal["opening", "level", "ahead", "behind", "casualty"]

MOST_LINES = 18
"""Any this many stock lines fit within the limit on a Speech's length."""
LINES: dict[Mood, tuple[str, ...]] = {
    "opening": (
        "All hands, listen well.",
        "We drilled for this day.",
        "Home is behind us.",
        "Check your boards twice.",
        "Nobody fights alone here.",
        "Make the first shot count.",
        "They do not know us yet.",
        "I chose every one of you.",
    ),
    "level": (
        "Hold this line.",
        "Watch their guns.",
        "Trust the hull.",
        "Breathe, then aim.",
        "They tire as we do.",
        "Wait for my word.",
        "Steady hands win this.",
        "One good pass will do it.",
    ),
    "ahead": (
        "Look at them burn!",
        "Their nerve is going.",
        "Give them no rest.",
        "One more pass!",
        "Do not ease off now.",
        "They want to run.",
        "Finish what we began.",
        "Supper is on me tonight.",
    ),
    "behind": (
        "We have been hit harder.",
        "This ship still answers.",
        "Eyes on me, not the fire.",
        "We are not done yet!",
        "They think us beaten.",
        "Stay at your posts.",
        "Give me one more minute.",
        "I will get you all home.",
    ),
    "casualty": (
        "Get that fire out!",
        "Somebody take that post.",
        "Our friend is breathing.",
        "We fight for the fallen.",
        "Close ranks, all of you.",
        "Grieve later, aim now.",
        "They will pay for that.",
        "The smoke will clear.",
    ),
}


def mood(board: Board, squadron: int, target: int) -> Mood:
    def nerve(number: int) -> float:
        units = board.squadrons[number].survivors
        return sum(unit.disposition for unit in units) / (len(units) * board.stats[number].full_disposition)

    own, theirs = nerve(squadron), nerve(target)
    if any(turns != ABLE for turns in board.squadrons[squadron].units[0].out):
        return "casualty"
    if abs(own - theirs) > 0.15:
        return "ahead" if own > theirs else "behind"
    return "opening" if board.turn == 0 else "level"


def stock_speech(board: Board, squadron: int, target: int, details: int, luck: Luck) -> str:
    """A Speech of `details` lines, as far as the stock lines go. Under salient rules, it is of the salient points."""
    if board.rules.speech == "salient":
        lines = [line for _, line in salient_lines(board, squadron)]
        return within_limit(lines or luck.sample(LINES[mood(board, squadron, target)], 2))
    fitting = LINES[mood(board, squadron, target)]
    others = [line for lines in LINES.values() if lines is not fitting for line in lines]
    return "\n".join([*luck.sample(fitting, details), *others][: min(details, MOST_LINES)])
