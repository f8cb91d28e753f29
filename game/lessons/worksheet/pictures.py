"""Which pictures each step of a sheet gets. None is drawn twice running."""

from typing import NamedTuple

from game.dials.setting import parts_of
from game.lessons.printing import Html
from game.lessons.workings import Workings
from game.lessons.worksheet import crews, ships
from game.lessons.worksheet.asked import PLACING, Asked
from game.lessons.worksheet.maps import strip
from game.lessons.worksheet.ships import Gallery
from game.rules.terms import Station

_OF_RANGE = frozenset({"orders", "range_dice", "range_edge", "late_range_dice"})


class Pictures(NamedTuple):
    beside: list[Html]
    beneath: list[Html]


def is_about_range(asked: Asked) -> bool:
    return asked.turns(*PLACING) or any(each in _OF_RANGE or each.startswith("ends_") for each in asked.measures)


class Illustrator:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._last: dict[str, object] = {}

    def _is_new(self, kind: str, subject: object) -> bool:
        new, self._last[kind] = self._last.get(kind) != subject, subject
        return new

    def pictures(self, workings: Workings) -> Pictures:
        step, case, asked, gallery = workings.step, workings.case(), Asked.of(workings.step), self._gallery
        beside, beneath = list[Html](), list[Html]()
        plain = step.asks and not asked.measures  # its words may be about other ships altogether
        if plain and self._last:
            return Pictures(beside, beneath)
        hulls = ships.compared_hulls(asked)
        sides = [side for side in (0, 1) if not hulls or parts_of(hulls)[0] != side]
        new = [self._is_new(f"ship {side}", ships.shown(case, asked, case.own[side]).fit) for side in sides]
        dice, where = (
            crews.pool(workings),
            None if asked.hides(1, *PLACING) else case.board.squadrons[case.own[1]].station,
        )
        marked = bool(step.goals) and asked.turns(*PLACING)
        if is_about_range(asked) and not dice and (marked or self._is_new_strip(where)):
            beneath.append(strip(gallery, case, asked))
        elif any(new):
            beside.append(ships.portraits(gallery, case, asked, sides))
        if hulls and self._is_new("hulls", line_up := ships.line_up(gallery, workings, asked, hulls)):
            beneath.append(line_up)
        for kind, picture in (
            ("orders", crews.orders(case, asked)),
            ("dice", dice),
            ("nerve", crews.nerve(case, asked)),
        ):
            if picture and self._is_new(kind, picture):
                beside.append(picture)
        return Pictures(beside, beneath)

    def _is_new_strip(self, enemy: Station | None) -> bool:
        """One with no enemy on it adds nothing to any other."""
        return self._is_new("strip", enemy or self._last.get("strip", "empty"))
