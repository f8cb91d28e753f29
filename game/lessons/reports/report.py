"""A report: plain words and marks, which can be read without the lesson or its rules."""

from datetime import datetime
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from game import limits
from game.lessons.cards import Card
from game.lessons.experiments import Apparatus
from game.lessons.lesson import StepKind
from game.text import printable

_LONGEST, _MOST_OPTIONS = 4_000, 4
Count = Annotated[int, Field(ge=0, lt=2**53)]
StepNumber = Annotated[int, Field(ge=1, le=limits.STEPS)]
Words = Annotated[str, AfterValidator(lambda words: printable(" ".join(words[:_LONGEST].split())))]
"""On one line, and with no control character, whatever a file holds."""


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Learner(Data):
    id: Count
    name: Words
    """Theirs, or one such as "Student 7" if they gave none."""


class Response(Data):
    given: Words
    right: bool
    why: Words = ""
    option: Count | None = None


class Question(Data):
    """One vote on one step. A step that was put again has another, with a higher `vote`."""

    step: StepNumber
    """From 1, as is `vote`."""
    vote: Count = 1
    kind: StepKind
    idea: Words
    text: Words
    options: Annotated[tuple[Words, ...], Field(max_length=_MOST_OPTIONS)] = ()
    right: tuple[Count, ...] = ()
    """The places of the right options."""
    answer: Words
    """Of a challenge, one setting that meets it: empty only if the rules leave none."""
    responses: dict[int, Response]
    """By learner."""

    @classmethod
    def of(cls, place: int, vote: int, card: Card, answer: str, responses: dict[int, Response]) -> Self:
        options = tuple(each.words for each in card.options)
        return cls(
            step=place + 1,
            vote=vote,
            kind=card.kind,
            idea=card.idea,
            text=card.text,
            options=options,
            right=tuple(card.right),
            answer=answer,
            responses=responses,
        )


def response_to(card: Card, given: float) -> Response:
    """`given` is a typed number, or an option's place."""
    return Response(**card.marked(given)._asdict(), option=int(given) if card.options else None)


class Rolls(Data):
    """Of one experiment."""

    step: StepNumber
    what: Words
    looked_for: Words
    at_least: Count
    chance: Annotated[float, Field(ge=0, le=1)]
    values: dict[int, tuple[Count, ...]]
    """By learner."""

    @classmethod
    def of(cls, place: int, apparatus: Apparatus, values: dict[int, tuple[int, ...]]) -> Self:
        fields = {name: getattr(apparatus, name) for name in ("what", "looked_for", "at_least", "chance")}
        return cls(step=place + 1, values=values, **fields)


class Report(Data):
    title: Words
    rules: Words
    began: datetime
    steps: Count
    finished: bool
    alone: bool = False
    """Whether it is of one student at the window, and not of a class."""
    learners: Annotated[tuple[Learner, ...], Field(max_length=limits.PEOPLE)]
    questions: tuple[Question, ...]
    experiments: tuple[Rolls, ...] = ()
    unrevealed: tuple[StepNumber, ...] = ()
    """The steps whose answers the class has yet to be shown."""

    def as_revealed(self) -> Self:
        """What the class may see while the lesson goes on."""
        questions = tuple(each for each in self.questions if each.step not in self.unrevealed)
        experiments = tuple(each for each in self.experiments if each.step not in self.unrevealed)
        return self.model_copy(update={"questions": questions, "experiments": experiments})

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids = {each.id for each in self.learners}
        named = {learner for each in self.questions for learner in each.responses}
        named |= {learner for each in self.experiments for learner in each.values}
        if len(ids) < len(self.learners) or not named <= ids:
            raise ValueError("its answers are not those of its learners")
        if len({(each.step, each.vote) for each in self.questions}) < len(self.questions):
            raise ValueError("it holds one vote twice")
        for question in self.questions:
            offered = range(len(question.options)) or [None]
            if any(each.option not in offered for each in question.responses.values()):
                raise ValueError("an answer is not one of its question's options")
        return self
