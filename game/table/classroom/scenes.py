"""How a step stands before anything is played: what a phone draws beside its question."""

from typing import NamedTuple

from game.dials.reading import reading
from game.dials.setting import Value
from game.lessons.measures import Case
from game.lessons.workings import Workings
from game.rules.looks import side_liveries
from game.table.messages import Json
from game.table.pictures import picture_name
from game.text import spaced


class Scene(NamedTuple):
    ships: Json
    readings: dict[str, Value]
    """Where each of its controls starts."""


def scene_of(workings: Workings) -> Scene:
    case = workings.case()
    return Scene(
        {"ships": [_ship(case, side) for side in (0, 1)], "band": spaced(case.board.band(*case.own)).title()},
        {control.dial: reading(case.scenario, control.dial) for control in workings.step.controls},
    )


def _ship(case: Case, side: int) -> Json:
    stats = case.stats(side)
    return {
        "side": side,
        "name": stats.design.name,
        "livery": side_liveries(case.scenario.sides)[side],
        "picture": f"pictures/{picture_name(case.scenario, stats, side)}",
    }
