"""Which pictures each step of a sheet gets. None is drawn twice running."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.dials.setting import parts_of
from game.lessons.printing import Html
from game.lessons.showing.asked import Asked
from game.lessons.showing.ships import compared_hulls, shown
from game.lessons.workings import Workings
from game.lessons.worksheet import crews, ships
from game.lessons.worksheet.maps import StepMap
from game.lessons.worksheet.ships import Gallery


class Pictures(NamedTuple):
    beside: list[Html]
    beneath: list[Html]
    has_plan: bool = False
    """Which is tall enough for the lines to write on to go beside it."""


def _is_plain(workings: Workings) -> bool:
    """A question with no figures may be about other ships altogether."""
    return workings.step.asks and not Asked.of(workings.step).measures


def _map_of(workings: Workings) -> StepMap | None:
    step, case, asked = workings.step, workings.case(), Asked.of(workings.step)
    wanted = (
        step.marks
        or (case.board.arena.zones and not _is_plain(workings))
        or (asked.is_of_range and not crews.pool(workings))
    )
    return StepMap(step, case, asked) if wanted else None


def _maps(steps: Sequence[Workings]) -> Iterator[StepMap | None]:
    """One that has only the bands is left to any other map of the lesson."""
    maps, last = [_map_of(each) for each in steps], None
    all_bare = all(each.is_bare for each in maps if each)
    for each in maps:
        if each and (all_bare or not each.is_bare) and (not last or each.adds_to(last)):
            last = each
        yield each if each is last else None


class _Illustrator:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._last: dict[object, object] = {}

    def _is_new(self, kind: object, subject: object) -> bool:
        new, self._last[kind] = self._last.get(kind) != subject, subject
        return new

    def pictures(self, workings: Workings, step_map: StepMap | None) -> Pictures:
        case, asked, gallery, first = workings.case(), Asked.of(workings.step), self._gallery, not self._last
        beside, beneath = list[Html](), list[Html]()
        if _is_plain(workings) and not first and not step_map:
            return Pictures(beside, beneath)
        hulls, cards = compared_hulls(asked), crews.orders(case, asked)
        sides = [side for side in (0, 1) if not hulls or parts_of(hulls)[0] != side]
        refitted = [
            each.id
            for side in sides
            for each in case.board.remaining(side)
            if self._is_new((side, case.board.stats[each.id].name), shown(case, asked, each.id).fit)
        ]
        if step_map:
            (beneath if step_map.is_strip else beside).append(step_map.drawn(gallery, refitted))
        elif set(refitted) & set(case.own) and (first or not cards):
            beside.append(ships.portraits(gallery, case, asked, sides, bool(workings.step.marks)))
        if hulls and self._is_new("hulls", line_up := ships.line_up(gallery, workings, asked, hulls)):
            beneath.append(line_up)
        dice = None if workings.step.marks else crews.pool(workings)
        for kind, picture in (("orders", cards), ("dice", dice), ("nerve", crews.nerve(case, asked))):
            if picture and self._is_new(kind, picture):
                beside.append(picture)
        return Pictures(beside, beneath, bool(step_map and not step_map.is_strip))


def pictures_of(steps: Sequence[Workings], gallery: Gallery) -> list[Pictures]:
    return [*map(_Illustrator(gallery).pictures, steps, _maps(steps))]
