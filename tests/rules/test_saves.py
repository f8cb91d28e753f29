import pytest

from game.rules.crew import DEAD
from game.rules.design import Design
from game.rules.events import KnockedOut, MemberRecovered, OrderLost, SavesRolled
from tests.tabletop import (
    CAPTAIN,
    CREW,
    ENGINEERING,
    HELM,
    TACTICAL,
    Tabletop,
    attack,
    evade,
    faces,
    lot,
    member,
    pool,
    ship,
    shot,
    speech,
    squadron,
)


def saves(*successes):
    return [draw for count in successes for draw in pool(4, count)]


def victim(**start):
    return Tabletop(None, squadron(**start), rules=CREW, band="far")


def test_exactly_half_is_not_below_half():
    assert not victim().play(attack(4), speech()).events(SavesRolled)


def test_the_fewest_successes_is_knocked_out_for_the_attacks_successes_left():
    table = victim(disposition=4).play(attack(4), evade(1), then=saves(2, 1, 0, 3))
    assert table.events(KnockedOut) == [KnockedOut(1, HELM, 3, False, None)]
    assert table.second.out == (0, 0, 3, 0)


@pytest.mark.parametrize(("drawn", "loser"), [(0, TACTICAL), (1, ENGINEERING)])
def test_a_tie_is_drawn_by_lot(drawn, loser):
    table = victim(disposition=4).play(attack(1), speech(), then=saves(2, 1, 3, 1) + lot(drawn, 2))
    (rolled,) = table.events(SavesRolled)
    assert (rolled.lowest, rolled.by_lot) == (loser, True)


def test_a_member_out_for_two_misses_exactly_two_turns():
    solo = ship(crew=[member()], defence_rating=4)
    table = Tabletop(None, squadron(solo, disposition=4), rules=CREW, band="far").play(attack(2), speech())
    missed = [bool(table.play(attack(), speech()).events(OrderLost)) for _ in range(3)]
    assert missed == [True, True, False]


def test_counts_drop_first_so_a_member_just_back_rolls_and_one_still_out_does_not():
    table = victim(disposition=3, out={CAPTAIN: 1, HELM: 2}).play(attack(1), speech())
    assert table.events(MemberRecovered) == [MemberRecovered(1, CAPTAIN)]
    assert [save.member for save in table.events(SavesRolled)[0].saves] == [CAPTAIN, TACTICAL, ENGINEERING]


def test_each_attack_that_shook_the_unit_forces_saves_in_list_order():
    table = Tabletop(squadron(count=3), rules=CREW).play(attack([3, 0, 2]), speech())
    assert [(event.attacker, len(event.saves)) for event in table.events(SavesRolled)] == [(0, 4), (2, 3)]
    assert table.unit(3).out == (3, 2, 0, 0)


def test_an_attack_that_damages_but_does_not_shake_forces_no_saves():
    table = Tabletop(None, squadron(disposition=2)).play(attack(1), speech(), then=shot(24, 24))
    assert table.second.hull == 456
    assert not table.events(SavesRolled)


def test_turns_missed_are_the_attacks_successes_not_its_shakes():
    table = Tabletop(None, squadron(disposition=3, hull=449)).play(attack(3), speech(), then=shot(1, 24))
    assert (table.second.disposition, table.second.out[CAPTAIN]) == (2, 3)


def test_a_removed_unit_rolls_no_saves():
    table = victim(disposition=2).play(attack(2), speech())
    assert table.second.fate == "broken"
    assert not table.events(SavesRolled)


def test_with_nobody_able_nobody_rolls():
    table = victim(disposition=3, out=dict.fromkeys(range(4), 3)).play(attack(1), speech())
    assert not table.events(SavesRolled)
    assert table.second.fate is None


def party(*crew):
    return squadron(Design("Party", crew=crew, leadership=8), disposition=3)


def with_npc(**rules):
    return Tabletop(party(member()), party(member(save=9, npc=True), member()), rules=CREW, **rules)


def test_an_npcs_save_is_always_one_die():
    (rolled,) = with_npc().play(attack(1), speech()).events(SavesRolled)
    assert [len(save.roll.faces) for save in rolled.saves] == [1, 4]


@pytest.mark.parametrize(
    ("npc_deaths", "face", "out"), [("chance", 5, DEAD), ("chance", 6, 1), ("always", 10, DEAD), ("never", 1, 1)]
)
def test_whether_an_npc_dies_is_the_rulesets_choice(npc_deaths, face, out):
    table = with_npc(npc_deaths=npc_deaths).play(attack(1), speech(), then=pool(1, 0) + pool(4, 1) + faces(face))
    assert table.second.out == (out, 0)


def test_only_npcs_die():
    table = with_npc(npc_deaths="always").play(attack(1), speech(), then=pool(1, 1) + pool(4, 0))
    assert table.second.out == (0, 1)


def test_the_dead_never_come_back():
    table = with_npc(npc_deaths="always").play(attack(1), speech(), then=pool(1, 0) + pool(4, 1))
    for _ in range(4):
        table.play(attack(), speech())
    assert table.second.out == (DEAD, 0)


def test_a_unit_whose_last_living_member_dies_is_broken():
    table = Tabletop(party(member()), party(member(npc=True)), rules=CREW, npc_deaths="always").play(
        attack(1), speech()
    )
    assert (table.second.fate, table.board.outcome.winner) == ("broken", 0)


def test_a_unit_counts_its_knockouts_even_after_they_recover():
    table = victim(disposition=4).play(attack(1), speech()).play(attack(1), speech()).play(attack(), speech())
    assert (table.second.knockouts, table.second.out, table.first.knockouts) == (2, (0, 0, 0, 0), 0)
