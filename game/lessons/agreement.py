"""Making the words after a figure agree with it: "1 die", and "2 dice"."""

import re

_IRREGULAR = {"dice": "die", "successes": "success", "casualties": "casualty", "misses": "miss", "losses": "loss"}
_REGULAR = (
    "attack band battle beam card console credit cruiser driver evade hit hull kill knockout maneuver member missile "
    "move officer order point raider ring roll round save section shake shield ship shot side squadron step ten time "
    "turn unit volley weapon win"
)
_SINGULARS = _IRREGULAR | {f"{each}s": each for each in _REGULAR.split()}
_BETWEEN = (
    r"more|fewer|extra|other|whole|full|bonus|banked|leadership|range|chance|attack|evade|hull|hit|crew|enemy|"
    r"tiny|small|medium|large|huge|beam|missile|mass|driver|\w+-sided"
)
_COUNTED = re.compile(rf"^((?:\s+(?:{_BETWEEN})){{0,2}}\s+)({'|'.join(_SINGULARS)})\b", re.IGNORECASE)
EITHER = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


def agreeing(words: str, figure: str) -> str:
    """`words` follow `figure`, as it is written. In them `{is|are}` gives one form for 1, and one for all else."""
    one = figure.lstrip("+−") == "1"
    if one:
        words = _COUNTED.sub(lambda found: found[1] + found[2][0] + _SINGULARS[found[2].lower()][1:], words)
    return EITHER.sub(r"\1" if one else r"\2", words)
