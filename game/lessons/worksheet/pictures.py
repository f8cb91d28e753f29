"""Which pictures each step of a sheet gets. None is drawn twice running."""

from typing import NamedTuple

from game.dials.setting import parts_of
from game.lessons.printing import Html
from game.lessons.workings import Workings
from game.lessons.worksheet import crews, ships
from game.lessons.worksheet.asked import PLACING, Asked
from game.lessons.worksheet.maps import StepMap
from game.lessons.worksheet.ships import Gallery

_OF_RANGE = frozenset({"orders", "range_dice", "range_edge", "late_range_dice"})


class Pictures(NamedTuple):
    beside: list[Html]
    beneath: list[Html]
    has_plan: bool = False
    """Which is tall enough for the lines to write on to go beside it."""


def is_about_range(asked: Asked) -> bool:
    return asked.turns(*PLACING) or any(each in _OF_RANGE or each.startswith("ends_") for each in asked.measures)


class Illustrator:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._last: dict[str, object] = {}
        self._map: StepMap | None = None

    def _is_new(self, kind: str, subject: object) -> bool:
        new, self._last[kind] = self._last.get(kind) != subject, subject
        return new

    def pictures(self, workings: Workings) -> Pictures:
        step, case, asked, gallery = workings.step, workings.case(), Asked.of(workings.step), self._gallery
        beside, beneath = list[Html](), list[Html]()
        plain = step.asks and not asked.measures  # its words may be about other ships altogether
        first = not self._last
        if plain and not first:
            return Pictures(beside, beneath)
        hulls = ships.compared_hulls(asked)
        sides = [side for side in (0, 1) if not hulls or parts_of(hulls)[0] != side]
        fits = {each.id: ships.shown(case, asked, each.id).fit for side in sides for each in case.board.remaining(side)}
        new = [
            each
            for each, fit in fits.items()
            if self._is_new(f"ship {case.board.stats[each].name} {case.board.squadrons[each].side}", fit)
        ]
        dice, chart = None if step.marks else crews.pool(workings), StepMap(step, case, asked)
        placed = bool(step.marks or case.board.arena.zones) or (is_about_range(asked) and not dice)
        mapped = placed and (not self._map or chart.adds_to(self._map))
        cards = crews.orders(case, asked)
        if mapped:
            self._map = chart
            (beneath if chart.is_strip else beside).append(chart.drawn(gallery, new))
        elif set(new) & set(case.own) and (first or not cards):
            beside.append(ships.portraits(gallery, case, asked, sides))
        if hulls and self._is_new("hulls", line_up := ships.line_up(gallery, workings, asked, hulls)):
            beneath.append(line_up)
        others = {"orders": cards, "dice": dice, "nerve": crews.nerve(case, asked)}
        for kind, picture in others.items():
            if picture and self._is_new(kind, picture):
                beside.append(picture)
        return Pictures(beside, beneath, mapped and not chart.is_strip)
