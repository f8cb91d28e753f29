from dataclasses import replace
from pathlib import Path

import yaml

from game.content.as_data import scenario_data, scenario_from_data
from game.missions.mission import load_mission

THOUGHTFUL = yaml.safe_load((Path(__file__).parent / "thoughtful.yaml").read_bytes())


def naive(name):
    return load_mission(name).scenario


def thoughtful(name):
    """Loading it holds it to the mission's caps."""
    data = scenario_data(naive(name))
    data["sides"][0]["squadrons"] = THOUGHTFUL[name]
    return scenario_from_data(data, name)


def played_by(captain, scenario):
    return replace(scenario, sides=(replace(scenario.sides[0], captain=captain), scenario.sides[1]))
