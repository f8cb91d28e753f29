import doctest
from pathlib import Path

import pytest

from game import api

DUEL = api.load("knife-fight")


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(str(Path(__file__).parent.parent / "docs/api.md"), False, encoding="utf-8")
    assert (failed, tried > 8) == (0, True)


def test_it_gives_what_the_commands_give(rangeband):
    flags, captains = ("knife-fight", "--seed", 4, "--captains", "cadet,random", "--json"), ("cadet", "random")
    assert api.run(DUEL, seed=4, captains=captains) == rangeband("run", *flags).json
    assert (
        api.simulate(DUEL, 5, seed=4, captains=captains, jobs=1)
        == rangeband("simulate", *flags, "-n", 5, "--jobs", 1).json
    )
    assert api.pool_odds(0) == rangeband("odds", "--dice", 0, "--json").json
    assert api.volley_odds("dart", "anvil") == rangeband("odds", "dart", "anvil", "--json").json


def test_a_captain_of_your_own_plays_the_same_on_any_number_of_cores():
    def fickle(situation):
        enemy = situation.enemies[0]
        return api.Script(enemy.number, [api.Order(situation.random.choice(["attack", "evade"]))] * enemy.script_length)

    alone, shared = (api.simulate(DUEL, 20, seed=1, captains=(fickle, "cadet"), jobs=jobs) for jobs in (1, 2))
    assert alone == shared
    assert (alone["actions"][0]["maneuver"], alone["actions"][0]["evade"] > 0) == (0, True)


@pytest.mark.parametrize(
    "arguments", [{"battles": 0}, {"seed": -1}, {"jobs": 0}, {"captains": ("ace", None)}, {"captains": ()}]
)
def test_a_mistake_is_a_user_error(arguments):
    with pytest.raises(api.UserError):
        api.simulate(DUEL, **arguments)
