"""The salient points that a Speech draws from the run: the dead, the rival, and the last defeat."""

from typing import Literal, NamedTuple

from game.campaign.casting import mid_sentence
from game.campaign.run import Run
from game.campaign.stages import Fight
from game.rules.actions import usual_action
from game.rules.modifiers import Modifier


class Memory(NamedTuple):
    kind: Literal["dead", "rival", "defeat"]
    name: str
    """Of the officer, the rival or the place."""

    @property
    def modifier(self) -> Modifier:
        words = {"dead": "For {}", "rival": "Facing {}", "defeat": "Remember {}"}[self.kind]
        return Modifier(words.format(self.name), 1, usual_action("spoken"))

    @property
    def line(self) -> str:
        """What a Speech might say of it."""
        lines = {
            "dead": "{} should be here to see this.",
            "rival": "{} is counting on us to be afraid.",
            "defeat": "We were beaten at {}. Not here.",
        }
        return lines[self.kind].format(self.name)


def memories(run: Run, fight: Fight) -> list[Memory]:
    """Each adds a die to the flagship's Speeches. A defeat is remembered for the rest of its sector."""
    defeats = [each for each in run.battles if each.result != "won" and each.sector == run.sector]
    return [
        *(Memory("dead", each.name) for each in run.dead[-1:]),
        *([Memory("rival", run.book.rivals[fight.rival].name)] if fight.rival else []),
        *(Memory("defeat", mid_sentence(run.places[each.place].name)) for each in defeats[-1:]),
    ]
