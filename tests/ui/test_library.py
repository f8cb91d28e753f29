"""The walls of battles say what is true of each, and offer only what can be won."""

import pytest

from game.captains.names import HUMAN
from game.content.loading import load_scenario
from game.host.match import unattended
from game.host.snapshot import Snapshot
from game.lab.batch import simulate
from game.records import saves
from game.ui.common.neighbours import offered_battles
from tests.tabletop import fought

OFFERED = offered_battles(False) | offered_battles(True)


@pytest.mark.parametrize("name", [name for name, each in OFFERED.items() if each.units < 100])
def test_the_side_that_a_player_is_offered_can_win(name):
    side = [each.captain for each in OFFERED[name].sides].index(HUMAN)
    assert any(simulate(unattended(OFFERED[name]), range(seed, seed + 1)).wins[side] for seed in range(20))


def test_the_player_commands_the_swarm_and_is_told_so(game):
    assert "You command Reavers, on the right." in game.click("fleet battles").text
    game.click(f"card {list(OFFERED).index('giant-and-swarm')}").next_decision()
    assert (game.host.people, game.plotting.board.squadrons[game.plotting.squadron].side) == ([1], 1)


@pytest.mark.parametrize("to_the_end", [False, True])
def test_a_saves_card_counts_what_is_left(game, to_the_end):
    history = fought(load_scenario("gun-line").captained_by("cadet", "cadet"), 1)
    turns = len(history.entries) // (1 if to_the_end else 2)
    saves.keep_save(saves.Save(Snapshot(history.scenario, 1, history.inputs[:turns])))
    left = [sum(len(each.units) for each in history.entries[turns - 1].after.remaining(side)) for side in (0, 1)]
    assert left != [18, 18]
    assert f"seed 1. {left[0]} {left[1]} Delete" in game.click("saved games").settle().text
