"""A challenge: its goals and choices for the sheet, and the settings that meet it for the key."""

from collections.abc import Sequence
from itertools import groupby

from game.lessons.ballots import Ballot, Line, name_of
from game.lessons.cards import Card
from game.lessons.lesson import Control, Dials
from game.lessons.printing import Content, Html, tag
from game.lessons.showing.asked import from_trials
from game.lessons.workings import Workings
from game.lessons.worksheet.parts import table
from game.lessons.worksheet.words import TRIAL_MARK
from game.text import counted

MOST_RINGED, MOST_ROWS = 16, 6
IMPOSSIBLE = "Under these rules no choice meets this challenge. Ask which comes nearest, and why."


def _is_ringed(line: Line) -> bool:
    return len(line.names) <= MOST_RINGED or isinstance(line.values[0], str)


def _choices(line: Line) -> Html:
    if _is_ringed(line):
        return tag("dd.ringed", (tag("span", name) for name in line.names))
    return tag("dd", tag("span.blank"), tag("span.muted", f" from {line.names[0]} to {line.names[-1]}"))


def how_to_answer(ballot: Ballot) -> str:
    verb = "Ring" if all(map(_is_ringed, ballot.lines)) else "Ring or write"
    return f"{verb} one choice" + " in each row" * (len(ballot.lines) > 1)


def task(card: Card) -> Html:
    lines = card.ballot.lines if card.ballot else ()
    return tag(
        "dl.task",
        ([tag("dt", "Goal"), tag("dd", tag("b", name), f": {target}")] for name, target in card.goals),
        ([tag("dt", line.label), _choices(line)] for line in lines),
    )


def _span(control: Control, run: Sequence[Dials]) -> str:
    """Of the last control, over some settings that differ in nothing else."""
    places = [control.values.index(each[-1][1]) for each in run]
    names = [name_of(control, each[-1][1]) for each in run]
    unbroken = places == [*range(places[0], places[-1] + 1)] and isinstance(run[0][-1][1], int)
    return f"{names[0]} to {names[-1]}" if unbroken and len(run) > 2 else ", ".join(names)


def on_the_sheet(card: Card, solutions: Sequence[Dials]) -> list[Dials]:
    """Those that a student can ring. If there are none, all of them."""
    return [each for each in solutions if card.ballot and card.ballot.picks(each) is not None] or list(solutions)


def solved(workings: Workings, card: Card, solutions: Sequence[Dials]) -> Html:
    if not solutions:
        return tag("p.answer", tag("b", "Out of reach. "), IMPOSSIBLE)
    step = workings.step

    def cells(moved: Dials) -> tuple[Dials, list[str]]:
        return moved[:-1], [str(workings.amount(goal.figure, moved)) for goal in step.goals]

    rows: list[list[Content]] = []
    left = len(listed := on_the_sheet(card, solutions))
    for (others, reached), same in groupby(listed, cells):
        if len(rows) == MOST_ROWS:
            break
        run = list(same)
        names = [name_of(control, value) for control, (_, value) in zip(step.controls, others, strict=False)]
        rows.append([*names, _span(step.controls[-1], run), *reached])
        left -= len(run)
    goals = [
        [name, TRIAL_MARK * from_trials([goal.figure]), tag("small", target)]
        for goal, (name, target) in zip(step.goals, card.goals, strict=True)
    ]
    more = left > 0 and tag("p.muted", f"And {counted(left, 'more choice')}, which the lesson can check on screen.")
    return tag("div.solutions", table("", [*(each.label for each in step.controls), *goals], rows), more)
