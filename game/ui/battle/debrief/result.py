"""What a mission came to, in words."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.content.stock import names
from game.host.host import Host
from game.missions.medals import MEDALS, medals_won, why_no_medals
from game.missions.mission import load_mission
from game.report import phrases
from game.report.summary import losses
from game.rules.battle import Board
from game.text import counted


class Medal(NamedTuple):
    name: str
    terms: str
    fact: str
    """What was done, to set beside its terms."""
    won: bool
    held: bool
    """From an earlier battle."""


class Result(NamedTuple):
    board: Board
    names: tuple[str, ...]
    heading: str
    verdict: str
    reason: str
    medals: tuple[Medal, ...]
    next_mission: str | None

    @property
    def winner(self) -> int | None:
        return self.board.outcome.winner if self.board.outcome else None


def result_of(host: Host, held: Sequence[str]) -> Result:
    """Raises `UserError` if the mission's file can no longer be read."""
    mission, scenario, board, stock = load_mission(host.mission), host.scenario, host.board, names("missions")
    number = stock.index(host.mission) + 1 if host.mission in stock else 0
    winner, toll, won = board.outcome and board.outcome.winner, losses(board, 0), medals_won(mission, host)
    turns, lost = counted(board.turn, "turn"), toll.destroyed + toll.broken
    barred = why_no_medals(host) if winner == 0 else ""
    words = (
        ("Win the battle", f"Won in {turns}" if winner == 0 else f"{'Lost' if winner else 'Drawn'} after {turns}"),
        (
            f"Win for {mission.thrift:,} or less",
            f"You spent {math.ceil(scenario.sides[0].credits_used(scenario.rules)):,}",
        ),
        ("Win with no losses", f"You lost {phrases.units(lost, board.on_surface) if lost else 'none'}"),
    )
    return Result(
        board,
        tuple(side.name for side in scenario.sides),
        f"Mission {number} · {scenario.title}" if number else scenario.title,
        {0: "Victory", 1: "Defeat", None: "A draw"}[winner],
        phrases.reason(scenario, board) + f" No medals: {barred}." * bool(barred),
        tuple(Medal(name, *each, name in won, name in held) for name, each in zip(MEDALS, words, strict=True)),
        stock[number] if 0 < number < len(stock) else None,
    )
