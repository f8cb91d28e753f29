from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.actions import ACTIONS
from game.rules.crew import DEAD, assign, clash, eligible
from game.rules.dice import Dice
from game.rules.events import DiceRolled, OrderLost, OrderRevealed, Retargeted
from game.rules.legality import IllegalScriptError, objection
from game.rules.orders import Order, Script
from game.rules.turn import resolve
from tests.tabletop import (
    CAPTAIN,
    CREW,
    ENGINEERING,
    HELM,
    STANDARD,
    TACTICAL,
    Tabletop,
    attack,
    evade,
    maneuver,
    member,
    shot,
    speech,
    squadron,
)

ALL_ABLE = (0, 0, 0, 0)
ATTACK = Order("attack")


def who(*actions, out=ALL_ABLE, named=None):
    return assign(STANDARD.default_crew, out, actions, named or (None,) * len(actions))


@pytest.mark.parametrize(("band", "orders"), [("close", 2), ("medium", 3), ("far", 4)])
def test_range_sets_the_length_of_a_script(band, orders):
    assert Tabletop(band=band).board.script_length(0, 1) == orders


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (Script(1, (ATTACK,) * 2), "has 3 orders, not 2"),
        (Script(0, (ATTACK,) * 3), "enemy"),
        (Script(7, (ATTACK,) * 3), "enemy"),
        (Script(1, (ATTACK,) * 3, focus=0), "Focus"),
        (Script(1, (Order("attack", leadership=2),) * 3), "Leadership 4"),
        (Script(1, (Order("attack", leadership=-1),) * 3), "fewer than 0"),
        (Script(1, (ATTACK, ATTACK, Order("speech", words="no / go"))), "Order 3: a Speech needs a detail"),
        (Script(1, (Order("speech", words="x" * 501),) * 3), "500"),
        (Script(1, (Order("ram"),) * 3), "unknown"),
    ],
)
def test_an_illegal_script_is_refused_with_its_reason(script, reason):
    table = Tabletop()
    assert reason in objection(table.board, 0, script)
    with pytest.raises(IllegalScriptError, match=reason):
        resolve(table.battle, {0: script, 1: Script(0, (ATTACK,) * 3)}, Dice(0))


def test_a_script_is_binding_even_if_the_range_changes():
    table = Tabletop().play(maneuver(1, move="closer", later=[evade(), attack()]), speech())
    assert (table.board.band(0, 1), table.board.waiting(0)) == ("close", [])
    with pytest.raises(IllegalScriptError):
        resolve(table.battle, {0: Script(1, (ATTACK,) * 2)}, Dice(0))
    table.play(evade(), speech()).play(attack(), speech())
    assert table.play(attack(), speech()).events(OrderRevealed)[0].of == 2


def test_unnamed_orders_go_to_the_assignment_with_the_most_dice():
    assert who("evade", "attack", "maneuver") == (ENGINEERING, TACTICAL, HELM)


def test_among_equals_the_first_in_crew_list_order_wins():
    assert who("attack", "attack", "attack") == (CAPTAIN, TACTICAL, HELM)


def test_a_speech_counts_nothing_so_it_never_takes_a_needed_specialist():
    assert who("speech", "speech", "attack") == (CAPTAIN, HELM, TACTICAL)


def test_nobody_takes_a_second_order_before_every_able_member_has_had_one():
    assert who(*["attack"] * 3, out=(0, 0, 2, 2)) == (CAPTAIN, TACTICAL, TACTICAL)


def test_with_nobody_able_the_living_are_named():
    assert who("attack", "attack", out=(1, DEAD, 2, 1)) == (CAPTAIN, HELM)


def test_named_members_are_kept_and_the_unnamed_orders_are_filled_round_them():
    assert who("evade", "attack", "maneuver", named=(TACTICAL, None, None)) == (TACTICAL, CAPTAIN, HELM)


@pytest.mark.parametrize(
    ("out", "named"), [(ALL_ABLE, (HELM, HELM)), ((1, 0, 0, 0), (HELM, CAPTAIN)), (ALL_ABLE, (HELM, 9))]
)
def test_a_unit_falls_back_wholly_where_the_named_are_not_legal(out, named):
    assert who("attack", "evade", out=out, named=named) == (TACTICAL, ENGINEERING)


@given(st.data())
def test_the_assignment_is_the_one_that_trying_them_all_finds(data):
    skill = st.integers(0, 3)
    crew = tuple(
        data.draw(st.lists(st.builds(member, attack=skill, maneuver=skill, evade=skill), min_size=1, max_size=7))
    )
    out = tuple(data.draw(st.sampled_from([0, 0, 0, 2])) for _ in crew)
    actions = tuple(data.draw(st.lists(st.sampled_from(ACTIONS), min_size=2, max_size=4)))
    legal = [choice for choice in product(eligible(out), repeat=len(actions)) if not clash(out, choice)]
    best = max(legal, key=lambda choice: sum(crew[m].skill(a) for m, a in zip(choice, actions, strict=True)))
    assert assign(crew, out, actions, (None,) * len(actions)) == best


def test_each_unit_of_a_squadron_names_its_own_crew():
    table = Tabletop(squadron(count=2, disposition=4), None, rules=CREW, band="close")
    table.play(speech(), attack()).play(speech(), attack(1))
    assert (table.unit(0).out[CAPTAIN], table.unit(1).out[CAPTAIN]) == (1, 0)
    table.play(attack(member=CAPTAIN, leadership=3, later=[evade()]), speech())
    rolled = [(event.member, event.pool.leadership) for event in table.events(DiceRolled)[:2]]
    assert rolled == [(TACTICAL, 0), (CAPTAIN, 3)]


def test_a_unit_whose_leader_was_out_at_plotting_gets_no_leadership_even_once_they_are_back():
    table = Tabletop(squadron(out={CAPTAIN: 1})).play(evade(later=[attack(leadership=4)]), speech())
    assert table.first.led
    assert table.play(attack(), speech()).pool_of(0).leadership == 0


def test_leadership_plotted_by_an_able_leader_outlasts_their_knockout():
    table = Tabletop(squadron(disposition=4), rules=CREW).play(speech(later=[attack(leadership=4)]), attack(1))
    assert not table.first.led
    assert table.play(attack(), attack()).pool_of(0).leadership == 4


def test_a_pool_is_skill_leadership_bank_bonus_and_range():
    table = Tabletop(squadron(bank=5), band="close").play(maneuver(2, later=[attack(leadership=3, bank=2)]), speech())
    assert table.play(attack(), speech()).pool_of(0) == (7, 3, 2, 4, 2, 0)
    assert len(table.events(DiceRolled)[0].roll.faces) == 18
    assert (table.first.bank, table.first.bonus) == (3, 0)


def test_range_dice_are_for_the_present_range_and_only_for_an_attack():
    table = Tabletop(band="far").play(maneuver(1, move="closer", later=[attack()]), attack())
    assert (table.pool_of(0).range, table.pool_of(1).range) == (0, -2)
    assert table.play(attack(), attack()).pool_of(0).range == 0


def test_an_order_spends_up_to_its_banked_dice_of_what_the_bank_holds_when_it_is_rolled():
    table = Tabletop().play(speech(2, later=[attack(bank=9)]), speech())
    assert table.play(attack(), speech()).pool_of(0).bank == 4
    assert table.first.bank == 0


def test_a_speech_adds_to_what_the_bank_already_holds():
    assert Tabletop(squadron(bank=3)).play(speech(2), speech()).first.bank == 3 + 2 * 2


def test_the_bank_never_lapses():
    table = Tabletop(squadron(bank=3), band="close")
    for _ in range(5):
        table.play(evade(), evade())
    assert table.first.bank == 3


def test_a_maneuvers_bonus_carries_into_the_next_script():
    table = Tabletop(band="close").play(evade(later=[maneuver()]), speech()).play(maneuver(3), speech())
    assert table.play(speech(), speech()).pool_of(0) == (3, 0, 0, 6, 0, 0)


def test_a_lost_order_loses_its_leadership_and_bonus_but_keeps_the_bank():
    table = Tabletop(squadron(disposition=4, bank=5), rules=CREW)
    table.play(maneuver(3, later=[attack(member=CAPTAIN, leadership=4, bank=5), evade()]), attack(1))
    assert (table.first.bonus, table.first.out[CAPTAIN]) == (4, 1)
    assert table.play(attack(), attack()).events(OrderLost) == [OrderLost(0, CAPTAIN, "attack")]
    assert table.play(evade(), attack()).pool_of(0) == (7, 0, 0, 0, 0, 0)
    assert table.first.bank == 5


@pytest.mark.parametrize(("focus", "victims"), [(1, [5, 6, 5, 6, 5]), (2, [5, 5, 6, 6, 5]), (9, [5] * 5)])
def test_focus_is_how_many_units_share_one_victim(focus, victims):
    table = Tabletop(squadron(count=5), squadron(count=2)).play(attack(focus=focus), speech())
    assert [event.victim for event in table.events(DiceRolled)[:5]] == victims


def test_victims_are_ranked_by_hull_then_disposition_then_list_order():
    table = Tabletop(squadron(count=3), squadron(count=3))
    miss = shot(0, 24) * 3
    draws = [*shot(16, 24), *shot(16, 24), *miss] * 2 + [*shot(20, 24), *shot(20, 24), *miss]
    table.play(attack([2, 1, 1]), evade([1, 0, 0]), then=draws)
    assert [(unit.hull, unit.disposition) for unit in table.board.squadrons[1].units] == [(448, 8), (448, 7), (440, 7)]
    assert [event.victim for event in table.play(attack(), evade()).events(DiceRolled)[:3]] == [5, 4, 3]


def test_the_nearest_enemy_replaces_a_lost_target_and_the_first_listed_on_a_tie():
    enemies = [
        squadron(at=(2000, 0), disposition=1),
        squadron(at=(4000, 0)),
        squadron(at=(0, 900)),
        squadron(at=(0, -900)),
    ]
    table = Tabletop(squadron(at=(0, 0)), enemies, rules=CREW)
    table.play(attack(1, target=1), *[speech()] * 4)
    assert table.play(attack(), *[speech()] * 4).events(Retargeted) == [Retargeted(0, 3)]
    assert table.events(DiceRolled)[0].victim == 3
