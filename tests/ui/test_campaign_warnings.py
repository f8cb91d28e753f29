"""What a run tells a person before, and after, a costly step."""

from dataclasses import replace

from game.campaign import stages as at
from game.campaign.changes import with_hull
from game.campaign.designs import full_hull
from game.campaign.telling.debrief import turning_point
from game.ui import destinations as to
from game.ui import keys
from tests.campaign.ground import at as arrived_at
from tests.campaign.ground import ended
from tests.campaign.ground import on_map as on_proving_map
from tests.campaign.runs import new_run
from tests.ui.scenes.campaign_battle import fighting, join, on_a_landing, with_stock_lines
from tests.ui.scenes.campaign_dock import after_battle, docked
from tests.ui.scenes.campaign_meeting import before_boss, mustering, shown
from tests.ui.scenes.campaign_sector import before, on_map


def hurt(run, salvage=900):
    return replace(with_hull(run, run.flagship, full_hull(run, run.flagship) // 4), salvage=salvage)


def is_whole(run):
    return run.flagship.hull == full_hull(run, run.flagship)


def test_a_badly_hurt_flagship_is_one_key_from_repair_before_a_battle(game):
    for run in (hurt(on_map()), hurt(before_boss(new_run()))):
        live = shown(game, replace(run, salvage=0))
        assert "25% HULL" in game.frame().text
        game.press("r")
        assert not is_whole(live.run)
        live = shown(game, run)
        assert "25% HULL" not in game.press("r").text
        assert is_whole(live.run)
        assert live.run.salvage < run.salvage


def test_enter_does_not_leave_a_dock_with_a_badly_hurt_flagship_that_could_be_repaired(game):
    live = shown(game, docked(new_run(), 900))
    assert "CAST OFF UNREPAIRED?" in game.press("return").text
    game.press("return")
    assert is_whole(live.run)
    game.press("return")
    assert isinstance(live.run.stage, at.OnMap)
    live = shown(game, docked(new_run(), 0))
    game.press("return")
    assert isinstance(live.run.stage, at.OnMap)


def test_a_detour_tells_its_cost_and_the_safe_route_is_the_first_choice(game):
    for seed in range(4):
        assert shown(game, on_map(seed)).run.places[game.screen.page.chosen].way == "safe"
    shown(game, before(on_map(), lambda place: place.way == "detours"))
    way = next(each for each in game.screen.live.run.places[1:] if each.way == "detours")
    assert game.screen.page.chosen != way.id
    assert "The pursuit gains a jump" in game.frame().hover(f"place {way.id}").text


def test_the_menu_stays_in_reach_under_a_hint(game):
    shown(game, on_map())
    assert "Got it" in game.frame().frame().text
    assert "Give up the run" in game.click("menu").text


def test_a_debrief_shows_a_hurt_escort_and_what_a_failure_cost(game):
    run = after_battle(new_run(), "failed")
    escort, log = run.escorts[0], run.battles[-1]
    shown(game, with_hull(run, escort, full_hull(run, escort) // 10))
    assert f"{escort.name} at 10%" in game.text
    assert f"not done, and trying had cost {run.flagship.name} {log.hull_before - log.hull_after} hull" in game.text


def test_a_landing_on_which_both_sides_broke_is_told_so():
    run = ended(on_a_landing(), None, {0: "broken", 1: "broken"})
    assert "both sides broke" in turning_point(run, run.battles[-1]).text


def test_one_more_for_a_full_party_does_not_displace_its_best_shot(game):
    run = mustering(on_map())
    shown(game, run)
    place = next(place for place, each in enumerate(run.officers) if each.id not in game.screen.page.party)
    party = game.press(keys.NUMBERS[place].cap).screen.page.party
    assert {run.officers[place].id, max(run.officers, key=lambda each: each.attack).id} <= set(party)


def test_two_officers_cannot_be_given_one_name(game):
    taken = game.click("campaign").screen.draft.preview.roster[0].name
    assert "already called" in game.click("rename 1").write(taken.upper()).window.overlay.problem


def test_a_delegated_escort_stays_so_in_the_next_battle_and_a_hand_over_is_forgotten(game):
    run = fighting()
    live = join(game, run)
    game.press("return").click("delegate")
    assert (game.session.delegated, game.screen.view.selection.squadron) == ({1}, 0)
    assert "take it back" in game.text
    assert "Export" not in game.press("return").text
    assert game.click("pause").playback.paused
    game.press("shift+d").click("hand over").frame().frame().screen.finish()
    live.run = replace(run, battles=live.run.battles)
    game.window.go(to.CampaignBattle(live))
    assert list(game.frame().frame().plotting.drafts) == [0]


def test_a_landing_keeps_its_playback_buttons_without_an_export(game):
    join(game, on_a_landing())
    assert game.press("return").click("pause").playback.paused


def test_a_battle_that_is_left_says_that_it_waits(game):
    shown(game, fighting())
    assert "waits as you left it" not in game.text
    game.press("return", "escape").click("save and leave").frame()
    assert "waits as you left it" in game.click("continue").frame().text


def test_a_replay_shows_the_faces_of_those_who_fought(game):
    live = join(game, on_a_landing())
    faces = {key: face for key, face in game.session.faces.items() if not key[0]}
    game.press("shift+d").click("hand over").frame().frame().screen.finish()
    game.window.go(to.RunReplay(live, 0))
    assert game.frame().frame().session.faces == faces
    assert turning_point(live.run, live.run.battles[0]).text in game.text


def test_a_maneuver_that_fire_cancels_is_remarked_on_and_then_explained(game):
    join(game, fighting(arrived_at("battle", on_proving_map(campaign=with_stock_lines())), budget=400))
    while not game.screen.company.has_stalled:
        assert "cancelled your Maneuver" not in game.text
        game.press(*"m" * len(game.orders), "k").next_decision()
    told = []
    while game.screen.teacher.showing:
        told.append(game.text)
        game.press("space")
    assert any("cancelled your Maneuver" in each for each in told)


def test_a_hurt_flagship_is_told_how_to_withdraw_unless_that_ends_the_run(game):
    for kind, told in (("pursuit", False), ("battle", True)):
        join(game, fighting(hurt(arrived_at("battle")), kind=kind))
        assert ("course Withdraw" in game.text + game.press("space").text) == told
