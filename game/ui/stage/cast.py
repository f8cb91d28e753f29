"""How a battle's squadrons look. It is worked out once a battle."""

from game.rules.battle import Board
from game.rules.looks import hull_look
from game.rules.scenario import Scenario
from game.ui.art.models import colours_of, model_of


class Cast:
    def __init__(self, scenario: Scenario, opening: Board) -> None:
        self.scenario, self.colours = scenario, colours_of(scenario.sides)
        self.sizes = [hull_look(opening.rules, stats.design.size) for stats in opening.stats]
        """By squadron, as are the models: the stock hull that it is as large as."""
        self.models = [
            model_of(opening.rules, stats.design, stats.faction, self.colours[each.side])
            for each, stats in zip(opening.squadrons, opening.stats, strict=True)
        ]
