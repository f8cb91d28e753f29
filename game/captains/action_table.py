"""`ACTION_RULES` as arrays, for the models that weigh many scripts at once. An action's number is its place there."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules.actions import ACTION_RULES, Trait, actions_with, counters, usual_action

Array = NDArray[Any]


class ActionTable:
    """Each array says, by action number, whether the action is such."""

    def __init__(self) -> None:
        self.names = list(ACTION_RULES)
        self.strikes = self._having("strikes")
        self.gives_bonus = self._having("gives_bonus")
        self.moves = self._having("moves")
        self.restores = self._having("restores")
        self.banks = self._having("banks")
        self.spoken = self._having("spoken")
        self.usual_strike = self.names.index(usual_action("strikes"))
        self.counters = np.array([[counters(action, other) for other in self.names] for action in self.names])
        """Whether the row counters the column."""
        self.parries = np.asarray(self.counters[:, self.strikes].any(axis=1))
        """It counters an action that strikes."""
        self.parried = np.asarray(self.counters[self.parries].any(axis=0))
        """An action that parries counters it."""
        self.pins = np.asarray(self.counters[:, self.parries].any(axis=1))
        """It counters an action that parries."""
        self.spoiled = np.asarray(self.counters[self.strikes].any(axis=0))
        """An action that strikes counters it."""

    def _having(self, trait: Trait) -> Array:
        return np.isin(self.names, actions_with(trait))


@cache
def action_table() -> ActionTable:
    return ActionTable()
