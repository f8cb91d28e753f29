"""Computer captains against the rules, with no seats and no history.

It is the quick way to fight thousands of battles. A `Host` gives the same battle for the same seed.
"""

import secrets
from collections.abc import Iterator, Mapping, Sequence

from game.captains.captain import Captain, Luck
from game.captains.names import DEFAULT_CAPTAIN, HUMAN
from game.captains.registry import captain_of
from game.rules.battle import Battle
from game.rules.dice import Dice
from game.rules.events import Detail
from game.rules.opening import open_battle
from game.rules.orders import Script
from game.rules.scenario import Scenario
from game.rules.turn import Turn, resolve
from game.rules.view import view_of

StandIns = tuple[Captain | None, Captain | None]
"""Who plots for each side in place of the captain that the scenario names."""
NO_STAND_INS: StandIns = None, None


def fresh_seed() -> int:
    """Short enough to type."""
    return secrets.randbelow(1_000_000)


def choose_seed(scenario: Scenario, given: int | None = None) -> int:
    """The seed asked for, or else the scenario's, or else a fresh one."""
    return next((seed for seed in (given, scenario.seed) if seed is not None), fresh_seed())


def unattended(scenario: Scenario) -> Scenario:
    """The scenario with the default captain in each person's place."""
    first, second = (DEFAULT_CAPTAIN if side.captain == HUMAN else side.captain for side in scenario.sides)
    return scenario.captained_by(first, second)


def captains_of(scenario: Scenario, stand_ins: StandIns = NO_STAND_INS) -> list[Captain]:
    return [each or captain_of(side) for each, side in zip(stand_ins, scenario.sides, strict=True)]


def computer_scripts(
    captains: Sequence[Captain], battle: Battle, seed: int, given: Mapping[int, Script]
) -> dict[int, Script]:
    """The scripts for the next turn: those `given`, and each side's captain's for the rest."""
    board, scripts = battle.board, dict(given)
    for side, captain in enumerate(captains):
        if waiting := [squadron for squadron in board.waiting(side) if squadron not in given]:
            scripts.update(captain(view_of(battle, side), waiting, Luck(seed, side, board.turn)))
    return scripts


class Match:
    def __init__(
        self, scenario: Scenario, seed: int, opening: Battle | None = None, stand_ins: StandIns = NO_STAND_INS
    ) -> None:
        """`opening` saves opening the same scenario again for each of many battles."""
        self.scenario, self.seed = scenario, seed
        self.battle = opening or open_battle(scenario)
        self.captains = captains_of(scenario, stand_ins)
        self.dice = Dice(seed)

    def scripts(self, given: Mapping[int, Script]) -> dict[int, Script]:
        return computer_scripts(self.captains, self.battle, self.seed, given)

    def resolve(self, scripts: Mapping[int, Script], detail: Detail) -> Turn:
        turn = resolve(self.battle, scripts, self.dice, detail)
        self.battle = turn.after
        return turn

    def play(self, detail: Detail = "shots") -> Iterator[Turn]:
        """Every turn to the end."""
        while not self.battle.board.outcome:
            yield self.resolve(computer_scripts(self.captains, self.battle, self.seed, {}), detail)
