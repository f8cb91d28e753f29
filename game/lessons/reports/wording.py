"""The sentences that a report's screen, page and summary share."""

from collections.abc import Iterator
from textwrap import fill

from game.lessons.cards import HEADINGS
from game.lessons.reports.bars import Bar
from game.lessons.reports.findings import BANDS, UNDERSTOOD, Asked, Findings, Idea, Share, Trial
from game.lessons.reports.report import Report
from game.text import counted, listed, percent, rules_called

IMPOSSIBLE = "These rules made it impossible, so it counts for nobody."
MARKING = "Each mark is of a first answer. A question that was not answered counts neither way."
_COLUMNS, _MOST_LISTED = 100, 8


def when(report: Report) -> str:
    return f"{report.began.day} {report.began:%b %Y, %H:%M}"


def who(report: Report) -> str:
    return "Worked alone" if report.alone else counted(len(report.learners), "student")


def occasion(report: Report) -> str:
    return " · ".join(
        [when(report), who(report), rules_called(report.rules), *["not finished"] * (not report.finished)]
    )


def out_of(share: Share) -> str:
    return f"{share.some:,} of {share.of:,}"


def headline_parts(found: Findings) -> tuple[str, str]:
    if found.report.alone:
        return out_of(found.right), "right at the first try"
    return str(found.right), "of first answers were right"


def headline(found: Findings) -> str:
    if not found.right.of:
        return "There are no marks yet." if not found.report.finished else "There is nothing to mark."
    return " ".join(headline_parts(found)) + "."


def verdict(found: Findings) -> str:
    if found.missed:
        return f"{counted(len(found.missed), 'idea')} to revisit"
    return "No idea was missed" if found.ideas else ""


def what_is_missed(report: Report) -> str:
    return "A first answer was wrong." if report.alone else f"Fewer than {percent(UNDERSTOOD)} were right at first."


def band(place: int) -> str:
    """Of the spread of scores."""
    least, beyond = (100 * each // BANDS for each in (place, place + 1))
    return f"{least}–{beyond - (place + 1 < BANDS)}%"


def steps_of(idea: Idea) -> str:
    steps = sorted(each.step for each in idea.questions)
    return f"{'Steps' if steps[1:] else 'Step'} {listed(map(str, steps))}"


def place_of(asked: Asked) -> str:
    return f"Step {asked.step} · {HEADINGS[asked.kind]}"


def result(asked: Asked, alone: bool) -> str:
    if not asked.counts:
        return IMPOSSIBLE
    if not alone:
        return f"{out_of(asked.right)} right" + (f", then {asked.later.some:,} on voting again" if asked.later else "")
    if asked.right.some:
        return "Right at the first try"
    return "Right at a later try" if asked.later and asked.later.some else "Missed"


def mistake(asked: Asked, alone: bool) -> str:
    """Who gave the commonest wrong answer, and what it was."""
    if not (wrong := asked.mistake):
        return ""
    return f"The first answer was “{wrong.given}”." if alone else f"{wrong.first:,} answered “{wrong.given}”."


def mistake_and_why(asked: Asked, alone: bool) -> str:
    return f"{mistake(asked, alone)} {asked.mistake.why}".strip() if asked.mistake else ""


def about(bar: Bar) -> str:
    """All that it stands for, and the feedback if that is one answer."""
    if bar.answers[1:]:
        given = [f"{each.given} ({each.first})" for each in bar.answers]
        return ", ".join(given[:_MOST_LISTED]) + "…" * (len(given) > _MOST_LISTED)
    return " — ".join(filter(None, (bar.words, *(each.why for each in bar.answers))))


def tries(asked: Asked, bar: Bar) -> str:
    """When a student who worked alone gave this answer."""
    return "first try" if bar.first else "last try" * bool(asked.later and bar.last)


def said_by(asked: Asked, learner: int) -> str:
    if learner not in asked.first:
        return "No answer."
    said = dict.fromkeys((asked.first[learner], asked.last[learner]))
    marks = {True: " (right)", False: " (wrong)" * asked.counts}
    return ", and then ".join(f"“{each.given}”{marks[each.right]}" for each in said) + "."


def outcome(trial: Trial) -> str:
    rolls = trial.rolls
    return f"{rolls.looked_for.capitalize()} in {out_of(trial.hits)} rolls: {trial.hits}."


def against_chance(trial: Trial) -> str:
    least, most = trial.usual
    span = str(least) if str(least) == str(most) else f"{least} to {most}"
    usual = f"In 19 cases out of 20, this many rolls give {span}" + ", so this was rare" * (not trial.is_usual)
    return f"The exact chance is {percent(trial.rolls.chance)}. {usual}."


def _paragraphs(found: Findings) -> Iterator[tuple[int, str]]:
    """Each with its indent."""
    report, alone = found.report, found.report.alone
    yield from ((0, each) for each in (report.title, occasion(report), headline(found)))
    for heading, missed in (("To revisit", True), ("Understood", False)):
        for place, idea in enumerate(each for each in found.ideas if each.missed == missed):
            yield from () if place else ((0, ""), (0, heading))
            yield 2, f"{idea.right!s:>4}  {idea.name} ({steps_of(idea).lower()})"
    yield from ((0, ""), (0, "Questions")) if found.questions else ()
    for asked in found.questions:
        yield 2, f"Step {asked.step}: {asked.text}"
        answer = f". Answer: {asked.answer}" * asked.counts
        yield from ((4, each) for each in (result(asked, alone) + answer, mistake_and_why(asked, alone)) if each)
    yield from ((0, ""), (0, "Experiments")) if found.trials else ()
    for trial in found.trials:
        yield 2, f"Step {trial.rolls.step}: {trial.rolls.what}"
        yield 4, f"{outcome(trial)} {against_chance(trial)}"


def summary(found: Findings) -> str:
    """For a terminal. It names nobody."""
    return "\n".join(
        fill(words, _COLUMNS, initial_indent=" " * indent, subsequent_indent=" " * (indent and indent + 2))
        for indent, words in _paragraphs(found)
    )
