"""`script`: plays a scenario's `orders` in an endless cycle."""

from collections.abc import Sequence

from game.captains.captain import Luck
from game.rules.actions import usual_action
from game.rules.orders import Order, Script
from game.rules.scenario import SquadronSetup
from game.rules.view import View

_ALWAYS_ATTACK = (Order(usual_action("strikes")),)


class ScriptCaptain:
    def __init__(self, squadrons: Sequence[SquadronSetup]) -> None:
        self._squadrons = squadrons

    def __call__(self, view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
        board, scripts = view.board, {}
        first = len(board.squadrons) - len(self._squadrons) if view.side else 0
        for squadron in squadrons:
            given, target = self._squadrons[squadron - first], board.nearest_enemy(squadron)
            orders = cycled(
                given.orders or _ALWAYS_ATTACK,
                len(board.squadrons[squadron].revealed),
                board.script_length(squadron, target),
                board.stats[squadron].leadership,
            )
            scripts[squadron] = Script(target, orders, given.focus)
        return scripts


def cycled(cycle: Sequence[Order], played: int, length: int, leadership: int) -> tuple[Order, ...]:
    """The next `length` orders of a cycle. Where they ask for too many leadership dice, later ones get what is left."""
    orders = []
    for place in range(played, played + length):
        order = cycle[place % len(cycle)]
        if order.leadership > leadership:
            order = order._replace(leadership=leadership)
        leadership -= order.leadership
        orders.append(order)
    return tuple(orders)
