"""Players that need no window. `careless` is a floor, and `steady` the yardstick that the campaign is tuned to."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.campaign import choices as can
from game.campaign.captain import standing_veteran
from game.campaign.lots import Lots
from game.campaign.play import choose, fought, open_choices
from game.campaign.run import Run
from game.campaign.scenarios import battle_seed, scenario_of
from game.campaign.stages import Ended, InBattle
from game.campaign.steady import steady_choice
from game.captains.captain import Captain
from game.captains.script import ScriptCaptain
from game.host.match import Match
from game.rules.scenario import Side
from game.rules.turn import Turn


class Bot(NamedTuple):
    choice: Callable[[Run, list[can.Choice]], can.Choice]
    captain: Callable[[Side], Captain]


def _careless_choice(run: Run, choices: list[can.Choice]) -> can.Choice:
    free = [each for each in choices if not isinstance(each, can.Purchase | can.Sale)]
    return Lots(run.seed, "careless", len(run.log)).pick(free or choices)


BOTS = {
    "steady": Bot(steady_choice, lambda _: standing_veteran),
    "careless": Bot(_careless_choice, lambda side: ScriptCaptain(side.squadrons)),
}


def battle_by(bot: Bot, run: Run) -> list[Turn]:
    assert isinstance(run.stage, InBattle)
    scenario = scenario_of(run, run.stage.fight)
    return list(Match(scenario, battle_seed(run), stand_ins=(bot.captain(scenario.sides[0]), None)).play("totals"))


def playing(bot: Bot, run: Run) -> Iterator[Run]:
    """The run after each choice and each battle, to its end."""
    while not isinstance(run.stage, Ended):
        if isinstance(run.stage, InBattle):
            run = fought(run, battle_by(bot, run)).run
        else:
            run = choose(run, bot.choice(run, open_choices(run))).run
        yield run


def played(bot: Bot, run: Run) -> Run:
    return [run, *playing(bot, run)][-1]
