"""Mission files: a scenario whose first side has a budget, with advice and a price to beat."""

from dataclasses import dataclass
from pathlib import Path

from game.content.designs import Description
from game.content.document import Node
from game.content.faults import ContentError, both
from game.content.loading import find, read_as, title_of
from game.content.scenario_schema import Cap
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.content.validation import Schema, validate
from game.rules.scenario import Scenario


class MissionSchema(Schema):
    advice: Description = ""
    thrift: Cap


@dataclass(frozen=True)
class Mission:
    scenario: Scenario
    """Its first side is the fleet that the player starts from, and its description the briefing."""
    advice: str
    thrift: int
    """The most credits that still earn the medal for winning cheaply."""


def build_mission(root: Node, unnamed: str, overrides: Overrides = NO_OVERRIDES) -> Mission:
    own, rest = root.split(MissionSchema.model_fields)
    spec, scenario = both(lambda: validate(MissionSchema, own), lambda: build_scenario(rest, unnamed, overrides))
    if scenario.sides[0].credits is None:
        raise ContentError([root.fault(("sides", 0, "credits"), "is missing; a mission's first side needs a budget")])
    return Mission(scenario, spec.advice, spec.thrift)


def load_mission(reference: str | Path) -> Mission:
    path = find("missions", reference)
    return build_mission(read_as(path, "mission"), title_of(path))
