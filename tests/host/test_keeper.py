from dataclasses import replace

import pytest

from game.host.host import Host
from game.host.intents import Undo, UndoAnswer
from game.host.seats import GAME_MASTER
from game.host.standing import Company
from game.keeper import Keeper
from game.missions.medals import award_medals, why_no_medals
from game.missions.mission import load_mission
from game.records import saves, shelf
from game.records.record import read_record
from game.rules.orders import Order
from game.storage.profile import Progress
from tests.host.at_a_table import answer, change, finish_turn, plot, resumed, table
from tests.host.players import FIRST, SECOND, commit, play_until, two_people


def easy_mission():
    given = load_mission("wrong-shields").scenario
    unarmed = replace(given.sides[1].squadrons[0].design, weapons={}, defences={})
    enemy = replace(given.sides[1], captain="script", squadrons=(replace(given.sides[1].squadrons[0], design=unarmed),))
    return Host(replace(given, sides=(replace(given.sides[0], captain="human"), enemy)), 1, mission="wrong-shields")


def test_a_mission_won_with_no_window_earns_its_medals_and_drops_its_autosave():
    host = easy_mission()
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


@pytest.mark.parametrize(
    ("aid", "why"), [("change", "changes"), ("dice", "typed"), ("undo", "undone"), ("enemy", "enemy"), ("tap", "")]
)
def test_a_mission_won_with_a_tables_aid_earns_no_medal_even_after_a_resume(aid, why):
    host = easy_mission()
    if aid == "change":
        change(host, "bank", 0, 1)
    if aid == "enemy":
        host.company = Company(frozenset(host.board.waiting(1)), lambda _: False)
        commit(host, SECOND)
        host.company = None
    host.stops_at = {"order"}
    commit(host, FIRST)
    host.advance()
    finish_turn(answer(host, "order", 3 if aid == "dice" else None))
    if aid == "undo":
        host.submit(GAME_MASTER, Undo())
    host = resumed(host, ())
    host.company = None
    play_until(host, lambda: host.over)
    assert (host.board.outcome.winner, bool(award_medals(host, Progress()))) == (0, not why)
    assert why in why_no_medals(host)


def test_a_battle_whose_end_is_undone_is_saved_again_and_its_new_end_recorded():
    host = table(kinds={"order"})
    keeper = Keeper(host, Progress(), pytest.fail)
    answer(answer(plot(host, Order("attack"), Order("evade")), "order", 0, 1), "order", 20)
    keeper.update()
    keeper.close()
    host.submit(GAME_MASTER, UndoAnswer())
    keeper.update()
    assert saves.read_save(keeper.path).battle.coming.asking == {("order", 0)}
    answer(host, "order", 30)
    keeper.close()
    kept = [read_record(each.path).host().history.inputs[0].answers["order", 0] for each in shelf.recent()]
    assert 30 in kept
    assert saves.saved_games() == []
