from tests.tabletop import CREW, Tabletop, attack, evade, ship, shot, speech, squadron


def test_a_side_with_no_units_has_lost():
    assert Tabletop(squadron(disposition=1), rules=CREW).play(speech(), attack(1)).board.outcome == (1, "victory")


def test_a_ship_that_dies_this_turn_still_fires_and_both_at_once_is_a_draw():
    hit = shot(1, 24) * 5
    table = Tabletop(squadron(hull=5), squadron(hull=5)).play(attack(1), attack(1), then=hit * 2)
    assert table.board.outcome == (None, "both_lost")


def test_a_unit_with_neither_hull_nor_disposition_is_destroyed_not_broken():
    table = Tabletop(None, squadron(hull=1, disposition=1)).play(attack(1), speech(), then=shot(1, 24))
    assert table.second.fate == "destroyed"


def test_the_turn_limit_is_a_draw():
    table = Tabletop(turn_limit=2)
    assert table.play(evade(), evade()).board.outcome is None
    assert table.play(evade(), evade()).board.outcome == (None, "turn_limit")


def test_a_win_on_the_last_turn_is_a_win():
    table = Tabletop(None, squadron(disposition=1), rules=CREW, turn_limit=1).play(attack(1), speech())
    assert table.board.outcome == (0, "victory")


def test_where_there_are_hulls_a_battle_with_no_weapon_left_is_a_draw():
    assert Tabletop(squadron(ship()), squadron(ship())).play(attack(2), attack(2)).board.outcome == (None, "unarmed")
    assert Tabletop(squadron(ship())).play(attack(2), attack()).board.outcome is None


def test_without_hulls_the_unarmed_fight_on():
    table = Tabletop(squadron(ship()), squadron(ship()), rules=CREW).play(attack(2), attack())
    assert (table.board.outcome, table.second.disposition) == (None, 2)
