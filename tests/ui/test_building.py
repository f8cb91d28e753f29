from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.content.loading import load_scenario, load_ship, stock_scenarios
from game.content.stock import names, stock_file
from game.content.writing import write_content
from game.dials.rule_dials import rule_readings
from game.lab.batch import simulate
from game.missions.mission import load_mission
from game.skirmish import editing
from game.skirmish.fair import fair_fight
from game.storage.folders import home
from game.storage.profile import Progress
from game.ui import destinations as to
from tests.tabletop import STANDARD

SAMPLES = Path(__file__).parent.parent / "records" / "samples"
HULK = """
thrift: 240
sides:
  - {credits: 320, squadrons: [{ship: gnat, count: 4}]}
  - {captain: script, squadrons: [{ship: {name: Hulk, size: tiny}}]}
"""


def test_a_design_is_built_saved_and_then_works_by_name_everywhere(game, rangeband, monkeypatch):
    monkeypatch.setattr("game.skirmish.matchup.BATTLES", 3)
    game.click("shipyard", "name").write("Zoë's Ωmega Буря").click("hull small", "type missile").write("40")
    assert "over by 39" in game.text
    assert "over its space by 39" in game.press("f5").text
    game.press("return").slide("beam", 0).click("member 2 name").write("No").click(
        "member 2 npc", "member 4 remove", "leadership more"
    )
    assert "109 of 120 · 11 free" in game.text
    assert "3 shots of 0–14" in game.text
    game.settle().sees("Wins from Far").press("f5", "return")
    saved = load_ship("Zoë's Ωmega Буря", STANDARD)
    assert (saved, saved.crew[1].name, saved.crew[1].npc, saved.leadership) == (game.screen.draft, "No", True, 5)
    assert rangeband("odds", "zoë-s-ωmega-буря", "dart", "--json").json["shots"][0]["attack"] == 14
    assert "zoë-s-ωmega-буря" in rangeband("list", "--json").json["ships"]
    assert game.click("test-fly").session.host.history.opening.stats[0].design == saved
    game.press("escape").click("leave the battle").press("escape").click("skirmish", "own add", "pick zoë-s-ωmega-буря")
    assert game.screen.setup.scenario.sides[0].squadrons[-1].design == saved
    assert (
        "ZOË'S ΩMEGA БУРЯ"
        in game.press("escape").click("leave anyway", "duel", "own yours", "pick zoë-s-ωmega-буря").text
    )


def test_a_bad_number_says_why_and_keeps_what_was_typed(game):
    game.click("shipyard", "type beam").write("12.5")
    assert "Beam must be a whole number from 0 to 10,000, not '12.5'" in game.text
    assert game.press("backspace", "backspace", "return").screen.draft.weapons == {"beam": 12}


def test_pasting_and_input_methods_work_in_a_text_box(game, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Čapek\tII\x1b\n")
    game.click("shipyard", "name").press("ctrl+v").post(pygame.TEXTEDITING, text="é", start=0, length=1)
    assert "é" in game.frame(0).text
    assert game.type(" é").press("return").screen.draft.name == "Čapek II é"


def test_unsaved_work_asks_first_and_nothing_is_replaced_unasked(game):
    game.click("shipyard", "hull huge").post(pygame.QUIT)
    assert "LEAVE WITHOUT SAVING?" in game.frame(0).text
    game.click("stay").press("f5", "return", "escape").click("shipyard").press("f5")
    assert "REPLACE IT?" in game.text
    game.press("return")
    assert load_ship("my-cruiser", STANDARD).size == "huge"
    assert "a stock ship called Lancer" in game.click("name").write("Lancer").press("f5").text


def test_a_skirmish_is_set_up_saved_and_fought(game):
    game.click(
        "skirmish", "own add", "pick anvil", "own 4 count more", "tab enemy", "enemy captain", "pick cadet", "tab terms"
    ).click("range medium", "seed").write("77")
    game.click("house rules", "pick rules.sections").write("9")
    game.drag("station 1 0", (1100, 620)).click("tab own", "own technology", "pick weapons").write("20").click(
        "own credits"
    ).write("2,000")
    assert "over its cap" in game.press("return").text
    game.press("return").click("own credits").write("4000").click("own 1").press("shift+left", "f5").write(
        "Ambush at dawn"
    )
    scenario = game.press("return").screen.setup.scenario
    assert load_scenario("ambush-at-dawn") == scenario
    assert (scenario.rules.sections, scenario.seed, scenario.sides[0].squadrons[3].count) == (9, 77, 2)
    assert scenario.sides[0].squadrons[0].at == (-100, -900)
    assert scenario.sides[1].squadrons[0].at[1] < -900
    assert "base: tactical" in (home() / "scenarios" / "ambush-at-dawn.yaml").read_text()
    assert game.click("watch").wait(1).session.host.people == []


def test_a_landing_party_is_built_and_fought(game):
    game.click("skirmish", "kind parties", "own refit", "add a member", "member 5 name").write("Κώστας").click(
        "use it", "play"
    )
    assert game.host.history.opening.stats[0].crew[4].name == "Κώστας"


def test_squadrons_cannot_be_dragged_onto_each_other(game):
    before = game.click("skirmish").screen.setup.scenario
    assert game.drag("station 0 0", "station 1 1").screen.setup.scenario == before


@pytest.mark.parametrize(("name", "credits"), [("picket-line", 600), ("crossfire", 1200)])
def test_a_generated_fight_is_legal_of_the_given_size_and_even_on_fresh_dice(name, credits):
    *_, (scenario, _) = fair_fight(load_scenario(name), credits, 1)
    assert not editing.problems(scenario)
    assert scenario.on_surface or all(
        credits * 0.85 < side.credits_used(scenario.rules) <= credits for side in scenario.sides
    )
    assert 0.33 < simulate(scenario.captained_by("cadet", "cadet"), range(1000, 1200)).score(0) < 0.67


@pytest.mark.parametrize("name", stock_scenarios())
def test_a_written_scenario_reads_back_the_same(name, tmp_path):
    write_content(stock_scenarios()[name], tmp_path / "a.yaml")
    assert load_scenario(tmp_path / "a.yaml") == stock_scenarios()[name]


def test_the_yaml_samples_of_version_one_open_and_a_later_version_is_refused(rangeband, write):
    assert load_ship(SAMPLES / "v1-ship.yaml", STANDARD).crew[1][:2] == ("No", "tactical")
    assert load_scenario(SAMPLES / "v1-scenario.yaml").rules.sections == 9
    assert "a later one may be needed" in rangeband("check", write("version: 2\nsize: tiny")).err


def test_a_mission_is_refitted_won_and_its_medals_and_fleet_are_kept(open_game, write):
    game = open_game().drop(path := write(HULK)).click("own swap", "pick dart", "own 1 count more")
    assert "over its cap" in game.press("return").text
    game.press("return").click("own 1 count less", "own 1 count less", "own refit")
    assert "AGAINST Hulk · tiny" in game.text
    game.slide("shields", 0).slide("armour", 0).slide("point defence", 0).click("type beam").write("60").click("use it")
    fleet = game.drag("station 0 0", (1300, 300)).screen.setup.scenario.sides[0].squadrons
    assert (fleet[0].count, fleet[0].at[0], fleet[0].design.weapons) == (3, 0, {"beam": 60})
    game.click("launch")
    while not game.playback.over:
        game.press("return").next_decision()
    assert Progress.load()[0].medals == {str(path): ["victory", "thrift", "flawless"]}
    assert "NEW MEDAL THRIFT" in game.frame().text
    assert open_game().drop(path).screen.setup.scenario.sides[0].squadrons == fleet


def test_a_mission_fleet_that_cannot_be_read_is_reported_and_never_written_over(game):
    (home() / "fleets").mkdir(parents=True)
    (home() / "fleets" / "giant.yaml").write_text("sides: [half")
    assert "could not be read" in game.click("missions", f"card {names('missions').index('giant')}").text
    game.press("return", "=", "escape")
    assert (home() / "fleets" / "giant-damaged.yaml").read_text() == "sides: [half"
    assert load_mission("giant").scenario.title in (home() / "fleets" / "giant.yaml").read_text()


def test_a_designs_own_technology_buys_nothing_in_a_mission(game, write):
    dart = load_ship("dart", STANDARD)
    write_content(
        replace(dart, name="Cheat", weapons={"beam": 200}, technology=replace(dart.technology, weapons=1000)),
        home() / "ships" / "cheat.yaml",
    )
    assert "over its space" in game.drop(write(HULK)).click("own swap", "pick cheat", "launch").text


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("data/ships/talon.yaml", "SHIPYARD"),
        ("data/rules/gunnery.yaml", "SKIRMISH"),
        ("data/scenarios/flagships.yaml", "TURN 1"),
        ("data/lessons/03-dice.yaml", "Lesson 3"),
        (stock_file("missions", "giant"), "BRIEFING"),
        ("tests/records/samples/v1-fleet.json", "Replay"),
        ("tests/records/samples/v1-save.json", "TURN"),
        ("docs", "this is a folder"),
        ("LICENSE", "LICENSE:"),
    ],
)
def test_a_dropped_file_opens_or_says_why_not(game, path, words):
    assert words in game.drop(Path(__file__).parents[2] / path).text


def test_the_search_for_a_fair_fight_shows_its_progress_and_can_be_cancelled(game):
    before = game.click("skirmish").screen.setup.scenario
    dialog = game.click("find a fair fight", "pick 10000").sees("of 580").window.overlay
    assert (game.press("f5").window.overlay, game.window.controls.find("play")) == (dialog, None)
    assert game.click("cancel").settle().frame().screen.setup.scenario == before
    assert 0 < dialog.job.latest.fought < 580


def test_the_search_for_a_fair_fight_can_be_cut_short_with_the_best_pair_so_far(game):
    dialog = game.click("skirmish", "find a fair fight", "pick 600").window.overlay
    game.waits_for(lambda: dialog.trial and dialog.trial.best).press("return").settle()
    assert game.screen.setup.scenario == dialog.trial.best.scenario
    assert (game.window.overlay, dialog.job.latest.fought < 580) == (None, True)


def test_a_fair_fight_closes_its_dialog_and_replaces_both_sides(game, monkeypatch):
    monkeypatch.setattr("game.skirmish.fair.ROUNDS", ((2, 2),))
    game.click("skirmish", "find a fair fight", "pick 600").settle().frame()
    scenario = game.screen.setup.scenario
    assert game.window.overlay is None
    assert max(side.credits_used(scenario.rules) for side in scenario.sides) <= 600
    assert "trial battles between cadets" in game.text


def test_a_squadron_that_is_added_or_picked_on_the_map_is_brought_into_its_list(game):
    game.click("skirmish", *["own add", "pick dart"] * 6)
    listed = game.window.controls.find
    assert (bool(listed("own 1")), bool(listed("own 9"))) == (False, True)
    game.click("station 0 0")
    assert (bool(listed("own 1")), bool(listed("own 9"))) == (True, False)
    game.click("own page more")
    assert (bool(listed("own 1")), bool(listed("own 9"))) == (False, True)


@pytest.mark.parametrize(("size", "text_size"), [((1024, 720), 125), ((1280, 720), 125), ((1024, 768), 100)])
def test_no_mission_briefing_is_cut_short_in_the_tightest_windows(open_game, size, text_size):
    game = open_game(size).with_text_size(text_size).click("missions")
    for name in names("missions"):
        game.window.go_instead(to.Mission(name))
        assert load_mission(name).scenario.description in game.frame().text
        assert ("…" in game.text, game.layout_faults()) == (False, [])


def test_the_lab_says_what_a_run_will_fight_before_it_starts(game):
    game.click("the lab", "and vary", "pick range")
    for kind in ("sweep", "sizes", "ships"):
        desk = game.click(f"kind {kind}").screen.desk
        study, outline = desk.study(), desk.plan().outline
        assert (outline.rows, outline.columns) == (study.rows, study.columns)
        assert f"fight {len(study.cells) * desk.battles:,} battles" in game.text


def test_under_a_cap_the_shipyard_shows_the_battles_dice_and_offers_only_the_names(game):
    game.click("skirmish", "own credits").write("9000").click("own add", "pick lancer", "own refit")
    offered = [zone.key for zone in game.window.controls.zones if "member" in zone.key or "leadership" in zone.key]
    assert offered == [f"member {number} name" for number in (1, 2, 3, 4)]
    assert "Hale captain 4 4 4 4" in game.text
    own = game.click("member 2 name").write("Ada").screen.draft.crew
    assert (own[0].attack, own[1].name) == (3, "Ada")
    shown = game.screen.stats.crew
    assert game.click("use it", "play").host.history.opening.stats[3].crew == shown


def test_the_lab_takes_your_own_ships_and_scenarios(game):
    write_content(replace(load_ship("dart", STANDARD), name="Mine"), home() / "ships" / "mine.yaml")
    write_content(replace(load_scenario("knife-fight"), title="Ours"), home() / "scenarios" / "ours.yaml")
    assert game.click("the lab", "scenario", "pick ours").screen.desk.study().title == "Ours"
    assert game.click("kind ships").screen.desk.study().rows.values[-1] == "Mine"


def test_house_rules_are_listed_by_topic_and_none_is_cut_short(game):
    game.click("skirmish", "tab terms", "house rules")
    listed = set()
    for topic in [each.key for each in game.window.controls.zones if each.key.startswith("topic ")]:
        game.click(topic)
        listed |= {each.key.removeprefix("pick ") for each in game.window.controls.zones if "pick " in each.key}
        assert ("…" not in game.text, game.text_faults()) == (True, [])
    assert listed == set(rule_readings(game.screen.setup.scenario.rules))
    game.click("topic Range bands", "pick rules.bands.far.orders").write("3")
    assert game.screen.setup.scenario.rules.bands["far"].orders == 3
