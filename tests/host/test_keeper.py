from dataclasses import replace

import pytest

from game.host.host import Host
from game.keeper import Keeper
from game.missions.mission import load_mission
from game.records import saves, shelf
from game.storage.profile import Progress
from tests.host.players import play_until, two_people


def test_a_mission_won_with_no_window_earns_its_medals_and_drops_its_autosave():
    given = load_mission("wrong-shields").scenario
    unarmed = replace(given.sides[1].squadrons[0].design, weapons={}, defences={})
    enemy = replace(given.sides[1], captain="script", squadrons=(replace(given.sides[1].squadrons[0], design=unarmed),))
    host = Host(replace(given, sides=(replace(given.sides[0], captain="human"), enemy)), 1, mission="wrong-shields")
    keeper = Keeper(host, Progress(), pytest.fail)
    play_until(host, lambda: host.turns == 1)
    keeper.update()
    assert (saves.read_save(keeper.path).battle.mission, Progress.load()[0].medals) == ("wrong-shields", {})
    play_until(host, lambda: host.over)
    keeper.update()
    keeper.close()
    assert {"victory", "flawless"} <= set(Progress.load()[0].medals["wrong-shields"])
    assert (saves.saved_games(), len(shelf.recent())) == ([], 1)


def test_an_unfinished_battle_between_two_people_is_not_recorded():
    host = two_people()
    Keeper(play_until(host, lambda: host.turns == 1), Progress(), pytest.fail).record()
    assert shelf.recent() == []
