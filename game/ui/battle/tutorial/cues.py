"""The first battle's script: what the coach says, when, and what it points at."""

from typing import NamedTuple

from game.report.reference import success_faces
from game.rules.battle import Board
from game.text import counted, dice, signed, signed_dice
from game.ui import keys
from game.ui.battle.panels.header import COUNTERS
from game.ui.kit.input import CONFIRM, InputAction
from game.ui.stage.timeline import Timeline

LAST_TURN = 5


class Cue(NamedTuple):
    turn: int
    """It shows during this turn or, with no `beat`, while the next is plotted."""
    beat: str
    points_at: str
    """A zone's key."""
    title: str
    words: str
    key: InputAction | None = None
    """If the player is to press what it points at: the input action that does the same."""
    card: int | None = None


def moment(cue: Cue, timeline: Timeline) -> float:
    ends: dict[str, float] = {name: beat.end for name, beat in timeline.beats.items()}
    return {**ends, "apply": timeline.settles + 0.05, "blast": timeline.blast + 0.35, "": timeline.duration}[cue.beat]


def cues(board: Board) -> list[Cue]:
    """The enemy's orders and the dice are fixed, and the player may do only what is asked, so each comes true."""
    rules, own, enemy = board.rules, board.stats[0], board.stats[1]
    near, opening = next(iter(rules.bands)), board.band(0, 1)
    return [
        Cue(
            0,
            "",
            "hull 1",
            "Two ways to win",
            f"You fly the {own.name}, on the left. Take the {enemy.name}'s hull to nothing, and it is destroyed.",
        ),
        Cue(
            0,
            "",
            "disposition 1",
            "Or break their nerve",
            "Disposition is a crew's nerve. Damage shakes it, and when none is left they flee.",
        ),
        Cue(
            0,
            "",
            "range",
            "Orders come in scripts",
            (
                f"At {opening.title()} range each captain secretly plots "
                f"{counted(rules.bands[opening].orders, 'order')}. "
                "Then you both turn over one a turn."
            ),
        ),
        Cue(
            0,
            "",
            "maneuver",
            "Get closer",
            (
                f"Your beams roll {signed_dice(own.range_dice[near])} at {near.title()}, and their missiles "
                f"{signed(enemy.range_dice[near])}. Make the first order a Maneuver."
            ),
            keys.MANEUVER,
            0,
        ),
        Cue(0, "", "evade", "Be ready to duck", "They will shoot back. Make the third order an Evade.", keys.EVADE, 2),
        Cue(
            0,
            "",
            "order 2 pool",
            "Shoot in between",
            "The second order is an Attack. Your best gunner takes it, with your leadership dice.",
            card=1,
        ),
        Cue(0, "", "commit", "No changing your mind", "A script is binding. Commit it.", CONFIRM),
        Cue(
            1,
            "counter",
            "dice 0",
            "Roll the dice",
            (
                "Every order rolls a pool of dice. "
                f"{success_faces(rules)} are successes, and each {rules.again_on} adds a die."
            ),
        ),
        Cue(
            1,
            "move",
            "Bonus 0",
            "A Maneuver pays twice",
            f"It took you to {near.title()}, and each success adds {dice(rules.bonus_per_success)} to your next order.",
        ),
        Cue(
            2,
            "apply",
            "hull 1",
            "Volleys",
            (
                "Each Attack success fires a volley, and each shot meets its own defence roll. "
                "Every section lost shakes the crew."
            ),
        ),
        Cue(
            3,
            "counter",
            "sum",
            "Counters",
            f"Your Evade comes off their Attack. Every counter works that way: {COUNTERS}.",
        ),
        Cue(
            3,
            "",
            "speech",
            "Rally the crew",
            (
                f"At {near.title()} a script has {counted(rules.bands[near].orders, 'order')}. Start with a Speech: "
                "nothing counters it, and it banks dice."
            ),
            keys.SPEECH,
            0,
        ),
        Cue(3, "", "commit", "Spend it all", "The Attack after it takes the whole bank. Commit.", CONFIRM, 1),
        Cue(
            LAST_TURN,
            "apply",
            "disposition 1",
            "Below half",
            "Their nerve is under the half line. Now each Attack that shakes them makes the crew roll Saves.",
        ),
        Cue(
            LAST_TURN,
            "blast",
            "bridge 1",
            "A console explodes",
            "The lowest Save is knocked out, and their orders are lost until they recover. That is the whole game.",
        ),
    ]
