"""Step 8: is the battle over?"""

from game.rules.battle import Outcome
from game.rules.table import Table


def outcome(table: Table) -> Outcome | None:
    remaining = [wing for wing in table.wings if wing.actors]
    if not remaining:
        return Outcome(None, "both_lost")
    if remaining[0].side == remaining[-1].side:
        return Outcome(remaining[0].side, "victory")
    if table.rules.volleys and not any(wing.force.weapon for wing in remaining):
        return Outcome(None, "unarmed")
    if table.board.turn + 1 >= table.board.turn_limit:
        return Outcome(None, "turn_limit")
    return None
