"""How a battle stands at the moment on the screen: each side's goals, its worth, and who is coming or going."""

from functools import lru_cache
from typing import NamedTuple

from game.report import objectives, phrases
from game.rules.battle import Board
from game.rules.objectives import ObjectiveState
from game.rules.terms import other_side
from game.rules.worth import share_left
from game.text import counted, listed
from game.ui.battle.session import Session
from game.ui.stage.timeline import Timeline


class Goal(NamedTuple):
    title: str
    progress: str
    share: float
    state: ObjectiveState = "open"
    in_full: str = ""
    lasting: bool = False
    """It is as good as met for as long as it is open."""


class Standing(NamedTuple):
    side: int
    """The one that it is seen from."""
    names: tuple[str, str]
    turn: str
    limit: str
    own: tuple[Goal, ...]
    theirs: tuple[Goal, ...]
    worth: tuple[float, ...]
    """Each side's share of it that is left, where that can settle the battle."""
    news: tuple[tuple[str, int], ...]
    """Each with the side that it is about."""


def standing_of(session: Session) -> Standing:
    playback, plotting, people = session.playback, session.plotting, session.host.people
    timeline, (first, second) = playback.timeline, session.host.scenario.sides
    side = plotting.side if plotting else people[0] if len(people) == 1 else 0
    settled = plotting is not None or playback.time >= timeline.beats["move"].end
    turn = timeline.number + 1 if plotting else max(1, timeline.number)
    return _standing(timeline, settled, turn, side, (first.name, second.name))


@lru_cache(maxsize=2)
def _standing(timeline: Timeline, settled: bool, turn: int, side: int, names: tuple[str, str]) -> Standing:
    board = timeline.after if settled else timeline.before
    enemy = other_side(side)
    return Standing(
        side,
        names,
        f"turn {turn} of {board.turn_limit}",
        objectives.limit_note(board._replace(turn=turn - 1, outcome=None)),
        goals_of(board, side),
        goals_of(board, enemy) if any(task.side == enemy for task in board.tasks) else (),
        tuple(float(share_left(board, each)) for each in (0, 1)) if board.rules.at_limit == "losses" else (),
        tuple(_news(board)),
    )


def goals_of(board: Board, side: int) -> tuple[Goal, ...]:
    tasks = [task for task in board.tasks if task.side == side]
    goals = [
        Goal(
            objectives.title(board, task),
            objectives.progress(board, task),
            objectives.share_done(board, task),
            task.state,
            objectives.full_goal(board, task),
            task.objective.kind == "protect",
        )
        for task in tasks
    ]
    if objectives.CLEAR_THE_MAP in objectives.goals(board, side):
        enemies = [each for each in board.squadrons if each.side != side]
        left, all_told = (
            sum(len(each.units + each.awaited) for each in enemies),
            sum(len(board.stats[each.id].units) for each in enemies),
        )
        progress = f"{phrases.units(left, board.on_surface)} left" if left else "met"
        words = objectives.CLEAR_THE_MAP
        goals.insert(0, Goal(words, progress, 1 - left / all_told, "open" if left else "met", words))
    return tuple(goals)


def _news(board: Board) -> list[tuple[str, int]]:
    if board.outcome:
        return []
    news = []
    for side in (0, 1):
        if coming := [each.id for each in board.announced if each.side == side and each.awaited]:
            news.append((f"{_named(board, coming)} will join on turn {board.turn + 2}", side))
        if going := [each.id for each in board.remaining(side) if each.withdrawing]:
            news.append((f"{_named(board, going)} {'are' if going[1:] else 'is'} withdrawing", side))
    quiet_ends_it = board.rules.quiet_turns and board.rules.volleys and not board.tasks
    if quiet_ends_it and board.quiet * 2 >= board.rules.quiet_turns:
        news.append((f"It ends in {counted(board.rules.quiet_turns - board.quiet, 'turn')} unless a hull is hit", 1))
    return news


def _named(board: Board, squadrons: list[int]) -> str:
    return (
        counted(len(squadrons), "squadron") if squadrons[2:] else listed(board.stats[each].name for each in squadrons)
    )
