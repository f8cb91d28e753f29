"""What a report shows. Every figure on its screen, on its page and in its markbook is worked out here.

A learner is marked on their first answer to each step, in whichever vote they gave it. A step that they did not
answer counts neither for them nor against them.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from game.lessons.lesson import StepKind
from game.lessons.reports.report import Learner, Question, Report, Response, Rolls
from game.text import percent

UNDERSTOOD = 0.7
"""A class has missed an idea if less than this share of its first answers were right."""
RARELY = 0.025
"""At most this share of experiments come out below their `usual` range, and as many above it."""
BANDS = 5
_DEVIATIONS = 8


class Share(NamedTuple):
    some: int
    of: int

    @property
    def value(self) -> float:
        return self.some / (self.of or 1)

    def __str__(self) -> str:
        return percent(self.value) if self.of else "–"


def _right_among(responses: Iterable[Response]) -> Share:
    marks = [each.right for each in responses]
    return Share(sum(marks), len(marks))


def _total(shares: Sequence[Share]) -> Share:
    return Share(sum(each.some for each in shares), sum(each.of for each in shares))


class Answer(NamedTuple):
    """One thing that could be said to a question, and how many said it."""

    given: str
    option: int | None
    right: bool
    why: str
    first: int
    last: int


class Asked(NamedTuple):
    """A step's question, over all its votes."""

    step: int
    kind: StepKind
    idea: str
    text: str
    answer: str
    counts: bool
    """Not if it is a challenge that the rules made impossible."""
    first: dict[int, Response]
    last: dict[int, Response]
    """Both are by learner, and of the same learners: one who voted once has that vote in each."""
    answers: tuple[Answer, ...]
    """Every option in order, or else whatever was given, the commonest first."""
    right: Share
    later: Share | None
    """Of the last answers, if it was put again."""
    missed: bool

    @property
    def mistake(self) -> Answer | None:
        """The commonest wrong first answer."""
        wrong = (each for each in self.answers if self.counts and each.first and not each.right)
        return max(wrong, key=lambda each: each.first, default=None)


class Idea(NamedTuple):
    name: str
    """Or the question's words, if its step names no idea."""
    questions: tuple[Asked, ...]
    """The worst first."""
    right: Share
    missed: bool


class Score(NamedTuple):
    learner: Learner
    right: Share


class Trial(NamedTuple):
    """How an experiment came out."""

    rolls: Rolls
    hits: Share
    by_learner: dict[int, Share]
    usual: tuple[Share, Share]
    """The least and the most that chance usually gives in so many rolls."""

    @property
    def is_usual(self) -> bool:
        return self.usual[0].some <= self.hits.some <= self.usual[1].some


class Findings(NamedTuple):
    report: Report
    questions: tuple[Asked, ...]
    ideas: tuple[Idea, ...]
    """The worst first."""
    scores: tuple[Score, ...]
    """In the report's order of learners."""
    trials: tuple[Trial, ...]
    right: Share
    """Of all the first answers that count."""

    @property
    def missed(self) -> list[Idea]:
        return [each for each in self.ideas if each.missed]

    @property
    def spread(self) -> tuple[int, ...]:
        """How many scores are in each of `BANDS` equal bands, from the lowest. The last band holds full marks too."""
        bands = Counter(min(BANDS - 1, right.some * BANDS // right.of) for _, right in self.scores if right.of)
        return tuple(bands[band] for band in range(BANDS))


def _answers(question: Question, first: Sequence[Response], last: Sequence[Response]) -> tuple[Answer, ...]:
    def key(response: Response) -> int | str:
        return response.given if response.option is None else response.option

    firsts, lasts = Counter(map(key, first)), Counter(map(key, last))
    said = {key(each): each for each in (*last, *first)}
    offered: dict[int | str, Response] = {
        place: said.get(place) or Response(given=words, right=place in question.right, option=place)
        for place, words in enumerate(question.options)
    }
    others = sorted(said.keys() - offered.keys(), key=lambda each: (-firsts[each], -lasts[each], str(each)))
    return tuple(
        Answer(response.given, response.option, response.right, response.why, firsts[each], lasts[each])
        for each, response in (offered | {each: said[each] for each in others}).items()
    )


def _asked(votes: Sequence[Question], enough: float) -> Asked:
    question = votes[-1]
    first = {learner: response for vote in reversed(votes) for learner, response in vote.responses.items()}
    last = {learner: response for vote in votes for learner, response in vote.responses.items()}
    counts = question.kind != "challenge" or bool(question.answer) or any(each.right for each in last.values())
    right = _right_among(first.values() if counts else ())
    return Asked(
        question.step,
        question.kind,
        question.idea,
        question.text,
        question.answer,
        counts,
        first,
        last,
        _answers(question, list(first.values()), list(last.values())),
        right,
        _right_among(last.values()) if counts and votes[1:] else None,
        counts and right.value < enough,
    )


def _ideas(questions: Sequence[Asked], enough: float) -> tuple[Idea, ...]:
    groups: dict[int | str, list[Asked]] = {}
    for each in questions:
        if each.right.of:
            groups.setdefault(each.idea.casefold() or each.step, []).append(each)
    ideas = []
    for group in groups.values():
        right, worst_first = _total([each.right for each in group]), sorted(group, key=lambda each: each.right.value)
        ideas.append(Idea(group[0].idea or group[0].text, tuple(worst_first), right, right.value < enough))
    return tuple(sorted(ideas, key=lambda each: (each.right.value, -each.right.of)))


def _usual(rolls: int, chance: float) -> tuple[Share, Share]:
    """From the exact binomial chances."""
    middle = round(rolls * chance)
    if not 0 < chance < 1:
        return Share(middle, rolls), Share(middle, rolls)
    reach = _DEVIATIONS * math.ceil(math.sqrt(rolls * chance * (1 - chance)))
    hits = range(max(0, middle - reach), min(rolls, middle + reach) + 1)

    def chance_of(count: int) -> float:
        ways = math.lgamma(rolls + 1) - math.lgamma(count + 1) - math.lgamma(rolls - count + 1)
        return math.exp(ways + count * math.log(chance) + (rolls - count) * math.log1p(-chance))

    up_to = list(zip(hits, accumulate(map(chance_of, hits)), strict=True))
    least, most = (next(count for count, total in up_to if total > edge) for edge in (RARELY, 1 - RARELY))
    return Share(least, rolls), Share(most, rolls)


def _trial(rolls: Rolls) -> Trial:
    by_learner = {
        learner: Share(sum(each >= rolls.at_least for each in values), len(values))
        for learner, values in rolls.values.items()
    }
    hits = _total(list(by_learner.values()))
    return Trial(rolls, hits, by_learner, _usual(hits.of, rolls.chance))


def findings_of(report: Report) -> Findings:
    enough = 1 if report.alone else UNDERSTOOD
    votes = sorted((each for each in report.questions if each.responses), key=lambda each: (each.step, each.vote))
    questions = tuple(_asked(list(group), enough) for _, group in groupby(votes, key=lambda each: each.step))
    marked = [each.first for each in questions if each.counts]
    scores = tuple(
        Score(learner, _right_among(each[learner.id] for each in marked if learner.id in each))
        for learner in report.learners
    )
    return Findings(
        report,
        questions,
        _ideas(questions, enough),
        scores,
        tuple(_trial(each) for each in report.experiments if any(each.values.values())),
        _total([each.right for each in questions]),
    )
