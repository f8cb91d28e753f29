"""Mission files: a scenario whose first side has a budget, with advice and a price to beat."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from game.content.designs import Description
from game.content.document import Node
from game.content.faults import ContentError, both
from game.content.fields import text
from game.content.loading import find, read_as, title_of
from game.content.scenario_schema import Cap
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.content.soundness import flaws
from game.content.validation import Schema, validate
from game.rules.scenario import Scenario, SquadronSetup

LONGEST_IDEA = 80


class MissionSchema(Schema):
    idea: Annotated[str, text(LONGEST_IDEA)] = ""
    advice: Description = ""
    thrift: Cap


@dataclass(frozen=True)
class Mission:
    scenario: Scenario
    """Its first side is the fleet that the player starts from, and its description the briefing."""
    advice: str
    thrift: int
    """The most credits that still earn the medal for winning cheaply."""
    idea: str = ""
    """A line for its card."""

    def fielding(self, squadrons: Sequence[SquadronSetup]) -> Scenario:
        """With these in place of the player's own. The squadrons that the mission attaches follow them."""
        own, enemy = self.scenario.sides
        fleet = *(each for each in squadrons if not each.attached), *(each for each in own.squadrons if each.attached)
        return replace(self.scenario, sides=(replace(own, squadrons=fleet), enemy))

    def needs_refit(self, squadrons: Sequence[SquadronSetup]) -> bool:
        """Whether they are over a cap, or a ship is over its space."""
        fields = (field for field, _ in flaws(self.fielding(squadrons)) if field[:2] == ("sides", 0))
        return any(field[-1] in ("credits", "logistics", "squadron_cap", "ship") for field in fields)


def build_mission(root: Node, unnamed: str, overrides: Overrides = NO_OVERRIDES) -> Mission:
    own, rest = root.split(MissionSchema.model_fields)
    spec, scenario = both(lambda: validate(MissionSchema, own), lambda: build_scenario(rest, unnamed, overrides))
    if scenario.sides[0].credits is None:
        raise ContentError([root.fault(("sides", 0, "credits"), "is missing; a mission's first side needs a budget")])
    idea = spec.idea or re.split(r"(?<=[.!?])\s", scenario.description)[0]
    return Mission(scenario, spec.advice, spec.thrift, idea)


def load_mission(reference: str | Path) -> Mission:
    path = find("missions", reference)
    return build_mission(read_as(path, "mission"), title_of(path))
