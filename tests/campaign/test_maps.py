"""A sector's map, and the pursuit across it."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.campaign.choices import GoOn, Jump
from game.campaign.fights import fight_at
from game.campaign.mapping import sector_map
from game.campaign.play import choose
from game.campaign.pursuit import is_in_sight, jumps_to, lead
from game.campaign.scouting import scouted
from game.campaign.stages import Passage
from game.campaign.travel import gathered_at_the_gate
from game.errors import UserError
from tests.campaign.ground import at, before, ended, on_map, proving
from tests.campaign.runs import stock


def every_map(campaign, seeds=40):
    return [sector_map(campaign, seed, number) for seed in range(seeds) for number in range(len(campaign.book.sectors))]


def ways_across(places, start=0):
    onward = places[start].onward
    return [[start, *rest] for each in onward for rest in ways_across(places, each)] if onward else [[start]]


@pytest.mark.parametrize("campaign", [proving, stock])
def test_a_sector_has_12_to_16_places_and_every_way_across_takes_5_to_7_jumps(campaign):
    for places in every_map(campaign()):
        ways = ways_across(places)
        assert 12 <= len(places) <= 16
        assert {way[-1] for way in ways} == {len(places) - 1}
        assert {len(way) - 1 for way in ways} <= {5, 6, 7}
        assert {each for way in ways for each in way} == set(range(len(places)))
        for route in ("safe", "rich"):
            assert any({places[each].way for each in way[1:-1]} == {route} for way in ways)


def test_no_two_lanes_cross():
    def side(start, end, point):
        return (end.x - start.x) * (point.y - start.y) > (end.y - start.y) * (point.x - start.x)

    for places in every_map(proving()):
        lanes = [(place, places[each]) for place in places for each in place.onward]
        for (a, b), (c, d) in combinations(lanes, 2):
            if len({a.id, b.id, c.id, d.id}) == 4:
                assert side(a, b, c) == side(a, b, d) or side(c, d, a) == side(c, d, b)


def test_a_run_opens_with_a_battle_whichever_way_it_goes():
    for seed in range(20):
        places = sector_map(stock(), seed, 0)
        assert {places[each].kind for each in places[0].onward} == {"battle"}


def test_the_seed_alone_draws_the_sectors():
    assert on_map(5).maps == on_map(5, "admiral").maps != on_map(6).maps


def test_a_jump_must_follow_a_lane():
    run = on_map()
    with pytest.raises(UserError, match="not open"):
        choose(run, Jump(len(run.places) - 1))


def test_a_jump_onward_keeps_the_lead_and_a_detour_costs_one():
    run = on_map()
    detour = next(each for each in run.places if each.way == "detours")
    run = before(run, detour)
    assert {run.places[each].way == "detours": lead(choose(run, Jump(each)).run) for each in run.here.onward} == {
        False: 2,
        True: 1,
    }


def test_where_the_pursuit_has_arrived_there_is_only_a_hard_battle_with_no_reward():
    run = on_map()
    dock = next(each for each in run.places if each.kind == "dock" and each.way != "detours")
    run = before(run, dock)
    assert fight_at(replace(run, pursuit=run.pursuit + 1), dock) is None
    caught = choose(replace(run, pursuit=run.pursuit + 2), Jump(dock.id)).run
    fight = caught.stage.fight
    assert (fight.kind, fight.salvage, fight.module) == ("pursuit", 0, "")
    assert fight.budget > run.region.last_budget
    won = ended(caught, 0)
    assert (lead(won), won.salvage) == (1, run.salvage)


@pytest.mark.parametrize("gained", [2, 4])
def test_a_fleet_that_is_caught_is_shown_the_places_beyond_as_it_will_find_them(gained):
    run = on_map(pursuit=gained)
    won = choose(ended(choose(run, Jump(run.here.onward[0])).run, 0), GoOn()).run

    def taken(run):
        return {each for each in jumps_to(won) if scouted(run, run.places[each]).kind.startswith("The pursuit")}

    assert taken(run) - taken(won) == {won.here.id}
    assert {won.places[each].way for each in taken(won)} <= {"detours"}


def test_a_module_lengthens_the_lead_and_the_sight():
    plain, fitted = on_map(), on_map(modules=("baffles",))
    assert (lead(plain), lead(fitted)) == (2, 3)
    for run, farthest in ((plain, 1), (fitted, 2), (replace(plain, charted=True), 5)):
        assert max(jumps_to(run)[each.id] for each in run.places if is_in_sight(run, each)) == farthest


def test_a_gate_leads_to_the_next_sector_and_restores_the_lead():
    run = at("gate", on_map(charted=True))
    assert (run.sector, run.stage, run.here.kind, lead(run), run.charted) == (1, Passage(), "start", 2, False)
    assert choose(run, GoOn()).run.region.name == "Far"


@pytest.mark.parametrize(("lost", "paid"), [(0, 30), (1, 15)])
def test_a_gate_pays_for_each_jump_in_hand(lost, paid):
    book = proving().book
    book = book.model_copy(update={"numbers": book.numbers.model_copy(update={"jump_in_hand": 15})})
    run = on_map(campaign=replace(proving(), book=book))
    run = before(run, run.places[-1])
    run = replace(run, pursuit=run.pursuit + lost)
    after = choose(run, Jump(run.places[-1].id)).run
    assert after.salvage - run.salvage == gathered_at_the_gate(after) == paid
    assert scouted(run, run.places[-1]).facts[-1].text.startswith(f"{paid} salvage")
    assert gathered_at_the_gate(at("gate")) == 0
