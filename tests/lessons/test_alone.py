"""One student at the window: every kind of step, their report, and a lesson that is edited while it is open."""

import pytest

from game.content.loading import load_ruleset
from game.lessons import notebook
from game.lessons.loading import load_lesson
from game.lessons.reports.keeping import read_report, report_paths, reports_folder
from game.ui import destinations as to
from tests.lessons.solo import EVERY_KIND, judged, onward, ready, report_of, take, wordiest, words


def pile(game):
    return game.screen.work.rolling.pile


def marks(report):
    return [
        (each.step, each.vote, said.given, said.right) for each in report.questions for said in each.responses.values()
    ]


def test_a_wrong_option_gets_its_own_sentence_and_a_right_one_none(game):
    assert "NOT QUITE A Speech counters nothing. REVEAL An Evade's" in take(game, EVERY_KIND, 3).press("c").text
    assert "spoils" not in game.text
    text = take(game, EVERY_KIND, 3).click("option b").text
    assert ("you are right" in text, "NOT QUITE" in text) == (True, False)


def test_charts_with_no_room_beside_a_pile_take_turns_with_it(open_game, write):
    step = f"experiment: Roll., note: {words('Note', 600)}, show: [{{panel: successes, title: The odds}}]"
    lesson = write(f"steps: [{{{step}}}]")
    game = take(open_game(size=(1024, 768)).with_text_size(125), lesson).frame().press("t", "2", "return")
    assert "The odds" not in game.text
    assert "The odds" in game.click("charts").text
    assert "The odds" not in game.press("1").text


def test_a_number_is_typed_mended_and_marked(game):
    take(game, EVERY_KIND, 4)
    assert "Type a percentage, such as 40." in game.write("half").text
    assert "could mean 50% or 0.5%" in game.press("ctrl+a", "backspace").write("0.5").text
    assert "could mean" not in game.press("backspace", "backspace", "backspace", "p", "a").type("8").text
    text = game.write("3").text
    assert "83% your guess 51% the answer NOT QUITE That is the chance of at least one." in text
    assert "50% you are right 51% the answer" in take(game, EVERY_KIND, 4).write("1/2").text


def test_escape_and_help_work_while_a_number_is_typed(game):
    screen = take(game, EVERY_KIND, 4).type("4").screen
    assert game.press("f1").window.overlay
    assert (game.press("escape").screen.work.entry.text, game.press("escape").screen is screen) == ("4", False)


def test_an_experiment_is_predicted_then_rolled_and_only_then_revealed(game):
    take(game, EVERY_KIND, 2).press("1", "b").frame()
    assert game.screen.work.rolling.rolls == 0
    assert pile(game.press("return").wait(0.2)).rolls == 0
    throw, text = game.wait(1.2).screen.work.rolling.last, game.text
    assert f"YOUR LAST ROLL {' '.join(map(str, throw.faces))} {throw.value} success" in text
    game.press("2").click("roll 100").wait(2, 0.25)
    assert f"{pile(game).hits} of 111 had at least one success" in game.text
    assert [each for each in ("83.2%", "the answer", "coin toss") if each in game.text] == []
    text = game.press("return").text
    assert [each for each in ("83.2%", "the answer", "coin toss") if each not in text] == []
    (values,) = report_of(game).experiments[0].values.values()
    assert game.screen.attempt.card.apparatus.pile(values)[:3] == pile(game)[:3]


def test_a_control_starts_a_fresh_pile_and_a_full_pile_takes_no_more(game, write, monkeypatch):
    monkeypatch.setattr("game.ui.learn.rolling.MOST_ROLLS", 150)
    lesson = write(EVERY_KIND.read_text().replace("rolls: 4", "controls: [first.weapon]"))
    take(game, lesson, 5).frame().press("3", "3", "3").wait(2, 0.25)
    assert "YOUR 150 VOLLEYS OF 5 BEAM SHOTS" in game.text
    game.slide("first.weapon", 1).waits_for(lambda: not pile(game.frame(0)).rolls).press("2").wait(2, 0.25)
    assert "YOUR 10 VOLLEYS OF 5 MISSILE SHOTS" in game.text
    assert [len(*each.values.values()) for each in report_of(game).experiments] == [150, 10]


def test_a_clicker_gets_through_every_kind_of_step_and_leaves_no_report(game):
    screen = take(game, EVERY_KIND).screen
    game.waits_for(lambda: screen.ending or ready(game).settle().press("page down") is None)
    assert [screen.works[place].rolling.pile.rolls for place in (1, 4)] == [111, 111]
    assert "No answers were given" in game.text
    assert game.press("page up").screen.attempt.passed
    assert game.press("page down", "page down").screen is not screen
    assert report_paths() == []


def test_a_report_keeps_first_answers_across_sittings_and_is_signed_at_the_end(open_game):
    game = open_game()
    onward(onward(take(game, EVERY_KIND)).press("c", "2", "return")).press("a", "escape")
    (path,) = report_paths()
    assert not read_report(path).report.finished
    game = open_game()
    onward(onward(take(game, EVERY_KIND).press("b")).write("50")).frame().press("1", "return")
    judged(judged(judged(onward(game))).click("show me")).press("return")
    assert marks(report_of(game)) == [
        (2, 1, "83%", True),
        (3, 1, "Maneuver", False),
        (3, 2, "Evade", True),
        (4, 1, "50%", True),
        (6, 1, "Distance: Medium · Leadership dice: 0", False),
    ]
    assert "2 of 4 right at the first try · 11 rolls made" in game.frame().text
    assert "The counter triangle You said: Maneuver. It is the Attack that spoils" in game.text
    game.press("n").write(" Zoë  {0}% ").press("r")
    report = read_report(path).report
    assert (game.screen.reached_by, report_paths()) == (to.Reports(path), [path])
    assert (report.learners[0].name, report.alone, report.finished) == ("Zoë {0}%", True, True)
    assert "Leadership dice: 4" in report.questions[-1].answer
    assert game.press("escape").click("idea 3").screen.place == 2
    take(game.press("escape"), EVERY_KIND, 3).press("b", "escape")
    assert len(report_paths()) == 2


def test_a_report_that_cannot_be_saved_is_said_once_and_loses_nothing(game):
    reports_folder().parent.mkdir(parents=True, exist_ok=True)
    reports_folder().write_text("in the way")
    report_of(take(game, EVERY_KIND, 3).press("a"))
    assert "Your answers could not be saved" in game.frame().text
    reports_folder().unlink()
    onward(game.press("return")).write("50").press("escape")
    assert [step for step, *_ in marks(read_report(report_paths()[0]).report)] == [3, 4]


def test_the_report_of_other_rules_is_not_continued(game):
    take(game, EVERY_KIND, 3).press("a", "escape")
    books = [notebook.Notebook(load_lesson(EVERY_KIND, rules)) for rules in (None, load_ruleset("tactical"))]
    assert [book.wait() or len(book.report.questions) for book in books] == [1, 0]


def test_an_edited_lesson_reloads_on_its_step_and_a_fault_leaves_the_last_good_one(game, write):
    def saved(old, new, then):
        write(EVERY_KIND.read_text().replace(old, new))
        return game.waits_for(lambda: then in game.frame(0.5).text)

    take(game, write(EVERY_KIND.read_text()), 3).press("a")
    assert "Step 3 of 6 · reloaded" in saved("come off", "are taken from", "are taken from the Attack's").text
    assert "HAS 1 FAULT" in saved("{first.pool}", "{first.poool}", "file.yaml, line 9: steps[0].tell").text
    assert "50% you are right" in onward(game).write("50").text
    cut = EVERY_KIND.read_text().partition("  - ask")
    assert "FAULT" not in saved(cut[1] + cut[2], "", "Step 2 of 2").text
    assert marks(report_of(game)) == []


def test_a_lesson_can_be_hosted_from_where_it_is_taken(game):
    assert take(game, EVERY_KIND).click("host a class").screen.reached_by.reference == str(EVERY_KIND.resolve())


@pytest.mark.parametrize(("size", "text_size"), [((1024, 768), 100), ((1280, 720), 125)])
def test_the_longest_words_are_read_whole(open_game, write, size, text_size):
    def shows(*starts):
        text = game.text
        assert [start for start, length in starts if words(start, length) not in text] == []
        assert game.layout_faults() == []

    game = take(open_game(size).with_text_size(text_size), write(wordiest()))
    shows(("Ask", 600), ("One", 200), ("Two", 200), ("Three", 200), ("Four", 200))
    game.press("b")
    shows(("Ask", 600), ("Two", 200), ("Four", 200), ("Why Two", 240), ("Reveal", 600))
    onward(game).write("7")
    shows(("Type", 600), ("Why", 240), ("Reveal", 600))
    onward(game).press("a").frame().press("3", "return")
    shows(("Roll", 600), ("Why One", 240), ("Reveal", 600))
    judged(judged(onward(game)).click("show me"))
    shows(("Try", 600), ("One", 200), ("Three", 200), ("Reveal", 600))
