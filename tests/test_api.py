import doctest
from pathlib import Path

import pytest

from game import api

DUEL = api.load("knife-fight")
PASSAGE = api.load(Path(__file__).parent / "report/passage.yaml")


def test_the_manuals_examples_run(write, monkeypatch):
    page = Path(__file__).parent.parent / "docs/api.md"
    scenario = page.read_text(encoding="utf-8").split("```yaml\n")[1].split("```")[0]
    monkeypatch.chdir(write(scenario, "beacon.yaml").parent)
    failed, tried = doctest.testfile(str(page), False, encoding="utf-8")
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


def ordering(order, seen=None):
    def captain(situation):
        if seen is not None:
            seen.append(situation)
        return api.Script(situation.enemies[0].number, [order] * situation.enemies[0].script_length)

    return captain


def test_a_captain_sees_the_map_and_the_objectives():
    seen = []
    api.run(PASSAGE, seed=1, captains=(ordering(api.Order("evade"), seen), None))
    first, last = seen[0], seen[-1]
    assert [(zone.kind, zone.solid) for zone in first.zones] == [("dust", False), ("moon", True), ("ion_storm", False)]
    assert (first.reach, first.can_withdraw, first.enemy_objectives) == ((0, 900, 1200, 1500, 1800), True, ())
    assert [(each.kind, each.squadron, each.held) for each in last.objectives][1:] == [
        ("protect", 2, 0),
        ("hold", None, 2),
    ]
    line_from = first.enemies[0].line_from
    assert (line_from(first.own.at).through, line_from((0, 2000)).blocked, line_from([3000.5, 0]).flank) == (
        {"dust"},
        True,
        True,
    )


def test_a_captain_may_move_to_any_two_numbers_or_withdraw():
    captains = ordering(api.Order("maneuver", to=[100.4, 700])), ordering(api.Order("maneuver", move="withdraw"))
    battle = api.run(PASSAGE, seed=1, captains=captains)
    moves = [each for each in battle["events"] if each["type"] == "squadron_moved" and each["squadron"] == 0]
    assert moves[0]["headed_for"] == [100, 700]
    assert battle["squadrons"][-1]["withdrew"]


def test_a_captain_has_an_enemy_to_name_before_any_arrives(write):
    late = "sides: [{squadrons: [{ship: dart}]}, {squadrons: [{ship: dart, arrives: 3}]}]"
    seen = []
    api.run(api.load(write(late)), seed=1, captains=(ordering(api.Order("attack"), seen), "cadet"))
    assert (seen[0].enemies[0].arrived, seen[0].reach, seen[0].field) == (False, (), None)


@pytest.mark.parametrize(
    ("scenario", "to", "words"),
    [(DUEL, (0, 0), "under standard"), (PASSAGE, 5, "two numbers"), (PASSAGE, (float("nan"), 0), "two numbers")],
    ids=["no reach", "no pair", "no number"],
)
def test_a_point_that_cannot_be_is_refused(scenario, to, words):
    with pytest.raises(api.IllegalScriptError, match=words):
        api.run(scenario, captains=(ordering(api.Order("maneuver", to=to)), None))
