"""A line to say for each salient point that is true, naming the people and ships concerned."""

from collections.abc import Sequence

from game import limits
from game.rules.battle import Board, Unit
from game.rules.crew import ABLE, DEAD
from game.rules.outlook import lead_unit
from game.rules.progress import at_stake
from game.rules.salience import Point, salient_points


def salient_lines(board: Board, squadron: int) -> list[tuple[Point, str]]:
    """For the unit that stands for the squadron."""
    unit = lead_unit(board, squadron)
    return [(point, _line(board, squadron, unit, point)) for point in salient_points(board, squadron, unit)]


def within_limit(lines: Sequence[str]) -> str:
    """As many of the lines as one Speech can hold."""
    words = "\n".join(lines)
    return words if len(words) <= limits.SPEECH else within_limit(lines[:-1])


def _line(board: Board, squadron: int, unit: Unit, point: Point) -> str:
    stats, side = board.stats[squadron], board.squadrons[squadron].side
    match point:
        case "hull":
            return f"{stats.unit_name(unit.id)} is holed, and she still answers."
        case "nerve":
            return f"Crew of {stats.unit_name(unit.id)}, I know you are afraid, and I need you."
        case "crewmate":
            member = next(place for place, turns in enumerate(unit.out) if turns != ABLE)
            name = stats.crew[member].name
            return (
                f"{name} gave us everything." if unit.out[member] == DEAD else f"{name} is down, so take up the slack."
            )
        case "friend":
            friend = next(each for each in board.squadrons if each.side == side and each.lost)
            return f"Remember {board.stats[friend.id].unit_name(friend.lost[-1].id)}!"
        case "outmatched":
            return f"{board.stats[board.target_of(squadron)].name} thinks this is over."
        case "objective":
            return _objective_line(board, side)


def _objective_line(board: Board, side: int) -> str:
    task = next(task for task in board.tasks if at_stake(board, task))
    ours, kind = task.side == side, task.objective.kind
    if task.squadron is None:
        if kind == "reach":
            return "One more push and we are through!" if ours else "They must not get through!"
        return "Hold for one more turn!" if ours else "Break them now, or never!"
    name, is_friend = board.stats[task.squadron].name, board.squadrons[task.squadron].side == side
    if kind == "reach":
        return f"{name} is nearly there!" if ours else f"{name} must not get through!"
    return f"Everything hangs on {name} now." if is_friend else f"{name} is reeling, so finish it!"
