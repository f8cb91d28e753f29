"""Made-up maps and the named ones are fair, legal and varied."""

from dataclasses import replace

import pytest

from game.content.loading import load_scenario
from game.content.rulesets import stock_ruleset
from game.rules.objectives import Objective
from game.rules.opening import ground_of, opening_stations
from game.rules.ruleset import ZoneKind
from game.skirmish import editing
from game.skirmish.maps import generated, middle_of
from game.skirmish.stock_maps import STOCK_MAPS, on_stock_map

TACTICAL = stock_ruleset("tactical")
SEEDS = range(12)


def battle(name, band):
    return replace(load_scenario(name), rules=TACTICAL, range=band)


def is_symmetric(scenario):
    across = round(2 * middle_of(scenario).real)
    turned = {zone._replace(at=(across - zone.at[0], -zone.at[1])) for zone in scenario.zones}
    mirrored = {zone._replace(at=(across - zone.at[0], zone.at[1])) for zone in scenario.zones}
    return set(scenario.zones) in (turned, mirrored)


@pytest.mark.parametrize("band", TACTICAL.bands)
@pytest.mark.parametrize("name", ["knife-fight", "picket-line"])
def test_a_made_up_map_is_fair_and_leaves_everyone_in_the_open_with_an_enemy_in_sight(name, band):
    bare = battle(name, band)
    at, maps = editing.stations(bare), [generated(bare, seed) for seed in SEEDS]
    for made in maps:
        ground = ground_of(made)
        assert (is_symmetric(made), editing.problems(made), editing.stations(made)) == (True, [], at)
        assert len(made.zones) >= 4
        assert not any(map(ground.kinds_at, at.values()))
        for (side, _), own in at.items():
            assert any(not ground.blocks(own, other) for (whose, _), other in at.items() if whose != side)
    assert len({made.zones for made in maps}) == len(maps)
    assert {zone.kind for made in maps for zone in made.zones} == set(TACTICAL.terrain)
    assert generated(maps[1], 0) == maps[0]


def test_a_made_up_map_uses_the_rulesets_own_kinds_and_keeps_solids_off_routes_and_objectives():
    bare = replace(battle("picket-line", "far"), rules=replace(TACTICAL, terrain={"hulk": ZoneKind(solid=True)}))
    bare = editing.with_squadron(bare, (0, 0), route=((3000, 2000),), speed=500)
    bare = editing.with_side(bare, 0, objectives=(Objective("hold", at=(1500, -900), radius=400, turns=2),))
    for seed in SEEDS:
        ground = ground_of(generated(bare, seed))
        assert {zone.kind for zone in ground.solids} == {"hulk"}
        assert ground.has_room_at((1500, -900))
        assert not ground.blocks(opening_stations(bare)[0], (3000, 2000))


def test_rules_with_no_terrain_get_no_zones():
    bare = load_scenario("picket-line")
    assert generated(bare, 1) == on_stock_map(bare, "veil") == bare


@pytest.mark.parametrize("name", STOCK_MAPS)
def test_a_named_map_is_fair_and_keeps_moons_and_storms_off_a_full_opening_line(name):
    for band in TACTICAL.bands:
        bare = battle("picket-line", band)
        bare = editing.with_side(bare, 0, squadrons=bare.sides[0].squadrons[:1] * TACTICAL.line_length)
        made = on_stock_map(bare, name)
        assert (is_symmetric(made), editing.problems(made)) == (True, [])
        assert not any(ground_of(made).kinds_at(each) & {"moon", "ion_storm"} for each in opening_stations(bare))


def test_a_named_map_moves_aside_a_squadron_that_its_moon_lands_on():
    placed = editing.moved(replace(battle("picket-line", "far"), centre=(1500, 0)), (0, 0), (1500, 0))
    made = on_stock_map(placed, "shepherd")
    assert editing.problems(made) == []
    assert made.sides[0].squadrons[0].at != (1500, 0)
