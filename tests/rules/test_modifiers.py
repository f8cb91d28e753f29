"""Named dice: each condition, terrain, flanks and salient points."""

from dataclasses import replace

import pytest

from game.rules.design import cost
from game.rules.events import AttackBlocked, Countered, DiceRolled, SavesRolled, ZoneShook
from game.rules.modifiers import Modifier
from game.rules.objectives import Objective
from game.rules.orders import Order, Script
from game.rules.outlook import prospects_of
from game.rules.ruleset import FlankRule
from game.rules.salience import salient_points
from game.rules.zones import Zone
from tests.rules.maps import placed, table_for
from tests.tabletop import (
    CAPTAIN,
    CRUISER,
    HELM,
    STANDARD,
    TACTICS,
    attack,
    evade,
    maneuver,
    member,
    ship,
    shot,
    speech,
)

HERE, THERE = placed(CRUISER, (0, 0)), placed(CRUISER, (2000, 0))
BETWEEN = (1000, 0), 300


def named(table, unit=0):
    return dict(next(each.modifiers for each in table.events(DiceRolled) if each.unit == unit))


def dice_of(kind, action):
    return next(each.dice for each in TACTICS.terrain[kind].modifiers if each.roll == action)


def test_a_crew_costs_the_same_on_every_hull():
    assert (
        {cost(TACTICS, ship(size)) - cost(STANDARD, ship(size)) for size in TACTICS.hulls} == {TACTICS.crew_cost} != {0}
    )


@pytest.mark.parametrize(
    ("condition", "wanted", "own", "enemy"),
    [
        ("band", "close", [HERE], placed(CRUISER, (1500, 0))),
        ("weapon", "missile", [placed(ship(beam=50, missile=51), (0, 0))], THERE),
        ("through", "dust", [HERE], placed(CRUISER, (0, 2000))),
        ("inside", "dust", [placed(CRUISER, (0, 700))], THERE),
        ("below_half", True, [placed(CRUISER, (0, 0), disposition=3)], THERE),
        ("leader_out", True, [placed(CRUISER, (0, 0), out={CAPTAIN: 2})], THERE),
        ("crewmate_out", True, [placed(CRUISER, (0, 0), out={HELM: 2})], THERE),
        ("larger_victim", True, [HERE], placed(ship("large"), (2000, 0))),
        ("squadrons", 2, [HERE, placed(CRUISER, (0, -700)), placed(CRUISER, (0, -1400))], THERE),
    ],
)
def test_each_condition_gives_its_dice_only_when_it_holds(condition, wanted, own, enemy):
    def extra(own, enemy):
        modifiers = (Modifier("Edge", 3, "attack", ((condition, wanted),)),)
        table = table_for(own, [enemy], [Zone("dust", (0, 1000), 300)], modifiers=modifiers)
        table.play(attack(), *[speech()] * len(own))
        assert table.pool_of(0).modifiers == sum(named(table).values())
        return named(table).get("Edge", 0)

    assert (extra(own, enemy), extra([HERE], THERE)) == (3, 0)


def test_every_condition_must_hold_and_a_modifier_on_orders_leaves_saves_alone():
    modifiers = (
        Modifier("Both", 1, "attack", (("band", "medium"), ("below_half", True))),
        Modifier("Keen", 2, "order"),
        Modifier("Calm", 5, "save"),
    )
    table = table_for([HERE], [placed(CRUISER, (2000, 0), disposition=4)], modifiers=modifiers)
    table.play(attack(1), speech(), then=shot(24, 24) * 5)
    assert named(table) == {"Keen": 2}
    (saves,) = table.events(SavesRolled)
    assert {(each.modifiers, len(each.roll.faces)) for each in saves.saves} == {((("Calm", 5),), 9)}


def test_a_designs_and_a_members_modifiers_count_unless_the_side_is_capped():
    gunner = member(attack=7)._replace(modifiers=(Modifier("Ace", 1, "attack"),))
    design = replace(ship(beam=120, crew=[member(), gunner]), modifiers=(Modifier("Sights", 2, "attack"),))

    def rolled(credits, by):
        table = table_for([placed(design, (0, 0))], [THERE], credits=credits)
        return named(table.play(attack(member=by), speech()))

    assert [rolled(None, 1), rolled(None, 0), rolled(900, 1)] == [{"Sights": 2, "Ace": 1}, {"Sights": 2}, {}]


@pytest.mark.parametrize("kind", ["dust", "asteroids", "gravity_well"])
@pytest.mark.parametrize("weapon", TACTICS.weapons)
def test_each_kind_of_terrain_hampers_its_own_weapon_and_two_zones_count_once(kind, weapon):
    zones = [Zone(kind, (700, 0), 100), Zone(kind, (1300, 0), 100)]
    table = table_for([placed(ship(**{weapon: 100}), (0, 0))], [THERE], zones).play(attack(), speech())
    hampered = {"dust": "beam", "asteroids": "missile", "gravity_well": "mass_driver"}[kind] == weapon
    assert table.pool_of(0).modifiers == dice_of(kind, "attack") * hampered


@pytest.mark.parametrize(
    ("at", "through"), [((1000, 300), True), ((1000, 301), False), ((-300, 0), True), ((2301, 0), False)]
)
def test_a_line_is_through_a_zone_that_it_only_touches(at, through):
    assert ("Dust" in named(table_for([HERE], [THERE], [Zone("dust", at, 300)]).play(attack(), speech()))) == through


@pytest.mark.parametrize(("kind", "play"), [("asteroids", evade), ("gravity_well", maneuver)])
def test_cover_and_wells_act_on_those_inside(kind, play):
    table = table_for([HERE], [THERE], [Zone(kind, (0, 0), 300)]).play(play(), play())
    assert (table.pool_of(0).modifiers, table.pool_of(1).modifiers) == (dice_of(kind, play().order.action), 0)


def test_a_storm_shakes_each_unit_inside_once_a_turn_with_no_saves_and_can_break_it():
    storms = [Zone("ion_storm", (0, 0), 300), Zone("ion_storm", (100, 0), 300)]
    table = table_for([placed(CRUISER, (0, 0), 2, disposition=2)], [THERE], storms).play(speech(), speech())
    assert [table.unit(each).disposition for each in range(3)] == [1, 1, 8]
    assert (table.events(ZoneShook), table.events(SavesRolled)) == ([ZoneShook(0, "ion_storm", 1)], [])
    assert table.play(speech(), speech()).first.fate == "broken"


def test_an_attack_on_a_unit_behind_a_moon_is_lost_keeps_the_bank_and_counters_nothing():
    banked = replace(HERE, start=replace(HERE.start, bank=3))
    table = table_for([banked], [THERE], [Zone("moon", *BETWEEN)]).play(attack(bank=3), maneuver(2))
    assert [each.unit for each in table.events(AttackBlocked)] == [0]
    assert (table.first.bank, table.second.bonus, table.events(Countered)) == (3, 4, [])


@pytest.mark.parametrize(
    ("at", "flanks"), [((2500, 867), False), ((2501, 866), True), ((3000, 0), True), ((2000, 900), False)]
)
def test_a_flank_is_more_than_the_rules_angle_off_the_victims_facing(at, flanks):
    """Of the first two, one is just short of 120 degrees and one just past."""
    table = table_for([HERE, placed(CRUISER, at)], [THERE], flank=FlankRule(120, 3))
    table.play(attack(), attack(), speech(target=0))
    assert (named(table, 0), named(table, 1)) == ({}, {"Flank": 3} if flanks else {})


def test_a_squadron_faces_the_target_that_it_has_just_taken():
    table = table_for([HERE, placed(CRUISER, (3000, 0))], [THERE]).play(attack(), attack(), speech(target=1))
    assert (list(named(table, 0)), list(named(table, 1))) == (["Flank"], [])


def test_the_pool_that_is_plotted_is_the_pool_that_is_rolled():
    table = table_for([placed(CRUISER, (0, 0), out={HELM: 3})], [THERE], [Zone("dust", *BETWEEN)])
    (first, *_) = prospects_of(table.board, 0, Script(1, (Order("attack", leadership=2),) + (Order("evade"),) * 2))
    table.play(attack(leadership=2, later=[evade(), evade()]), speech())
    assert (first.pool, dict(first.modifiers)) == (table.pool_of(0), named(table))
    assert list(named(table)) == ["Dust", "For the fallen"]


@pytest.mark.parametrize(
    ("own", "enemy", "ours", "points"),
    [
        (HERE, THERE, [], []),
        (placed(CRUISER, (0, 0), hull=239), placed(CRUISER, (2000, 0), hull=240), [], ["hull"]),
        (placed(CRUISER, (0, 0), disposition=3), THERE, [], ["nerve"]),
        (placed(CRUISER, (0, 0), out={HELM: 1}), THERE, [], ["crewmate"]),
        (placed(CRUISER, (0, 0), hull=359), THERE, [], ["outmatched"]),
        (placed(CRUISER, (0, 0), hull=360), THERE, [], []),
        (HERE, THERE, [Objective("survive", turns=1)], ["objective"]),
        (HERE, THERE, [Objective("survive", turns=2)], []),
        (HERE, THERE, [Objective("reach", at=(0, 900), radius=100)], ["objective"]),
    ],
)
def test_each_salient_point(own, enemy, ours, points):
    table = table_for([own], [enemy], ours=ours)
    assert salient_points(table.board, 0, table.first) == points


def test_a_salient_speech_ignores_its_words_and_gains_a_die_a_point_up_to_the_most():
    def size(own, words, most=6):
        table = table_for([own], [THERE], speech_dice=3, most_details=most, modifiers=())
        return sum(table.play(speech(words=words), speech()).pool_of(0))

    battered = placed(CRUISER, (0, 0), hull=100, disposition=2, out={HELM: 2})
    assert [size(HERE, "aaa"), size(HERE, "aaa. bbb. ccc. ddd. eee. fff")] == [3, 3]
    assert [size(battered, "aaa"), size(battered, "aaa", most=9)] == [6, 7]


def test_a_lost_friend_is_salient():
    table = table_for([HERE, placed(CRUISER, (0, 700), hull=1)], [placed(ship(beam=120), (2000, 0))])
    table.play(speech(), speech(), attack(1, target=1), then=shot(24, 24))
    assert salient_points(table.board, 0, table.first) == ["friend"]
