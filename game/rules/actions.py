"""The actions: where each gets its dice, what counters it, and what its successes do.

The engine, the captains, the odds and the help all read this one table.
"""

from typing import Literal, NamedTuple

Action = str
Trait = Literal["guards", "strikes", "gives_bonus", "moves", "restores", "banks", "spoken"]


class ActionRule(NamedTuple):
    verb: str
    """As in "Reyes attacks"."""
    skill: str | None
    """The member's skill that gives its dice. With none, it rolls a die for each detail of its words."""
    countered_by: Action | None = None
    guards: bool = False
    """It counters the orders that are aimed at its own unit. Any other counter must be aimed at its victim."""
    strikes: bool = False
    """It takes range dice, and each success fires a volley or, without volleys, shakes the victim."""
    gives_bonus: bool = False
    """Each success adds dice to the unit's next order."""
    moves: bool = False
    """With a success left, the squadron makes the order's move."""
    restores: bool = False
    """Each success restores a point of Disposition."""
    banks: bool = False
    """Each success banks dice."""

    @property
    def spoken(self) -> bool:
        """It needs words."""
        return self.skill is None


ACTION_RULES: dict[Action, ActionRule] = {
    "attack": ActionRule("attacks", "attack", countered_by="evade", strikes=True),
    "maneuver": ActionRule("maneuvers", "maneuver", countered_by="attack", gives_bonus=True, moves=True),
    "evade": ActionRule("evades", "evade", countered_by="maneuver", guards=True, restores=True),
    "speech": ActionRule("speaks", None, banks=True),
}
ACTIONS = tuple(ACTION_RULES)


def actions_with(trait: Trait) -> list[Action]:
    return [action for action, rule in ACTION_RULES.items() if getattr(rule, trait)]


def usual_action(trait: Trait) -> Action:
    """The first in the table with this trait. The table has one for each but `guards`."""
    for action, rule in ACTION_RULES.items():
        if getattr(rule, trait):
            return action
    raise LookupError(f"No action is marked {trait}.")


def counters(action: Action, other: Action) -> bool:
    return ACTION_RULES[other].countered_by == action


def countered_with(action: Action) -> list[Action]:
    """The actions that this one counters."""
    return [other for other in ACTION_RULES if counters(action, other)]


def a_or_an(action: Action) -> str:
    """Such as "an Attack"."""
    return f"{'an' if action[0] in 'aeiou' else 'a'} {action.title()}"
