from game.content.loading import load_scenario
from tests.content.typed import SAMPLES


def fullest_house_rules(game):
    game.battle(load_scenario(SAMPLES / "crowded-rules.yaml").captained_by("human", "script")).wait(2, 1)
    yield "desk"
    game.press("f1").frame()
    yield "help"
