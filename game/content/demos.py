"""The stock demos: the stock scenarios that no person captains."""

from game.captains.names import HUMAN
from game.content.loading import stock_scenarios
from game.rules.scenario import Scenario


def stock_demos() -> dict[str, Scenario]:
    """Smallest first, so that a showing builds up to the armada."""
    demos = [
        (name, each) for name, each in stock_scenarios().items() if all(side.captain != HUMAN for side in each.sides)
    ]
    return dict(sorted(demos, key=lambda demo: demo[1].units))
