"""How a step stands before anything is played: what a phone draws beside its question."""

from typing import NamedTuple

from game.dials.places import is_place, spot_of
from game.dials.reading import reading
from game.dials.setting import Value
from game.lessons.ballots import Ballot
from game.lessons.lesson import Step
from game.lessons.measures import Case
from game.lessons.workings import Workings
from game.rules.looks import side_liveries
from game.table.messages import Json
from game.table.pictures import picture_name
from game.table.views.map import map_part
from game.text import spaced


class Scene(NamedTuple):
    shown: Json
    readings: dict[str, Value]
    """Where each of its controls starts."""


def scene_of(workings: Workings) -> Scene:
    case, step = workings.case(), workings.step
    band = case.board.band(*case.own)
    shown = {
        "ships": [_ship(case, each) for each in case.own],
        "band": spaced(band).title(),
        "nearer": list(case.rules.bands).index(band),
        "farthest": band == case.rules.farthest_band,
        "chart": _chart(case, step) if step.marks else None,
    }
    return Scene(shown, {control.dial: reading(case.scenario, control.dial) for control in step.controls})


def pictured(case: Case, step: Step) -> list[int]:
    """The squadrons that the step's scene shows."""
    return [each.id for each in case.board.squadrons] if step.marks else case.own


def _ship(case: Case, squadron: int) -> Json:
    side, stats = case.board.squadrons[squadron].side, case.board.stats[squadron]
    return {
        "side": side,
        "name": stats.design.name,
        "livery": side_liveries(case.scenario.sides)[side],
        "picture": f"pictures/{picture_name(case.scenario, stats, side)}",
    }


def _chart(case: Case, step: Step) -> Json:
    """The small map, with the step's named places, and without the figures that a question might ask for."""
    board, chart = case.board, map_part(case.board)
    chart |= {
        "bands": [band | {"note": ""} for band in chart["bands"]],
        "marks": [mark | {"target": None, "range": None} for mark in chart["marks"]],
        "terrain": {kind: each | {"effects": []} for kind, each in chart["terrain"].items()},
        "objectives": [],
    }
    squadrons = [
        _ship(case, each.id) | {"station": each.station, "count": len(each.units), "left": len(each.units)}
        for each in board.squadrons
    ]
    return {"map": chart, "squadrons": squadrons, "around": case.own[1], "spots": _spots(case, step)}


def _spots(case: Case, step: Step) -> list[Json]:
    """The named places on a challenge's ballot, or those of a question whose options each name one."""
    lines = zip(step.controls, Ballot.of(step.controls).lines, strict=True)
    spots: list[Json] = [
        {"line": number, "pick": pick, "option": None, "name": name, "at": spot_of(case.scenario, line.dial, value)}
        for number, (control, line) in enumerate(lines)
        if is_place(line.dial) and control.named
        for pick, (name, value) in enumerate(zip(line.names, line.values, strict=True))
    ]
    if step.goals:
        return spots
    options = []
    for place, option in enumerate(step.options):
        words = " " + "".join(part for part in option.say if isinstance(part, str)).casefold()
        if not (named := [spot for spot in spots if words.endswith(f" {spot['name'].casefold()}")]):
            return []
        options.append(max(named, key=lambda spot: len(spot["name"])) | {"option": place})
    return options
