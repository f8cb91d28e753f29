"""What the veteran and the admiral share: setting up their models, and writing out what they choose."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.captains.action_table import action_table
from game.captains.captain import Luck
from game.captains.duelling import Bout
from game.captains.fleet_plan import Choice
from game.captains.intents import Intent, usual_intents
from game.captains.repertoire import SEARCHED, as_orders
from game.captains.ship_values import ShipValues
from game.captains.sparring import Fighter, Scripts
from game.captains.speeches import stock_speech
from game.rules.battle import Board
from game.rules.orders import Script
from game.rules.view import View


def one_on_one(board: Board) -> bool:
    return board.rules.crews and sum(len(each.units) for each in board.squadrons) == 2


def bout_of(board: Board, squadron: int, rng: np.random.Generator) -> Bout:
    enemy = board.nearest_enemy(squadron)
    own, theirs = (Fighter(board.stats[each], board.squadrons[each].units[0]) for each in (squadron, enemy))
    return Bout(own, theirs, board.band(squadron, enemy), board.squadrons[enemy].revealed, rng)


def written(
    board: Board, squadron: int, target: int, focus: int, chosen: tuple[Scripts | None, int], luck: Luck
) -> Script:
    scripts, column = chosen
    if scripts is None:
        return Script(target, focus=focus)
    words = stock_speech(board, squadron, target, board.rules.most_details, luck)
    return Script(target, as_orders(scripts, column, board.stats[squadron], words), focus)


def written_out(board: Board, choices: Mapping[int, Choice], luck: Luck) -> dict[int, Script]:
    return {
        squadron: written(board, squadron, choice.intent.target, choice.focus, (choice.scripts, choice.column), luck)
        for squadron, choice in sorted(choices.items())
    }


def guessed(ship_values: ShipValues, squadrons: Sequence[int]) -> list[Intent]:
    return [intent for squadron in squadrons for intent in usual_intents(ship_values, squadron)]


def known(ship_values: ShipValues, view: View, plotting: Sequence[int]) -> list[Intent]:
    """What the side's other squadrons will do: their own scripts are no secret from it."""
    intents = guessed(ship_values, [each.id for each in view.board.remaining(view.side) if each.id not in plotting])
    table = action_table()
    for place, intent in enumerate(intents):
        if plan := view.plans.get(intent.squadron):
            orders = plan.orders[-view.board.squadrons[intent.squadron].orders_left :][:SEARCHED]
            coming = [table.names.index(order.action) for order in orders]
            attacks, evades = intent.attacks.copy(), intent.evades.copy()
            attacks[: len(coming)] = table.strikes[coming]
            evades[: len(coming)] = table.parries[coming]
            intents[place] = intent._replace(attacks=attacks, evades=evades)
    return intents
