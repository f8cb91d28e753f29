import pytest

from game.rules.events import SquadronMoved
from game.rules.ranges import band_between, destination, opening_line
from tests.tabletop import CREW, STANDARD, Tabletop, attack, evade, lot, maneuver, speech, squadron


def stations(table):
    return [each.station for each in table.board.squadrons]


@pytest.mark.parametrize(
    ("station", "band"),
    [((1500, 0), "close"), ((900, 1200), "close"), ((1500, 1), "medium"), ((0, -2500), "medium"), ((2501, 0), "far")],
)
def test_bands_include_their_outer_edge(station, band):
    assert band_between(STANDARD, (0, 0), station) == band


@pytest.mark.parametrize(("band", "x"), [("close", 1000), ("medium", 2000), ("far", 3000)])
def test_a_duel_opens_at_the_bands_nominal_distance(band, x):
    assert stations(Tabletop(band=band)) == [(0, 0), (x, 0)]


def test_a_line_holds_five_and_further_ranks_are_centred_behind():
    line = [-1200, -600, 0, 600, 1200]
    assert opening_line(STANDARD, 0, 7, "far") == [*((0, y) for y in line), (-600, -300), (-600, 300)]
    assert opening_line(STANDARD, 1, 6, "close") == [*((1000, y) for y in line), (1600, 0)]


@pytest.mark.parametrize(
    ("band", "move", "x"),
    [
        ("medium", "closer", 1000),
        ("medium", "farther", -1000),
        ("medium", "hold", 0),
        ("close", "closer", 0),
        ("far", "farther", 0),
    ],
)
def test_a_maneuver_moves_one_band_and_no_farther_than_the_ends(band, move, x):
    assert stations(Tabletop(band=band).play(maneuver(1, move=move), evade()))[0] == (x, 0)


def test_a_maneuver_with_no_successes_does_not_move():
    assert not Tabletop().play(maneuver(0, move="closer"), evade()).events(SquadronMoved)


def test_the_best_pilot_has_the_last_word():
    table = Tabletop().play(maneuver(3, move="closer"), maneuver(2, move="farther"))
    assert stations(table) == [(2000, 0), (3000, 0)]


def test_holding_undoes_a_weaker_move():
    table = Tabletop().play(maneuver(1, move="closer"), maneuver(2))
    assert stations(table) == [(1000, 0), (3000, 0)]


def test_both_closing_gains_one_band_not_two():
    table = Tabletop(band="far").play(maneuver(1, move="closer"), maneuver(2, move="closer"))
    assert stations(table) == [(1000, 0), (3000, 0)]


@pytest.mark.parametrize(("first_to_go", "band"), [(0, "far"), (1, "close")])
def test_tied_movers_go_by_lot(first_to_go, band):
    table = Tabletop().play(maneuver(2, move="closer"), maneuver(2, move="farther"), then=lot(first_to_go, 2))
    assert table.board.band(0, 1) == band


def test_a_mover_already_in_its_goal_band_stays_off_the_nominal_distance():
    assert stations(Tabletop(squadron(at=(0, 0)), squadron(at=(1600, 0))).play(maneuver(1), evade()))[0] == (0, 0)


def test_a_move_reaches_its_band_however_far_that_is():
    table = Tabletop(squadron(at=(-30_000, -40_000)), squadron(at=(0, 0))).play(maneuver(1, move="closer"), evade())
    assert stations(table)[0] == (-1200, -1600)


def test_a_squadron_moves_on_the_most_that_any_remaining_unit_has():
    table = Tabletop(squadron(count=2, disposition=1), rules=CREW).play(maneuver([6, 2], move="closer"), attack(1))
    assert table.first.fate == "broken"
    assert table.events(SquadronMoved)[0].successes == 2


def test_a_squadron_does_not_move_if_its_target_is_gone():
    table = Tabletop([squadron(), squadron()], [squadron(disposition=1), squadron()], rules=CREW)
    assert not table.play(maneuver(3, move="closer", target=2), attack(1, target=2), speech(), speech()).events(
        SquadronMoved
    )


def test_a_taken_spot_gives_way_to_the_nearest_free_one_anticlockwise_first():
    # 35 degrees is the first whole step whose chord on a circle of 1000 is 600 or more.
    assert destination(STANDARD, (2000, 0), (0, 0), "close", [(0, 0), (1000, 0)]) == (819, 574)
    assert destination(STANDARD, (2000, 0), (0, 0), "close", [(0, 0), (1000, 0), (819, 574)]) == (819, -574)


def test_exactly_the_spacing_away_is_free():
    assert destination(STANDARD, (2000, 0), (0, 0), "close", [(1000, 600)]) == (1000, 0)


def test_a_mover_stays_if_the_whole_circle_is_taken():
    ring = [(1000, 0), (500, 866), (-500, 866), (-1000, 0), (-500, -866), (500, -866)]
    assert destination(STANDARD, (2000, 0), (0, 0), "close", ring) == (2000, 0)


def test_a_squadron_that_is_gone_holds_no_station():
    table = Tabletop([squadron(at=(0, 0)), squadron(at=(1000, 0), disposition=1)], squadron(at=(2000, 0)), rules=CREW)
    assert stations(table.play(maneuver(1, move="closer"), speech(), attack(1)))[0] == (1000, 0)
