"""How a battle's squadrons look. It is worked out once a battle."""

from functools import cached_property

from game.motion.formation import handling, spacing_for
from game.rules.battle import Board
from game.rules.looks import hull_look
from game.rules.scenario import Scenario
from game.ui.art.assembly import prepare
from game.ui.art.models import colours_of, model_of
from game.ui.stage.open_order import OpenOrder


class Cast:
    def __init__(self, scenario: Scenario, opening: Board) -> None:
        self.scenario, self.colours = scenario, colours_of(scenario.sides)
        self.sizes = [hull_look(opening.rules, stats.design.size) for stats in opening.stats]
        """By squadron, as are the models: the stock hull that it is as large as."""
        self.models = [
            model_of(opening.rules, stats.design, stats.faction, self.colours[each.side])
            for each, stats in zip(opening.squadrons, opening.stats, strict=True)
        ]
        self._opening = opening
        prepare(self.models)

    @cached_property
    def open_order(self) -> OpenOrder:
        scales = spacing_for(self._opening).scales
        flown = [handling(stats).length * scale for stats, scale in zip(self._opening.stats, scales, strict=True)]
        return OpenOrder(self._opening, self.sizes, flown)
