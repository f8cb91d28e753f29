"""How a step stands before anything is played: what a phone draws beside its question."""

from collections.abc import Iterable
from typing import NamedTuple

from game.dials.places import AWAY, is_place, spot_of
from game.dials.reading import reading
from game.dials.setting import ORDER, Value
from game.lessons.ballots import Ballot
from game.lessons.lesson import Dials, Step
from game.lessons.measures import Case
from game.lessons.showing.asked import PLACING, Asked, key_of
from game.lessons.showing.crews import told_dice
from game.lessons.showing.layout import Layout
from game.lessons.workings import Workings
from game.rules.lines import is_behind
from game.rules.looks import side_liveries
from game.rules.ranges import band_between
from game.rules.terms import Station
from game.table.messages import Json
from game.table.pictures import picture_name
from game.table.views.map import map_part
from game.text import spaced


class Scene(NamedTuple):
    shown: Json
    readings: dict[str, Value]
    """Where each of its controls starts."""


def scene_of(workings: Workings, played: Dials = ()) -> Scene:
    """Once a challenge's setting has been `played`, its ships are as that fits them, and where it puts them."""
    step, asked = workings.step, Asked.of(workings.step)
    case = workings.case(_fitting(played) if AWAY in dict(played).values() else played)
    band = case.board.band(*case.own)
    told, is_secret = told_dice(workings), asked.hides(0, *PLACING) and not played
    shown = {
        "ships": [_ship(case, each) for each in case.own],
        "band": "" if is_secret else spaced(band).title(),
        "nearer": 0 if is_secret else list(case.rules.bands).index(band),
        "farthest": is_secret or band == case.rules.farthest_band,
        "pool": told and {"dice": told[0], "what": told[1]},
        "chart": _chart(Layout(step, case, asked.answered() if played else asked), workings) if step.marks else None,
    }
    return Scene(shown, {control.dial: reading(case.scenario, control.dial) for control in step.controls})


def _fitting(setting: Dials) -> Dials:
    """Without its places and its orders, which leave a ship's looks as they were."""
    return tuple(each for each in setting if key_of(each[0]) not in (*PLACING, *ORDER))


def refits(step: Step) -> set[Dials]:
    """The ways in which a vote may change the looks of the step's ships."""
    return set(map(_fitting, Ballot.of(step.controls).settings().values())) if step.goals else set()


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


def _chart(layout: Layout, workings: Workings) -> Json:
    """The small map, with the step's named places, and without the figures that a question might ask for."""
    case, spots = layout.case, _spots(workings.case(), workings.step)
    chart = map_part(case.board)
    marks = (each for each in chart["marks"] if each["id"] in layout.shown)
    chart |= {
        "bands": [band | {"note": ""} for band in chart["bands"]],
        "marks": [mark | {"target": None, "range": None, "faces": _ahead(layout, mark["id"])} for mark in marks],
        "terrain": {kind: each | {"effects": []} for kind, each in chart["terrain"].items()},
        "objectives": [],
    }
    squadrons = [
        _ship(case, each.id) | {"station": each.station, "count": len(each.units), "left": len(each.units)}
        for each in case.board.squadrons
    ]
    squadrons[case.own[0]]["name"] = "You"
    named = [(squadrons[each]["name"], case.board.squadrons[each].station) for each in layout.shown]
    return {
        "map": chart,
        "squadrons": squadrons,
        "around": layout.centre,
        "you": case.own[0],
        "spots": spots,
        "rear_arc": layout.rear_arc(),
        "reaches": [{"successes": successes, "radius": radius} for successes, radius in layout.reaches().items()],
        "goal": None if layout.goal is None else (layout.goal.real, layout.goal.imag),
        "words": _in_words(layout, [*named, *((spot["name"], spot["at"]) for spot in spots)]),
    }


def _ahead(layout: Layout, squadron: int) -> tuple[float, float]:
    point = layout.stations[squadron] + layout.heading(squadron)
    return point.real, point.imag


def _in_words(layout: Layout, named: Iterable[tuple[str, Station]]) -> str:
    """For someone who cannot see the map."""
    rules, board = layout.case.rules, layout.case.board
    centre, ahead = board.squadrons[layout.centre].station, layout.heading(layout.centre) * bool(layout.rear_arc())
    places = (
        f"{name}: {spaced(band_between(rules, at, centre)).title()}"
        + ", in its rear arc" * is_behind(rules, at, centre, ahead)
        for name, at in named
        if at != centre
    )
    return ". ".join([f"A map of the range bands round {board.stats[layout.centre].name}", *places]) + "."


def _spots(case: Case, step: Step) -> list[Json]:
    """The named places on a challenge's ballot, or those of a question whose options each name one."""
    lines = zip(step.controls, Ballot.of(step.controls).lines, strict=True)
    spots: list[Json] = [
        {"line": number, "pick": pick, "option": None, "name": name, "at": spot_of(case.scenario, line.dial, value)}
        for number, (control, line) in enumerate(lines)
        if is_place(case.rules, line.dial) and control.named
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
