"""What the class has done on one step."""

from dataclasses import dataclass, field
from typing import Literal

from game.lessons.ballots import Picks
from game.lessons.experiments import Throw
from game.lessons.lesson import Step

Phase = Literal["asking", "counted", "rolling", "revealed"]
"""Votes are taken while `asking`. From `counted` on the class sees them, and only once it is `revealed` the answer."""
Given = float | Picks
"""An option's place, a typed number, or a vote in a challenge."""


def phases_of(step: Step) -> tuple[Phase, ...]:
    if step.experiment:
        return ("asking", "rolling", "revealed") if step.asks else ("rolling", "revealed")
    return ("asking", "counted", "revealed") if step.asks or step.goals else ("revealed",)


@dataclass(eq=False)
class Sheet:
    phase: Phase
    votes: list[dict[int, Given]] = field(default_factory=lambda: [{}])
    """By student, for each time that the step has been put."""
    rolls: dict[int, list[int]] = field(default_factory=dict)
    last_throws: dict[int, Throw] = field(default_factory=dict)
    solved: bool = False
    """Whether the teacher has had a challenge's solution shown."""

    def forget(self, student: int) -> None:
        for votes in self.votes:
            votes.pop(student, None)
        self.rolls.pop(student, None)
        self.last_throws.pop(student, None)
