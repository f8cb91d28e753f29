"""Captains against the rules: one battle, turn by turn."""

import secrets
from collections.abc import Iterable, Iterator, Mapping

from game.captains import DEFAULT_CAPTAIN, HUMAN, captain_of
from game.captains.captain import Captain, Luck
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


class Match:
    def __init__(
        self, scenario: Scenario, seed: int, opening: Battle | None = None, stand_ins: StandIns = NO_STAND_INS
    ) -> None:
        """`opening` saves opening the same scenario again for each of many battles."""
        self.scenario, self.seed = scenario, seed
        self.battle = opening or open_battle(scenario)
        self.captains = [each or captain_of(side) for each, side in zip(stand_ins, scenario.sides, strict=True)]
        self.dice = Dice(seed)

    def scripts(self, given: Mapping[int, Script]) -> dict[int, Script]:
        """The scripts for the next turn: those `given`, and each side's captain's for the rest."""
        board, scripts = self.battle.board, dict(given)
        for side, captain in enumerate(self.captains):
            if waiting := [squadron for squadron in board.waiting(side) if squadron not in given]:
                scripts.update(captain(view_of(self.battle, side), waiting, Luck(self.seed, side, board.turn)))
        return scripts

    def resolve(self, scripts: Mapping[int, Script], detail: Detail, rulings: Iterable[bool] | None = None) -> Turn:
        turn = resolve(self.battle, scripts, self.dice, detail, rulings)
        self.battle = turn.after
        return turn

    def play(self, detail: Detail = "shots") -> Iterator[Turn]:
        """Every turn to the end, with the computer plotting for both sides."""
        while not self.battle.board.outcome:
            yield self.resolve(self.scripts({}), detail)
