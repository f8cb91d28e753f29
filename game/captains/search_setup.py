"""What the veteran and the admiral share: setting up their models, and writing out what they choose."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from game.captains.action_table import action_table
from game.captains.captain import Luck
from game.captains.course import Course
from game.captains.duelling import Bout
from game.captains.fleet_plan import Choice
from game.captains.ground import ground_by_bands, ground_by_paths, path_along
from game.captains.intents import Intents
from game.captains.positioning import Positioning
from game.captains.repertoire import Steering, as_orders, steering_by_range
from game.captains.ship_values import ShipValues
from game.captains.sparring import Scripts
from game.captains.speeches import stock_speech
from game.captains.withdrawal import should_withdraw, withdrawal
from game.rules.battle import Board
from game.rules.orders import Script
from game.rules.view import View


def one_on_one(board: Board) -> bool:
    """Whether it is one crew against another, both free to move, with nothing else to think of."""
    left, arena = [each for each in board.squadrons if not each.gone], board.arena
    plain = not any(each.awaited or each.id in arena.routes or each.id in arena.anchored for each in left)
    return board.rules.crews and plain and not board.tasks and sum(len(each.units) for each in left) == 2


def leaving(
    values: ShipValues, squadrons: Sequence[int], steadfast: Collection[int] = ()
) -> tuple[dict[int, Script], list[int]]:
    """The scripts of those that withdraw, and the rest. The `steadfast` never do."""
    going = [each for each in squadrons if each not in steadfast and should_withdraw(values, each)]
    scripts = {each: withdrawal(values.board, each) for each in going}
    return scripts, [each for each in squadrons if each not in scripts]


def expected(values: ShipValues, view: View, plotting: Sequence[int]) -> Intents:
    """Of every squadron but those that are plotting."""
    return Intents(values).know(view, plotting).guess([each.id for each in view.board.enemies_of(view.side)])


def positioning_of(values: ShipValues, squadron: int, enemy_at: complex | None = None) -> Positioning:
    """In a duel."""
    enemy = values.board.nearest_enemy(squadron)
    intents = Intents(values).guess([enemy])
    if enemy_at is not None:
        intents.stations[enemy] = enemy_at
    return Positioning(values, intents, squadron)


def bout_of(values: ShipValues, squadron: int, rng: np.random.Generator) -> Bout:
    """Each side steers for where it would rather be, if the other stayed put."""
    board, enemy = values.board, values.board.nearest_enemy(squadron)
    if board.rules.move_distance:
        ours, theirs = positioning_of(values, squadron), positioning_of(values, enemy)
        return bout_along(ours, ours.courses(1)[0], theirs, theirs.courses(1)[0], rng)
    fighters, band = (values.fighter(squadron), values.fighter(enemy)), board.band(squadron, enemy)
    steerings = steering_by_range(*fighters, band), steering_by_range(*fighters[::-1], band)
    ground, length = ground_by_bands(values, squadron, enemy), board.script_length(squadron, enemy)
    return Bout(
        fighters, ground, steerings, length, (board.squadrons[squadron].revealed, board.squadrons[enemy].revealed), rng
    )


def bout_along(
    ours: Positioning, course: Course, theirs: Positioning, their_course: Course, rng: np.random.Generator
) -> Bout:
    values, board, own, enemy = ours.values, ours.board, ours.squadron, theirs.squadron
    ground = ground_by_paths(
        values, path_along(own, course, ours.stride), path_along(enemy, their_course, theirs.stride)
    )
    steerings, length = (course.steering, their_course.steering), board.script_length(own, enemy)
    return Bout(
        (ours.own, theirs.own),
        ground,
        steerings,
        length,
        (board.squadrons[own].revealed, board.squadrons[enemy].revealed),
        rng,
    )


def written(
    board: Board, squadron: int, target: int, focus: int, chosen: tuple[Scripts | None, int, Steering], luck: Luck
) -> Script:
    scripts, column, steering = chosen
    if scripts is None:
        return Script(target, focus=focus)
    speaks = action_table().spoken[scripts.action[:, column]].any()
    words = stock_speech(board, squadron, target, board.rules.most_details, luck) if speaks else ""
    return Script(target, as_orders(scripts, column, board.stats[squadron], words, steering.goal), focus)


def written_out(board: Board, choices: Mapping[int, Choice], luck: Luck) -> dict[int, Script]:
    return {
        squadron: written(board, squadron, course.target, focus, (scripts, column, course.steering), luck)
        for squadron, (course, focus, scripts, column) in sorted(choices.items())
    }
