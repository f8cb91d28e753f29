"""Changes to a scenario that is being set up keep it whole."""

from dataclasses import replace

import pytest

from game import limits
from game.content.loading import stock_ships
from game.errors import UserError
from game.missions.mission import Mission
from game.rules.objectives import OBJECTIVE_KINDS, Objective
from game.rules.opening import bounds_of, ground_of, open_battle
from game.rules.scenario import SquadronSetup
from game.skirmish import editing, fair, landmarks
from game.skirmish.blank import blank_skirmish
from game.skirmish.deployment import briefed, deployed, deployment_areas
from game.skirmish.landmarks import Mark
from tests.tabletop import STANDARD

BLANK, DART = blank_skirmish(False), stock_ships()["dart"]


def targeted(scenario):
    return [task.squadron for task in open_battle(scenario).board.tasks]


def test_an_objective_follows_its_squadron_as_others_come_go_and_change():
    scenario = editing.added(BLANK, 1, DART)
    scenario, _ = landmarks.added(scenario, 0, Objective("destroy", "Dart"))
    scenario = editing.added(editing.added(scenario, 1, DART), 0, DART)
    assert (editing.problems(scenario), targeted(scenario)) == ([], [7])
    scenario = editing.removed(editing.redesigned(scenario, (1, 3), stock_ships()["anvil"]), (1, 0))
    assert (scenario.sides[0].objectives[0].squadron, targeted(scenario)) == ("Anvil", [6])
    assert editing.removed(scenario, (1, 2)).sides[0].objectives == ()


def test_the_field_stays_put_as_squadrons_move_and_the_map_keeps_to_it_as_the_range_changes():
    moved = editing.moved(BLANK, (0, 0), (-2500, -2000))
    assert bounds_of(moved) == bounds_of(BLANK)
    close = editing.in_line(moved, "close")
    assert [zone.at[0] - bounds_of(close).least_x for zone in close.zones] == [
        zone.at[0] - bounds_of(BLANK).least_x for zone in BLANK.zones
    ]
    assert editing.in_line(close, BLANK.range) == BLANK


def test_nothing_solid_ever_holds_a_squadron():
    moon = ground_of(BLANK).solids[0]
    with pytest.raises(UserError, match="outside anything solid"):
        editing.moved(BLANK, (0, 0), moon.at)
    with pytest.raises(UserError, match="cannot cover a squadron"):
        landmarks.changed(BLANK, Mark(None, BLANK.zones.index(moon)), moon._replace(at=editing.stations(BLANK)[1, 1]))


def test_landmarks_are_added_up_to_their_limits_and_the_battle_stays_sound():
    scenario, kinds = replace(BLANK, zones=BLANK.zones * 6), list(BLANK.rules.terrain)
    while len(scenario.zones) < limits.ZONES:
        scenario, _ = landmarks.added(scenario, None, landmarks.new_zone(scenario, kinds.pop()))
    for kind in (OBJECTIVE_KINDS * 2)[: limits.OBJECTIVES]:
        scenario, _ = landmarks.added(scenario, 1, landmarks.new_objective(scenario, 1, kind))
    assert editing.problems(scenario) == []
    for side, new, words in ((None, BLANK.zones[0], "zones"), (1, Objective("survive", turns=2), "objectives")):
        with pytest.raises(UserError, match=f"at most .* {words}"):
            landmarks.added(scenario, side, new)


def test_an_objective_that_could_never_be_met_is_refused():
    with pytest.raises(UserError, match="the turn limit is"):
        landmarks.added(BLANK, 0, Objective("survive", turns=BLANK.rules.turn_limit + 1))


def test_rules_with_no_terrain_clear_the_map():
    assert editing.problems(bare := editing.under_rules(BLANK, STANDARD)) == list(bare.zones) == []


def test_a_fair_fight_keeps_to_a_cap_on_squadrons_and_drops_objectives_that_named_the_old_ones(monkeypatch):
    monkeypatch.setattr(fair, "ROUNDS", ((1, 1),))
    kept = Objective("survive", turns=3)
    terms = editing.with_side(BLANK, 0, squadron_cap=2, objectives=(Objective("destroy", "Talons"), kept))
    for seed in range(3):
        *_, (scenario, _) = fair.fair_fight(terms, 2400, seed)
        assert (editing.problems(scenario), scenario.sides[0].objectives) == ([], (kept,))


def test_a_kept_fleet_is_brought_within_a_missions_area_and_those_already_there_stay():
    given = editing.stationed(editing.with_squadron(BLANK, (0, 1), attached=True), {})
    area, convoy = deployment_areas(given)[0], given.sides[0].squadrons[1]
    stations = [given.sides[1].squadrons[0].at, (area.least_x, area.least_y), convoy.at, None]
    scenario = deployed(given, Mission(given, "", 0).fielding([SquadronSetup(DART, at=at) for at in stations]))
    own = scenario.sides[0]
    assert (editing.problems(scenario), own.squadrons[-1], own.bought[1].at) == ([], convoy, stations[1])
    assert [area.holds(each.at) for each in own.bought] == [True] * 4


@pytest.mark.parametrize(("kept", "flagship"), [(("Dart",), 1), (("", "Flag", "Flag"), 1)])
def test_a_missions_objective_finds_its_squadron_in_a_kept_fleet_or_is_given_it_back(kept, flagship):
    given = editing.with_squadron(BLANK, (0, 2), name="Flag")
    given = briefed(editing.with_side(given, 0, objectives=(Objective("protect", "Flag", at_least=1),)))
    scenario = deployed(given, Mission(given, "", 0).fielding([SquadronSetup(DART, name=name) for name in kept]))
    assert (editing.problems(scenario), targeted(scenario)) == ([], [flagship])


def test_squadrons_that_a_missions_area_cannot_hold_stand_behind_it():
    scenario = given = briefed(editing.with_side(replace(BLANK, zones=()), 0, squadrons=(SquadronSetup(DART),)))
    area, _ = areas = deployment_areas(given)
    for _ in range(12):
        scenario = editing.added(scenario, 0, DART, areas)
    across = [each.at[0] for each in scenario.sides[0].squadrons]
    assert (max(across), min(across) < area.least_x, editing.problems(scenario)) == (area.most_x, True, [])
