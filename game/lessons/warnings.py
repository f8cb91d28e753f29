"""What is probably a slip in a lesson that can still be given. Unless it is asked to, it plays no battle."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from random import Random
from time import thread_time

from game.content.document import Node
from game.content.faults import Fault, Flaw, quoted
from game.errors import UserError
from game.lessons.answer_key import LETTERS, as_read
from game.lessons.ballots import Ballot
from game.lessons.cards import target_of
from game.lessons.figures import is_number
from game.lessons.lesson import Dials, Figure, Lesson, Option, Ratio, Step, Term, Words
from game.lessons.measures import is_sampled
from game.lessons.workings import MOST_TRIED, Workings, check_together
from game.text import listed

_DECIMALS = 9
_EASE = "ease a goal, or give other 'values'"
_IMPOSSIBLE = f"no setting of the controls meets these; {_EASE}"
MOST_PLAYED = 12
"""Settings whose trials are played for one challenge."""
PATIENCE = 15
"""Seconds of work on all of a lesson's exact challenges. Only those of giants come near it."""
SLOW = 100
"""Settings, with trials for each, that take minutes."""


def lesson_warnings(lesson: Lesson, root: Node, trials: bool = False) -> list[Fault]:
    """`root` is the document that it was built from. With `trials` it may take seconds for a challenge."""
    found = [
        root.fault(("steps", later), f"is the same as step {first + 1}; remove one")
        for first, later in _twins(lesson.steps)
    ]
    each_challenge = MOST_TRIED // max(1, sum(bool(step.goals) for step in lesson.steps))
    for place, step in enumerate(lesson.steps):
        workings, node = Workings(lesson.scenario, step), root.at(("steps", place))
        challenge = _challenge(workings, each_challenge) if _has_exact_goals(step) else _by_trials(workings, trials)
        for check in (_options(workings, node), _mistakes(workings), _repeats(step), _clashes(workings), challenge):
            try:
                found += [node.fault(field, problem, ("steps", place)) for field, problem in check]
            except UserError as error:
                found.append(node.fault((), f"cannot be worked out: {error}", ("steps", place)))
    return sorted(dict.fromkeys(found), key=lambda each: each.line or 0)


def _twins(things: Iterable[Hashable]) -> Iterator[tuple[int, int]]:
    """The place of each that is the same as an earlier one, after that one's place."""
    seen: dict[Hashable, int] = {}
    for place, thing in enumerate(things):
        if (first := seen.setdefault(thing, place)) != place:
            yield first, place


def _is_exact(*figures: Figure | str | None) -> bool:
    terms = [term for figure in figures for term in (figure if isinstance(figure, Ratio) else (figure,))]
    return not any(isinstance(term, Term) and is_sampled(term.name) for term in terms)


def _reading(workings: Workings, words: Words) -> Hashable:
    return as_read(workings.said(words)) if _is_exact(*words) else words


def _worth(workings: Workings, figure: Figure) -> Hashable:
    return round(workings.amount(figure).number, _DECIMALS) if _is_exact(figure) else figure


def _options(workings: Workings, node: Node) -> Iterator[Flaw]:
    step, options = workings.step, workings.step.options
    alike = list(_twins(_reading(workings, each.say) for each in options))
    for first, later in alike:
        words = f", {quoted(workings.said(options[first].say))}" if _is_exact(*options[first].say) else ""
        yield ("options", later), f"reads the same as option {LETTERS[first]}{words}, so no student can tell them apart"
    for place, option in enumerate(options):
        if option.marked and option.why:
            problem = "is never shown, as this option is right; put its words in the step's 'reveal'"
            yield ("options", place, "why"), problem
    marked = any(each.marked for each in options)
    known = options and (marked or _is_exact(step.right, *(each.value for each in options)))
    right = workings.right_options() if known else []
    if right and len(right) == len(options):
        yield ("options",), "are all right, so nobody can be wrong"
    elif options and not marked:
        equal = list(_twins(_worth(workings, each.value) for each in options))
        for first, later in (pair for pair in equal if pair not in alike):
            if first in right or (_is_a_number(options[first]) and _is_a_number(options[later])):
                both = ", so both are right" * (first in right)
                yield ("options", later), f"has the same value as option {LETTERS[first]}{both}"
        if len(right) > 1 and (right[0], right[1]) not in equal:
            yield ("right",), f"is equally near to options {listed([LETTERS[each] for each in right])}"
        yield from _unmeant(workings, node, right)


def _is_a_number(option: Option) -> bool:
    """Two different things may well be equally wrong, but two numbers should differ."""
    return option.value in option.say or any(isinstance(part, str) and is_number(part) for part in option.say)


def _unmeant(workings: Workings, node: Node, right: list[int]) -> Iterator[Flaw]:
    """Among options that are bare numbers, a right answer that the author may not have meant."""
    step = workings.step
    if not all(isinstance(each.value, float) and _is_a_number(each) for each in step.options):
        return
    if len(right) == 1 and isinstance(step.right, Term | Ratio):
        answer = workings.amount(step.right)
        best, second, *_ = sorted(abs(workings.amount(each.value).number - answer.number) for each in step.options)
        if best > second / 2:
            yield ("right",), f"comes to {answer}, and no option is near that; {LETTERS[right[0]]} counts as right"
    if not node.child("right"):
        yield ("options",), "has no right one named, so the largest counts; add 'right: B', say, or 'right: most'"
    for place, letter in enumerate(LETTERS[: len(step.options)], 1):
        if step.right == place and all(each.value != place for each in step.options):
            yield ("right",), f"means the option nearest to {place}; for the option in that place, write {letter}"


def _mistakes(workings: Workings) -> Iterator[Flaw]:
    if not (number := workings.step.number):
        return
    for first, later in _twins(_worth(workings, each.value) for each in number.mistakes):
        yield ("mistakes", later), f"has the same value as mistake {first + 1}, so only one is ever explained"
    if _is_exact(number.answer):
        target = target_of(workings, number._replace(mistakes=()))
        for place, mistake in enumerate(number.mistakes):
            if _is_exact(mistake.value) and (mark := target.marked(workings.amount(mistake.value).number)).right:
                problem = f"is near enough to the answer, {target.words}, to be marked right; make 'within' smaller"
                yield ("mistakes", place), problem if target.within else f"is the answer itself, {mark.given}"


def _repeats(step: Step) -> Iterator[Flaw]:
    labels = (as_read(each.label) for each in step.controls)
    twin_dials = list(_twins(each.dial for each in step.controls))
    for first, later in twin_dials:
        yield ("controls", later), f"moves the same dial as control {first + 1}; remove one"
    for first, later in (pair for pair in _twins(labels) if pair not in twin_dials):
        yield ("controls", later), f"reads the same as control {first + 1}; give it a 'label' of its own"
    for place, control in enumerate(step.controls):
        if len(control.values) == 1:
            yield ("controls", place), "has only one value, so it cannot be moved"
    twin_goals = list(_twins(each._replace(say=()) for each in step.goals))
    for first, later in twin_goals:
        yield ("goals", later), f"asks the same as goal {first + 1}; remove one"
    names = (tuple(as_read(part) if isinstance(part, str) else part for part in each.say) for each in step.goals)
    for first, later in (pair for pair in _twins(names) if pair not in twin_goals):
        yield ("goals", later), f"reads the same as goal {first + 1}; give it a 'say' of its own"
    for _, later in _twins(step.panels):
        yield ("show", later), "is the same panel as the one before; remove one"


def _clashes(workings: Workings) -> Iterator[Flaw]:
    """In a challenge they are faults."""
    try:
        check_together(workings.scenario, workings.step.dials, () if workings.step.goals else workings.step.controls)
    except UserError as error:
        yield ("controls",), f"cannot all be moved to their ends: {error}"


def _has_exact_goals(step: Step) -> bool:
    return _is_exact(*(part for goal in step.goals for part in (goal.figure, goal.at_least, goal.at_most)))


def _by_trials(workings: Workings, play: bool) -> Iterator[Flaw]:
    """Each control's ends are tried first, as a goal that can be met usually is there."""
    controls, settings = workings.step.controls, list(workings.settings())
    if len(settings) > SLOW:
        slow = "and each is played many times, so a class or a worksheet waits minutes; give fewer 'values'"
        yield ("controls",), f"have {len(settings):,} settings between them, {slow}"
    ends = {(each.dial, value) for each in controls for value in (each.values[0], each.values[-1])}
    tried = sorted(settings, key=lambda moved: len(set(moved) - ends))[:MOST_PLAYED]
    if play and not any(map(workings.keeps_limits, tried)):
        perhaps = f"none of the {len(tried)} settings that were tried, of {len(settings):,}, meets these; {_EASE}"
        yield ("goals",), _IMPOSSIBLE if len(tried) == len(settings) else perhaps


def _challenge(workings: Workings, most_tried: int) -> Iterator[Flaw]:
    """It says nothing of a challenge that it cannot settle within so many settings."""
    goals = workings.step.goals
    if not goals:
        return

    give_up = thread_time() + PATIENCE * most_tried / MOST_TRIED

    def meets(moved: Dials, *rivals: Dials) -> bool:
        if thread_time() > give_up:
            raise UserError("its settings take too long to try; give its controls fewer 'values'")
        return all(verdict.met for verdict in workings.judged(moved, rivals))

    settings = list(workings.settings())
    Random(0).shuffle(settings)  # what settles it is often at the far end of a control
    possible = (moved for moved in islice(settings, most_tried) if meets(moved))
    if not meets(()):
        if next(possible, None) is None and len(settings) <= most_tried:
            yield ("goals",), _IMPOSSIBLE
        elif len(votes := Ballot.of(workings.step.controls).settings()) <= most_tried and not any(
            map(meets, votes.values())
        ):
            yield ("goals",), "are met only between the bands' own distances, among which a class votes; give 'values'"
        return
    if any(goal.best for goal in goals) and (
        any(not meets((), moved) and meets(moved, ()) for moved in possible)
        or len(settings) > most_tried
        or not meets((), *(list(workings.search())[-1] or ()))
    ):
        return
    yield ("goals",), "are met before any control is moved; start the step elsewhere with 'set', or ask for more"
