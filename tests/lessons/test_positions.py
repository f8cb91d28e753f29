"""The dials for places, and the measures of a position, held against the rules by seeded trials."""

import re
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

import pytest

from game.content.faults import ContentError
from game.content.loading import load_ruleset
from game.content.rulesets import stock_ruleset
from game.dials.places import free_spot, placed
from game.dials.reading import dial_named, reading, turned
from game.errors import UserError
from game.host.match import Match
from game.lessons.cards import card_of
from game.lessons.loading import load_lesson
from game.lessons.measures import Case, measure_named
from game.lessons.workings import Workings
from game.odds import exact
from game.rules.events import AttackLanded
from game.rules.gunnery import Shot
from game.rules.orders import Order
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.zones import Zone
from tests.tabletop import GUNNERY, STANDARD, TACTICS, ship

TRIALS = 100
STURDY = replace(TACTICS, hit_point_multiplier=1000)
"""Nobody is shaken or lost."""
ZONES = Zone("dust", (1000, 900), 400), Zone("moon", (1000, -900), 400)
BEAMS, MISSILES = ship("tiny", beam=40, armour=20), ship("tiny", missile=30, shields=30)
ATTACK, EVADE = Order("attack"), Order("evade")


def at(x, y, design=BEAMS, count=1, orders=()):
    return SquadronSetup(design, count, at=(x, y), orders=tuple(orders))


def battle(first, second, rules=STURDY, **more):
    sides = Side("Ours", "script", tuple(first)), Side("Theirs", "script", tuple(second))
    return Scenario("Position", rules, sides, "medium", zones=ZONES if rules.terrain else (), **more)


def measure(scenario, name):
    found, side = measure_named(scenario.rules, name)
    return found.take(Case(scenario, 1), side)


def agrees(figure, trials):
    return abs(figure - fmean(trials)) <= 3.5 * stdev(trials) / len(trials) ** 0.5 + 1e-9


def hits(turn):
    return [each for each in turn.events if isinstance(each, AttackLanded)]


POSITIONS = {
    "through dust": battle([at(2000, 1800)], [at(0, 0, MISSILES)]),
    "behind a moon": battle([at(2000, -1800)], [at(0, 0, MISSILES)]),
    "on a flank": battle([at(-1400, 0), at(900, 0)], [at(0, 0, MISSILES)]),
    "spilled past a moon": battle([at(2000, -1800)], [at(0, 0), at(4800, -1800, MISSILES)]),
    "spilled past a friend": battle([at(2000, 0, count=2)], [at(0, 0, MISSILES), at(-900, 0)]),
    "on an Evade that a friend spoils": battle(
        [at(-1400, 0), at(900, 0, orders=[Order("maneuver")])], [at(0, 0, MISSILES, orders=[EVADE])]
    ),
    "with no crews": battle([at(2000, 0)], [at(0, 0, MISSILES)], replace(GUNNERY, hit_point_multiplier=1000)),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_the_first_turns_damage_is_what_the_rules_deal(name):
    scenario = POSITIONS[name]
    own, ours = (
        range(scenario.sides[0].squadrons[0].count),
        range(sum(each.count for each in scenario.sides[0].squadrons)),
    )
    turns = [hits(next(Match(scenario, seed).play("totals"))) for seed in range(TRIALS)]

    def totals(weight):
        return [sum(each.damage * weight(each) for each in turn) for turn in turns]

    assert agrees(measure(scenario, "first.side_damage"), totals(lambda hit: hit.unit in ours))
    assert agrees(measure(scenario, "first.taken"), totals(lambda hit: hit.victim in own))
    assert agrees(measure(scenario, "first.damage_edge"), totals(lambda hit: (hit.unit in own) - (hit.victim in own)))
    if scenario.rules.crews:
        assert agrees(measure(scenario, "first.attack_damage"), totals(lambda hit: hit.unit == 0))


def test_cover_a_moon_and_a_flank_each_show_in_the_pool():
    names = "through dust", "behind a moon", "on a flank"
    figures = [[measure(POSITIONS[each], f"first.{key}") for key in ("pool", "named_dice")] for each in names]
    assert figures == [[4 - 2 - 5, -5], [0, 0], [4 + 2 + 4, 4]]
    assert measure(POSITIONS["behind a moon"], "first.successes_at_least_1") == 0


def test_a_scripts_damage_follows_the_crew_as_they_take_turns():
    scenario = battle([at(3000, 0, MISSILES)], [at(0, 0)], turn_limit=4)
    played = [
        [hit for turn in Match(scenario, seed).play("totals") for hit in hits(turn)] for seed in range(TRIALS // 2)
    ]
    whole = measure(scenario, "first.script_damage")
    assert agrees(whole, [sum(hit.damage for hit in each if hit.unit == 0) for each in played])
    assert whole > 4 * measure(scenario, "first.attack_damage")


WAYS_IN = {
    "to a point": battle([at(3000, 0, orders=[Order("maneuver", leadership=4, to=(1000, 0))])], [at(0, 0, MISSILES)]),
    "under two guns": battle(
        [at(3000, 0, orders=[Order("maneuver", leadership=2, move="closer")])], [at(0, 0), at(0, 900)]
    ),
    "with no reach": battle(
        [at(3000, 0, orders=[Order("maneuver", move="closer")])],
        [at(0, 0)],
        replace(STANDARD, hit_point_multiplier=1000),
    ),
}


@pytest.mark.parametrize("name", WAYS_IN)
def test_the_way_in_takes_the_turns_and_the_fire_that_the_rules_give(name):
    scenario, trips = WAYS_IN[name], []
    point = scenario.sides[0].squadrons[0].orders[0].to
    for seed in range(TRIALS // 2):
        taken = []
        for turn in Match(scenario, seed).play("totals"):
            taken.append(sum(hit.damage for hit in hits(turn) if hit.victim == 0))
            board = turn.after.board
            if board.squadrons[0].station == point if point else board.band(0, 1) == "medium":
                break
        trips.append(taken)
    assert agrees(measure(scenario, "first.closing_turns"), [len(each) for each in trips])
    assert agrees(measure(scenario, "first.closing_damage"), [sum(each) for each in trips])
    assert agrees(measure(scenario, "first.arrives"), [len(each) == 1 for each in trips])
    assert measure(scenario, "first.arrives") == pytest.approx(Case(scenario, 1).approach(0).arrived[0], abs=1e-4)


def test_reach_is_how_far_a_maneuver_flies_towards_a_goal_beyond_it():
    scenario = WAYS_IN["to a point"]
    ends = [next(Match(scenario, seed).play("totals")).after.board.squadrons[0].station for seed in range(TRIALS)]
    assert agrees(measure(scenario, "first.reach"), [3000 - x for x, _ in ends])
    assert [measure(scenario, f"first.{each}") for each in ("flight", "arrives")] == [2000, 0]


def test_a_place_is_a_point_a_band_or_a_bands_edge():
    scenario = battle([at(0, 2000), at(900, 0)], [at(0, 0)])
    places = [reading(turned(scenario, {"first.at": each}), "first.at") for each in ("-700 −800", "far", "close edge")]
    assert places == ["-700 -800", "0 3000", "0 1500"]
    assert len(turned(scenario, {dial_named(scenario, "first.2.at"): "away"}).sides[0].squadrons) == 1
    assert turned(scenario, {"first.to": "close"}).sides[0].squadrons[0].orders == (Order("maneuver", to=(0, 1000)),)


@pytest.mark.parametrize(
    ("dial", "value", "message"),
    [
        ("first.at", "1000 -900", "is inside the moon at"),
        ("first.at", "100 100", "is too near the squadron at"),
        ("first.at", "9000 0", "is off the field"),
        ("first.at", "yonder", "write a point as in 1200 -600"),
        ("first.at", "away", "a side keeps its first squadron"),
    ],
)
def test_a_place_that_the_rules_forbid_is_refused(dial, value, message):
    with pytest.raises(UserError, match=message):
        turned(battle([at(2000, 0)], [at(0, 0)], field=(6000, 4000)), {dial: value})


@pytest.mark.parametrize("wanted", [1000 - 900j, 0j, 1e12 + 1e12j])
def test_the_nearest_free_spot_is_one_that_the_dial_takes(wanted):
    scenario = battle([at(2000, 0)], [at(0, 0)], field=(6000, 4000))
    x, y = free_spot(scenario, "first.at", wanted)
    assert reading(turned(scenario, {"first.at": f"{x} {y}"}), "first.at") == f"{x} {y}" != "2000 0"


def test_a_dragged_squadron_makes_room_for_one_that_a_figure_puts_on_it():
    places = {"first.2.at": "1500 100", "first.at": "1500 0"}
    made = placed(battle([at(2000, 0), at(-900, 0)], [at(0, 0)]), places, make_room=True)
    assert [each.at for each in made.sides[0].squadrons] == [(1500, 0), (1500, 601)]


def test_a_lesson_keeps_its_terrain_in_a_house_rules_words(write):
    rules = load_ruleset(
        write("base: standard\nspacing: 900\nweapons: {laser: {was: beam}}\nbands: {knife: {was: close}}")
    )
    lesson = load_lesson("cover-and-flanks", rules)
    assert [card_of(Workings(lesson.scenario, step)).answer for step in lesson.steps[:2]] == ["Behind the dust", "2"]


def test_the_example_of_a_lesson_on_the_map_is_solved_in_cover(write):
    page = (Path(__file__).parents[2] / "docs" / "writing-lessons.md").read_text("utf-8")
    example = re.search(r"```yaml\n(title: Into the dust.*?)```", page, re.DOTALL)[1]
    lesson = load_lesson(write(example), STANDARD)
    assert list(Workings(lesson.scenario, lesson.steps[0]).search())[-1] == [(("first.at", "1700 1200"),)]
    with pytest.raises(ContentError, match=r":14: .*is too near the squadron"):
        load_lesson(write(example.replace("[1700, 1200]", "[100, 100]")))


def test_a_giants_attack_by_one_transform_is_that_of_each_volley_in_turn():
    successes, volley = exact.pool(stock_ruleset("standard"), 6), exact.volley([Shot("beam", 400, 30)] * 3)
    quick, slow = exact.whole_attack(successes, volley), exact.attack(successes, volley, 10**6)
    assert quick.sum() == pytest.approx(1, abs=1e-9)
    assert abs(quick - slow[: len(quick)]).max() < 1e-12
