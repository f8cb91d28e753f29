import pytest
from PIL import Image

from game.content.loading import load_ruleset, load_scenario
from game.content.scenarios import Overrides
from game.rules import events as ev
from game.storage.profile import Progress
from game.ui import destinations as to


def follow_the_coach(game, act):
    while game.screen.cues:
        cue = game.until(lambda: game.screen.cue, 0.4).frame().screen.cue
        assert cue.title.upper() in game.text
        assert not game.text_faults()
        timeline = game.playback.timeline
        act(cue)
    return timeline


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_first_battle_ends_with_a_console_exploding_whatever_else_is_pressed(game, by_mouse):
    def act(cue):
        if "best gunner" in cue.words:
            assert (game.plotting.draft.members[1], game.orders[1].leadership) == (1, 4)
        game.press("w", "up", "n", "r", "3", "backspace").click((700, 600))
        game.click(cue.points_at if cue.key else "next") if by_mouse else game.press(
            cue.key.key if cue.key else "return"
        )

    timeline = follow_the_coach(game.click("learn").press("return"), act)
    assert [each.unit for each in timeline.all(ev.KnockedOut)] == [1]
    assert [entry.after.band(0, 1) for entry in game.host.history.entries] == ["close"] * 5
    assert Progress.load()[0].steps["first-battle"]
    assert game.click("fight on").next_decision().plotting


def test_the_first_battle_is_offered_at_the_first_launch_only(open_game):
    for offered in (True, False):
        game = open_game()
        game.window.go_instead(to.Menu(welcome=True))
        assert ("WELCOME ABOARD" in game.frame().text) == offered
        assert ("TWO WAYS TO WIN" in game.press("return").frame().frame().text) == offered


def test_the_sandbox_follows_every_change_at_once(game, tmp_path):
    game.click("learn", "range sandbox").sees("5 beam shots of 0–20, against 0–15")
    game.slide("first.size", 1).sees("10 beam shots of 0–10")
    game.click("the second ship", "pick dart").sees("against 0–9")
    game.drag("ship 1", (480, 250)).sees("Close: a script has 2 orders. Attacks of 9 and 8 dice")
    game.drag("ship 1", (1200, 250)).sees("Far: a script").drag("ship 0", (1000, 250)).sees("Close: a script")
    assert (
        len(
            game.press("f")
            .waits_for(lambda: game.screen.stage.playback.timeline.number)
            .wait(2)
            .screen.stage.playback.timeline.all(ev.ShotFired)
        )
        == 10
    )
    game.press("t").waits_for(lambda: game.screen.stage.playback.timeline.number).wait(1.6).sees("9 dice")
    game.press("x")
    with Image.open(next((tmp_path / "documents").rglob("sandbox.png"))) as picture:
        assert picture.size == (1920, 1080)


def test_presenter_mode_makes_the_type_larger(game):
    def title_height():
        return next(ink.height for words, ink in game.written if words == "Lancer's Attack")

    game.click("learn", "range sandbox").sees("Lancer's Attack")
    usual = title_height()
    assert not game.press("p").text_faults()
    assert title_height() >= usual * 1.25
    game.click("side second").slide("second.size", 0).sees("2 missile shots")


@pytest.mark.parametrize("size", [(1024, 720), (1280, 720)])
def test_large_type_is_larger_even_at_the_largest_text_size(open_game, size):
    game = open_game(size).with_text_size(125).click("learn", "range sandbox")
    usual = game.window.scale
    assert game.press("p").window.scale > usual * 1.15


@pytest.mark.parametrize(("size", "lesson", "step"), [((1024, 720), "2", 2), ((1280, 720), "9", 0)])
def test_the_fullest_steps_are_read_whole_in_the_tightest_windows(open_game, size, lesson, step):
    game = open_game(size).with_text_size(125)
    game.window.go(to.Lesson(lesson))
    game.screen._open(step)
    wording = game.waits_for(lambda: game.screen.attempt.card).press("b").screen.attempt.card
    assert [
        words
        for words in (wording.text, wording.answer, wording.options[1].words, wording.options[1].why, wording.reveal)
        if words not in game.text
    ] == []


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ("hull 0", "Size factor"),
        ("disposition 1", "Each of a hull's 9 sections"),
        ("range", "A move ends at"),
        ("order 1 pool", "7, 8, 9 and 10 succeed"),
    ],
)
def test_a_tooltip_leads_to_its_rules_with_the_numbers_in_force(game, write, zone, words):
    rules = load_ruleset(write("base: standard\nsections: 9\nsuccess_on: 7"))
    assert "F4 or right-click" in game.battle(load_scenario("beam-and-missile", Overrides(rules))).hover(zone).text
    assert words in game.press("f4").text
    for _ in game.window.overlay.topics:
        assert not game.press("down").text_faults()


def test_the_menus_rules_can_be_read_for_standard_or_for_tactical(game):
    game.press("escape").click("the rules")
    assert "with the numbers of standard" in game.text
    assert "Terrain" not in game.text
    game.click("tactical")
    assert "with the numbers of tactical" in game.text
    assert "Terrain" in game.text
    assert game.layout_faults() == []
