"""Judging a challenge as soon as it can be judged: the learner's own setting first, and then the others."""

from collections.abc import Iterator
from typing import NamedTuple

from game.lessons.lesson import Dials
from game.lessons.workings import Verdict, Workings, merged


class Ruling(NamedTuple):
    """What is known so far."""

    verdicts: list[Verdict] | None = None
    solutions: list[Dials] | None = None
    """Empty if the rules leave none. A challenge with no `best` goal is searched only as far as its first."""
    tried: int = 0


def _extremes(workings: Workings, moved: Dials) -> Iterator[Dials]:
    """With each control in turn at its ends. If any setting does better, one of these usually does."""
    for control in workings.step.controls:
        for value in (control.values[-1], control.values[0]):
            yield merged(moved, ((control.dial, value),))


def rulings(workings: Workings, checked: Dials | None, solutions: list[Dials] | None = None) -> Iterator[Ruling]:
    """On the `checked` setting, if there is one. Known `solutions` spare it the search."""
    ranked = any(goal.best for goal in workings.step.goals)

    def verdicts(rivals: list[Dials], complete: bool) -> list[Verdict] | None:
        if checked is None:
            return None
        judged = workings.judged(checked, rivals)
        unbeaten = any(goal.best and each.met for goal, each in zip(workings.step.goals, judged, strict=True))
        return judged if complete or not unbeaten else None

    found = verdicts(solutions or [], solutions is not None)
    if checked is not None and found and solutions is None and all(each.met for each in found):
        solutions = [checked]
    yield Ruling(found, solutions)
    if solutions is not None:
        return
    for rival in _extremes(workings, checked) if checked is not None and not found else ():
        found = verdicts([rival], False) if workings.keeps_limits(rival) else None
        yield Ruling(found)
        if found:
            break
    rivals: list[Dials] = []
    for tried, rivals in enumerate(workings.survey(), 1):
        if rivals and not ranked:
            break
        found = found or verdicts(rivals, False)
        yield Ruling(found, None, tried)
    yield Ruling(found or verdicts(rivals, True), rivals)
