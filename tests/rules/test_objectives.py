"""Objectives, routes, arrivals, and how a battle that nobody finishes is settled."""

import pytest

from game.rules.events import ArrivalAnnounced, OrderRevealed, SquadronArrived
from game.rules.objectives import Objective
from tests.rules.maps import placed, table_for
from tests.tabletop import CRUISER, attack, evade, maneuver, shot, speech

HERE, THERE = placed(CRUISER, (0, 0)), placed(CRUISER, (3000, 0))
WRECK = placed(CRUISER, (3000, 900), hull=1, name="Maw")
HIT = shot(24, 24)


def idle(table, turns=1):
    for _ in range(turns):
        table.play(*[evade() if each.id in table.board.arena.routes else speech() for each in table.board.squadrons])
    return table


def states(table):
    return [task.state for task in table.board.tasks]


def test_destroy_wins_while_other_enemies_remain():
    table = table_for([HERE], [THERE, WRECK], ours=[Objective("destroy", "Maw")])
    assert table.play(attack(1, target=2), speech(), speech(), then=HIT).board.outcome == (0, "objectives")


def test_destroy_fails_when_the_prize_withdraws():
    table = table_for([HERE], [THERE, WRECK], ours=[Objective("destroy", "Maw")])
    for _ in range(2):
        table.play(speech(), speech(), maneuver(move="withdraw"))
    assert (states(table), table.board.outcome) == (["failed"], (1, "objectives"))


@pytest.mark.parametrize(("at_least", "outcome"), [(1, None), (2, (0, "objectives"))])
def test_protect_is_lost_when_too_few_remain_and_never_wins_alone(at_least, outcome):
    convoy = placed(CRUISER, (3000, 900), 2, hull=1, name="Convoy")
    table = table_for([HERE], [THERE, convoy], theirs=[Objective("protect", "Convoy", at_least=at_least)])
    assert table.play(attack(1, target=2), speech(), speech(), then=HIT).board.outcome == outcome


def test_a_side_with_only_protect_wins_by_clearing_the_map():
    table = table_for([placed(CRUISER, (0, 0), name="Ward")], [WRECK], ours=[Objective("protect", "Ward", at_least=1)])
    assert table.play(attack(1), speech(), then=HIT).board.outcome == (0, "victory")


@pytest.mark.parametrize(("runner", "to", "won"), [("", 900, True), ("", 899, False), ("Slow", 900, False)])
def test_reach_is_met_at_the_edge_of_its_circle_by_the_squadron_that_it_names(runner, to, won):
    own = [HERE, placed(CRUISER, (0, -900), name="Slow")]
    table = table_for(own, [THERE], ours=[Objective("reach", runner, (0, 1400), 500)])
    assert table.play(maneuver(1, to=(0, to)), speech(), speech()).board.outcome == ((0, "objectives") if won else None)


def test_a_hold_counts_turns_running_and_an_enemy_there_starts_it_again():
    hold = [Objective("hold", at=(300, 0), radius=700, turns=3)]
    assert idle(table_for([HERE], [THERE], ours=hold), 3).board.outcome == (0, "objectives")
    table = table_for([HERE], [placed(CRUISER, (1800, 0))], ours=hold)
    assert table.play(speech(), speech(later=[maneuver(to=(1000, 0))])).board.tasks[0].held == 1
    assert table.play(speech(), maneuver(1, to=(1000, 0))).board.tasks[0].held == 0


def test_all_must_be_met_and_what_is_met_stays_met():
    table = table_for([HERE], [THERE], ours=[Objective("reach", "", (0, 0), 100), Objective("survive", turns=3)])
    table.play(speech(later=[maneuver(to=(0, 900)), speech()]), speech()).play(maneuver(1, to=(0, 900)), speech())
    assert (states(table), table.board.outcome) == (["met", "open"], None)
    assert idle(table).board.outcome == (0, "objectives")


def test_both_sides_winning_at_once_is_a_draw_and_so_is_winning_as_the_last_ship_falls():
    lasting = [Objective("survive", turns=1)]
    assert idle(table_for([HERE], [THERE], ours=lasting, theirs=lasting)).board.outcome == (None, "objectives")
    table = table_for([placed(CRUISER, (0, 0), hull=1)], [THERE, WRECK], ours=[Objective("destroy", "Maw")])
    table.play(attack(1, target=2), attack(1), speech(), then=HIT * 10)
    assert table.board.outcome == (None, "objectives")


def test_a_route_is_flown_round_its_corners_with_no_roll_and_only_evading():
    barge = placed(CRUISER, (3000, 0), route=((3000, 700), (5000, 700)), speed=500)
    table = table_for([HERE], [barge])
    assert table.board.waiting(1) == []
    assert [idle(table).board.squadrons[1].station for _ in range(7)][:2] == [(3000, 500), (3300, 700)]
    assert table.board.squadrons[1].station == (5000, 700)
    assert [each.order.action for each in table.events(OrderRevealed) if each.squadron == 1] == ["evade"]


def test_reinforcements_are_announced_a_turn_ahead_and_keep_their_side_alive():
    table = table_for([HERE], [WRECK, placed(CRUISER, (3000, 0), arrives=3)])
    table.play(attack(1), speech(), then=HIT)
    assert (table.events(ArrivalAnnounced), table.board.outcome) == ([ArrivalAnnounced(2, (3000, 0), 3)], None)
    assert table.play(attack()).events(SquadronArrived) == [SquadronArrived(2, (3000, 0))]
    assert table.board.waiting(1) == [2]


def test_a_squadron_arrives_when_the_one_that_it_waits_for_is_gone_and_takes_a_free_spot():
    table = table_for([HERE], [WRECK, placed(CRUISER, (100, 0), arrives="Maw")])
    assert not table.play(speech(later=[attack()]), speech()).board.squadrons[2].units
    assert table.play(attack(1), speech(), then=HIT).events(SquadronArrived) == [SquadronArrived(2, (601, 0))]


@pytest.mark.parametrize(("at_limit", "hits", "winner"), [("losses", 1, 0), ("losses", 0, None), ("draw", 1, None)])
def test_at_the_limit_the_larger_share_of_worth_wins_however_small_the_fleet(at_limit, hits, winner):
    table = table_for([HERE], [placed(CRUISER, (3000, 0), 5)], turn_limit=1, at_limit=at_limit)
    assert table.play(attack(hits), speech(), then=HIT).board.outcome == (winner, "turn_limit")


def test_broken_ships_are_worth_nothing_and_withdrawn_ones_keep_their_worth():
    second = placed(CRUISER, (3000, 900), disposition=1)
    broken = table_for([placed(CRUISER, (0, 0), 2)], [THERE, second], turn_limit=1)
    broken.play(attack([1, 0], target=2), attack(1), speech(), then=[*HIT * 2, *shot(0, 24) * 3, *HIT * 5])
    assert (broken.unit(3).fate, broken.board.outcome) == ("broken", (0, "turn_limit"))
    left = table_for([HERE], [THERE, second], turn_limit=2)
    for _ in range(2):
        left.play(speech(), speech(), maneuver(move="withdraw"))
    assert (len(left.board.squadrons[2].withdrawn), left.board.outcome) == (1, (None, "turn_limit"))


@pytest.mark.parametrize(("ours", "outcome"), [([], (0, "quiet")), ([Objective("survive", turns=9)], None)])
def test_quiet_turns_end_only_a_battle_with_no_objectives(ours, outcome):
    table = table_for([HERE], [THERE], ours=ours, quiet_turns=3).play(
        attack(1, later=[speech()] * 3), speech(), then=HIT
    )
    assert idle(table, 2).board.outcome is None
    assert idle(table).board.outcome == outcome
