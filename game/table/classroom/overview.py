"""What the whole room may see, as one immutable value. The projector draws it, and states are cut from it."""

from collections import Counter
from typing import NamedTuple

from game.lessons.ballots import Picks, standings
from game.lessons.cards import Card
from game.lessons.experiments import Pile
from game.lessons.lesson import Dials
from game.lessons.workings import Verdict
from game.table.classroom.deck import Deck, Prepared, Working
from game.table.classroom.sheet import Given, Phase, Sheet


class Pupil(NamedTuple):
    id: int
    called: str
    present: bool


class Count(NamedTuple):
    given: Given
    words: str
    votes: int
    right: bool | None
    """`None` until the answer is revealed."""
    why: str


class Played(NamedTuple):
    """A challenge's setting on the stage."""

    setting: Dials
    words: str
    by_vote: bool
    """Otherwise it is a solution, which the teacher had shown."""
    verdicts: list[Verdict] | None
    """`None` until they are worked out."""

    @property
    def met(self) -> bool:
        return bool(self.verdicts) and all(each.met for each in self.verdicts or ())


class StepView(NamedTuple):
    card: Card
    """It holds the answer, which whoever shows this must keep back until `phase` is "revealed"."""
    phase: Phase
    vote: int
    """From 1."""
    answered: int
    counts: tuple[Count, ...]
    """Empty while `asking`. Options are in order, typed numbers from the least, and a ballot's from the winner."""
    earlier: tuple[Count, ...]
    """Of the vote before this one."""
    pile: Pile | None
    rolled_out: int
    """Students who have made all their rolls."""
    played: Played | None
    possible: bool
    """Not if the rules leave no vote that meets a challenge."""

    @property
    def is_open(self) -> bool:
        """Whether the class may yet get it right: it is not revealed, or is a challenge that has not been met."""
        unmet = bool(self.card.ballot) and self.possible and not (self.played and self.played.met)
        return self.phase != "revealed" or unmet


class Overview(NamedTuple):
    code: str
    pupils: tuple[Pupil, ...]
    locked: bool
    place: int
    """-1 in the lobby, and `steps` once the lesson is over."""
    steps: int
    moment: str
    step: StepView | None
    """`None` in the lobby, at the end, and while the step is being worked out."""
    working: Working | None
    """While it is."""
    expected: int
    """Students who are here, or who have answered this vote."""
    may: tuple[str, ...]
    """What the teacher may do."""
    next: str
    """What "next" does, in a word or two."""


def _marked(prepared: Prepared, count: Count) -> Count:
    assert isinstance(count.given, tuple)
    return count._replace(right=count.given in prepared.winning, why=prepared.misses.get(count.given, ""))


def counts_of(prepared: Prepared, votes: dict[int, Given], revealed: bool) -> tuple[Count, ...]:
    card = prepared.card
    if card.ballot:
        ranked = standings(each for each in votes.values() if isinstance(each, tuple))
        counts = (Count(picks, card.ballot.words(picks), count, None, "") for picks, count in ranked)
        return tuple(_marked(prepared, each) if revealed else each for each in counts)
    tally = Counter(each for each in votes.values() if not isinstance(each, tuple))
    marks = {each: card.marked(each) for each in (range(len(card.options)) if card.options else sorted(tally))}
    return tuple(
        Count(given, mark.given, tally[given], mark.right if revealed else None, mark.why * revealed)
        for given, mark in marks.items()
    )


def _played(deck: Deck, place: int, prepared: Prepared, sheet: Sheet, counts: tuple[Count, ...]) -> Played | None:
    ballot, by_vote = prepared.card.ballot, bool(counts) and not sheet.solved
    picks: Picks | float | None = counts[0].given if by_vote else min(prepared.winning, default=None)
    if not ballot or sheet.phase != "revealed" or not isinstance(picks, tuple):
        return None
    return Played(ballot.setting(picks), ballot.words(picks), by_vote, deck.verdicts(place, picks))


def step_view(deck: Deck, place: int, prepared: Prepared, sheet: Sheet) -> StepView:
    card, votes, experiment = prepared.card, sheet.votes[-1], deck.workings[place].step.experiment
    counts = () if sheet.phase == "asking" else counts_of(prepared, votes, sheet.phase == "revealed")
    played = _played(deck, place, prepared, sheet, counts)
    if card.ballot and not (played and (played.met or not played.by_vote)):  # the class may yet vote again
        counts = tuple(each._replace(right=None, why="") for each in counts)
    return StepView(
        card,
        sheet.phase,
        len(sheet.votes),
        len(votes),
        counts,
        counts_of(prepared, sheet.votes[-2], False) if sheet.votes[1:] else (),
        card.apparatus.pile([each for rolls in sheet.rolls.values() for each in rolls]) if card.apparatus else None,
        sum(len(rolls) >= experiment.rolls for rolls in sheet.rolls.values()) if experiment else 0,
        played,
        prepared.possible,
    )
