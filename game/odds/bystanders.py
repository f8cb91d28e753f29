"""The board that a rehearsal is played on, and the scripts that keep it going."""

from collections.abc import Mapping
from itertools import cycle, islice

from game.rules.actions import usual_action
from game.rules.battle import Board
from game.rules.orders import Order, Script

STANDING_BY = "Standing by"


def others_matter(board: Board) -> bool:
    """Whether squadrons that do nothing could still change what two others do to each other."""
    rules, arena = board.rules, board.arena
    by_rule = (
        rules.spill_fire or rules.flank or rules.withdraw_turns or rules.move_distance or rules.speech == "salient"
    )
    return bool(by_rule or board.tasks or arena.routes or arena.anchored or arena.arrives_on or arena.arrives_after)


def alone(board: Board, scripts: Mapping[int, Script]) -> tuple[Board, dict[int, Script]]:
    """The board with only these two squadrons on it, both about to plot, and their scripts. They become 0 and 1."""
    kept = sorted(scripts)
    squadrons = tuple(
        board.squadrons[old]._replace(id=new, target=None, orders_left=0, revealed=()) for new, old in enumerate(kept)
    )
    renumbered = {kept.index(old): script._replace(target=kept.index(script.target)) for old, script in scripts.items()}
    return board._replace(squadrons=squadrons, stats=tuple(board.stats[old] for old in kept)), renumbered


def among_bystanders(board: Board, scripts: Mapping[int, Script]) -> tuple[Board, dict[int, Script]]:
    """The whole board, with everybody about to plot. An enemy in the middle of a script keeps that script's target."""
    own, enemy = scripts
    guess = scripts[enemy]
    if board.squadrons[enemy].orders_left:
        guess = guess._replace(target=board.target_of(enemy))
    squadrons = tuple(each._replace(orders_left=0, revealed=()) for each in board.squadrons)
    return board._replace(squadrons=squadrons), {own: scripts[own], enemy: guess}


def next_scripts(board: Board, given: Mapping[int, Script]) -> dict[int, Script]:
    """For all that must plot. A script that is given is cut or repeated to fit, and is led only once through.

    Any other squadron keeps its target, and makes Speeches, which touch nobody else.
    """
    idle, scripts = Order(usual_action("spoken"), words=STANDING_BY), {}
    for squadron in (*board.waiting(0), *board.waiting(1)):
        own = board.squadrons[squadron]
        target, orders, focus = given.get(squadron) or Script(board.target_of(squadron), (idle,), own.focus)
        target = target if board.squadrons[target].units else board.nearest_enemy(squadron)
        again = cycle([each._replace(leadership=0) for each in orders])
        length = board.script_length(squadron, target)
        scripts[squadron] = Script(target, (*orders, *islice(again, length))[:length], focus)
    return scripts
