"""What the captains do about the map and the objectives."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.captains import veteran
from game.captains.blind import Blind
from game.captains.intents import Intents
from game.captains.ship_values import ShipValues
from game.captains.survey import Survey, are_behind, open_modifiers
from game.host.match import Match
from game.lab.batch import simulate
from game.rules.actions import ACTIONS
from game.rules.lines import facing, line_to
from game.rules.modifiers import total
from game.rules.objectives import Objective
from game.rules.opening import open_battle
from game.rules.orders import Script
from game.rules.outlook import named_dice_at, spread_of
from game.rules.zones import Zone
from game.skirmish.maps import generated
from tests.captains.bouts import agreed
from tests.rules.maps import on_map, placed
from tests.tabletop import STANDARD, TACTICS, scenario, ship, squadron

BEAMS, SLUGS = ship(beam=110, shields=55, armour=55), ship(mass_driver=110, shields=55, armour=55)
FREIGHTER = ship(shields=60)
THINKERS, STRONG = ["cadet", "veteran", "admiral"], ["veteran", "admiral"]


def plotted(setup, captain, seed=0):
    return Match(setup.captained_by(captain, "script"), seed).scripts({})


def goal_of(script):
    return next((order.to for order in script.orders if order.to), None)


def test_the_survey_gives_the_lines_and_the_dice_that_the_rules_do():
    rng, fleet = Random(1), [squadron(BEAMS), squadron(SLUGS), squadron(ship(missile=90), out={2: 1})]
    board = open_battle(generated(scenario(fleet, fleet, TACTICS, "far"), 3)).board
    values, points = ShipValues(board), [(rng.randint(-2000, 5000), rng.randint(-2500, 2500)) for _ in range(60)]
    enemy, spots = 5, np.array([complex(*each) for each in points])
    survey = Survey(board, spots, np.array([complex(*board.squadrons[enemy].station)]))
    behind = are_behind(board.rules, -survey.run[:, 0], np.array(facing(board, enemy)))
    lines = [line_to(board, each, enemy) for each in points]
    assert [
        (list(TACTICS.bands)[band], not clear)
        for band, clear in zip(survey.band[:, 0], survey.clear[:, 0], strict=True)
    ] == [(line.band, line.blocked) for line in lines]
    assert behind.tolist() == [line.flank for line in lines] != [False] * len(lines)
    for own in (0, 1):
        for action in ACTIONS:
            plain, flanking = survey.dice(open_modifiers(values, own, action, enemy), 0, survey.inside)
            unit = board.squadrons[own].units[0]
            named = [total(named_dice_at(board, own, unit, 1, action, each, enemy)) for each in points]
            assert (plain + flanking * behind).tolist() == named


@pytest.mark.parametrize("focus", [1, 2, 5])
def test_the_expected_spill_is_that_of_the_rules(focus):
    enemies = [squadron(count=2), squadron(hull=90), squadron(count=3, hull=200)]
    board = open_battle(scenario([squadron(count=3), squadron(count=9)], enemies, TACTICS)).board
    intents = Intents(ShipValues(board))
    intents.take_aim(0, 2, focus)
    expected = {number: round(9 * share) for number, share in enumerate(intents.spread(1, 2, focus)) if share}
    assert expected == spread_of(board, 1, Script(2, focus=focus), board.squadrons[1].station, {0: 2})


def test_the_sparring_model_follows_a_move_into_cover_and_a_storm():
    sturdy = [replace(each, defence_rating=40) for each in (SLUGS, BEAMS)]
    zones = [Zone("dust", (0, 800), 700), Zone("ion_storm", (2000, 0), 300)]
    duel = on_map([placed(sturdy[0], (0, 0))], [placed(sturdy[1], (2000, 0))], zones)
    covered, bare = (
        agreed(duel, ours, "speech attack attack") for ours in ("maneuver speech attack", "attack speech attack")
    )
    assert covered["sections"][0] > bare["sections"][0] + 0.5


@pytest.mark.parametrize("captain", STRONG)
@pytest.mark.parametrize("count", [1, 3])
def test_slugs_shelter_from_beams_in_dust_and_leave_a_storm(captain, count):
    dust, storm = Zone("dust", (300, 1100), 500), Zone("ion_storm", (0, 0), 600)
    sides = [placed(SLUGS, (0, 0), count)], [placed(BEAMS, (2000, 0), count)]
    assert dust.touches(goal_of(plotted(on_map(*sides, [dust]), captain)[0]), (2000, 0))
    assert not storm.holds(goal_of(plotted(on_map(*sides, [storm]), captain)[0]))


@pytest.mark.parametrize("captain", THINKERS)
def test_they_come_round_a_moon(captain):
    setup = on_map(
        [placed(BEAMS, (0, 0), 2)], [placed(FREIGHTER, (2400, 0), anchored=True)], [Zone("moon", (1200, 0), 700)]
    )
    assert simulate(setup.captained_by(captain, "script"), range(2)).wins == [2, 0]


@pytest.mark.parametrize("captain", STRONG)
def test_a_squadron_goes_for_the_back_of_an_enemy_that_faces_a_friend(captain):
    setup = on_map([placed(BEAMS, (0, 0), 2), placed(BEAMS, (1500, 1300), 2)], [placed(BEAMS, (1000, 0), 4)])
    goal = goal_of(plotted(setup, captain)[1])
    assert line_to(open_battle(setup).board, goal, 2).flank


@pytest.mark.parametrize("captain", THINKERS)
@pytest.mark.parametrize("kind", ["reach", "hold"])
def test_they_go_where_an_objective_calls_them(captain, kind):
    objective = Objective(kind, at=(-1000, 3000), radius=600, turns=2 if kind == "hold" else 0)
    enemy = placed(ship("huge", beam=20, shields=900), (3000, 0), anchored=True)
    setup = on_map([placed(SLUGS, (0, 0), 2)], [enemy], ours=[objective])
    assert max(len(list(Match(setup.captained_by(captain, "script"), seed).play("nothing"))) for seed in (0, 1)) <= 8


@pytest.mark.parametrize("captain", THINKERS)
def test_they_shoot_at_an_unarmed_ship_only_for_an_objective(captain):
    enemies = [placed(BEAMS, (2000, 0)), placed(FREIGHTER, (2000, 900), name="Barge")]
    plain, raid = (
        on_map([placed(SLUGS, (0, 0))], enemies, ours=each) for each in ([], [Objective("destroy", "Barge")])
    )
    assert [plotted(each, captain)[0].target for each in (plain, raid)] == [1, 2]


def test_a_guard_turns_on_the_enemy_that_can_hurt_its_ward():
    ward = placed(ship("small", shields=120), (-900, 0), name="Ward", anchored=True)
    guard = placed(ship(missile=110, armour=130), (0, 0))
    enemies = [placed(ship(beam=100), (2800, 600)), placed(ship(mass_driver=100), (2800, -600))]
    guarding = [Objective("protect", "Ward", at_least=1)]
    plain, escort = (on_map([guard, ward], enemies, ours=each) for each in ([], guarding))
    assert [plotted(each, "veteran")[0].target for each in (plain, escort)] == [2, 3]


@pytest.mark.parametrize("captain", STRONG)
def test_they_withdraw_from_a_lost_battle_and_to_deny_a_prize_but_not_otherwise(captain):
    def withdraws(own, enemies, theirs=()):
        setup = on_map(own, [placed(BEAMS, (3000, 0), enemies)], theirs=theirs)
        return plotted(setup, captain)[0].orders[0].withdraws

    whole, mauled = placed(SLUGS, (0, 0), name="Prize"), placed(SLUGS, (0, 0), name="Prize", hull=200)
    friend, prize = placed(SLUGS, (0, 900), 3), [Objective("destroy", "Prize")]
    assert withdraws([mauled], 6)
    assert withdraws([mauled, friend], 3, prize)
    assert not any([withdraws([mauled], 1), withdraws([mauled, friend], 3), withdraws([whole, friend], 3, prize)])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("captain", THINKERS)
@pytest.mark.parametrize("count", [1, 2])
def test_they_plot_against_an_enemy_that_is_yet_to_arrive(captain, count):
    setup = on_map([placed(SLUGS, (0, 0), count)], [placed(BEAMS, (3000, 0), arrives=4)])
    assert plotted(setup, captain)[0].target == 1


def test_a_blind_captain_plots_as_on_an_empty_map():
    sides = [placed(SLUGS, (0, 0), 3)], [placed(BEAMS, (2000, 0), 3)]
    dusty = on_map(*sides, [Zone("dust", (300, 1100), 500)])
    blind = Match(dusty, 0, stand_ins=(Blind(veteran.plot), None)).scripts({})[0]
    assert blind == plotted(on_map(*sides), "veteran")[0] != plotted(dusty, "veteran")[0]


@pytest.mark.parametrize("rules", [STANDARD, TACTICS])
def test_the_veteran_has_more_than_one_opening(rules):
    duel = scenario(squadron(BEAMS), squadron(ship(missile=110, shields=110)), rules, "far")
    assert len({plotted(duel, "veteran", seed)[0].orders[0].action for seed in range(12)}) > 1
