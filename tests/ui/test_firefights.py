import re
from dataclasses import replace

import pytest

from game.content.loading import load_scenario, stock_scenarios
from game.records import shelf
from game.records.record import read_record
from game.rules.crew import DEAD
from game.ui.preferences import settings

FIREFIGHTS = [name for name, each in stock_scenarios().items() if each.on_surface]


def test_there_are_three_firefights_with_npcs():
    crews = [
        [member for side in stock_scenarios()[name].sides for member in side.squadrons[0].design.crew]
        for name in FIREFIGHTS
    ]
    assert [any(member.npc for member in crew) for crew in crews] == [True] * 3


@pytest.mark.parametrize("name", FIREFIGHTS)
def test_a_firefight_is_played_to_its_end_and_replayed(game, name):
    game.battle(name)
    leader = game.host.history.opening.stats[0].crew[0].name
    assert leader in game.text
    while not game.playback.over:
        game.press("m", "c", "k", "return").wait(2.4, 0.6).next_decision()
        assert not re.search(r"\bship|console|BRIDGE", game.text)
    game.frame().press("escape").click("recent battles", "card 0").press("]", "]").wait(2, 0.5)
    assert game.playback.timeline.number >= 2


def test_a_firefight_renders_and_sweeps(rangeband, tmp_path):
    assert (
        rangeband(
            "render",
            "crossfire",
            "--seed",
            1,
            "--turn",
            2,
            "--size",
            "480x270",
            "--speed",
            4,
            "--out",
            tmp_path / "a.gif",
        ).code
        == 0
    )
    cells = rangeband(
        "sweep",
        "away-team",
        "--vary",
        "first.attack=1,12",
        "--captains",
        "cadet,cadet",
        "-n",
        40,
        "--jobs",
        1,
        "--json",
    ).json["cells"]
    assert cells[0]["scores"][0] < 0.4 < 0.6 < cells[1]["scores"][0]


def at_the_first_wound(game, name="last-stand"):
    settings.game_master = True
    scenario = load_scenario(name)
    enemy = scenario.sides[1].squadrons[0]
    npcs = tuple(each._replace(npc=True) for each in enemy.design.crew)
    second = replace(
        scenario.sides[1], captain="script", squadrons=(replace(enemy, design=replace(enemy.design, crew=npcs)),)
    )
    game.battle(replace(scenario, sides=(scenario.sides[0], second)))
    while not game.session.questions:
        assert not game.playback.over
        game.press("return").next_decision()
    (wound,) = game.session.questions
    return wound


@pytest.mark.parametrize("name", ["last-stand", "beam-and-missile"])
@pytest.mark.parametrize("fatal", [True, False])
def test_the_game_master_rules_on_an_npcs_wound_and_the_record_keeps_it(game, name, fatal):
    wound = at_the_first_wound(game, name)
    turn = game.playback.timeline.number
    assert "Is it fatal for" in game.press("n", "]", "right").wait(1).text
    game.click("dies" if fatal else "knocked out").next_decision()
    path = shelf.keep(game.host.history)
    history, difference = read_record(path).verify()
    enemy = history.entries[turn - 1].after.squadrons[1]
    assert (difference, history.entries[turn - 1].inputs.answers) == (None, {("wound", 0): fatal})
    assert (enemy.units + enemy.lost)[0].out[wound.member] == (DEAD if fatal else wound.size)


def test_a_question_that_was_left_unanswered_is_asked_again(game):
    wound = at_the_first_wound(game)
    assert game.press("escape").click("leave the battle", "continue").next_decision().session.questions == [wound]
