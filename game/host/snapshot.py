"""A battle in progress, as values that can be stored."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.host.history import TurnInputs
from game.rules.events import Edit
from game.rules.orders import Script
from game.rules.questions import Answers, Key, Kind
from game.rules.scenario import Scenario


class ComingTurn(NamedTuple):
    """What has been given towards the turn after the last whole one."""

    scripts: Mapping[int, Script] = {}
    answers: Answers = {}
    stops_at: frozenset[Kind] = frozenset()
    """Empty until the turn has begun and stopped. It then keeps these stops, whatever the host's become."""
    edits: tuple[Edit, ...] = ()
    asking: frozenset[Key] = frozenset()
    """The questions on which it has stopped. It stops on them again when it is resumed, whoever is there."""

    @property
    def inputs(self) -> TurnInputs:
        return TurnInputs(self.scripts, self.answers, self.edits)


class Snapshot(NamedTuple):
    """All that a host needs to go on exactly as it would have."""

    scenario: Scenario
    seed: int
    turns: Sequence[TurnInputs] = ()
    mission: str = ""
    delegated: frozenset[int] = frozenset()
    coming: ComingTurn = ComingTurn()
    aided: bool = False
