"""The verdict on a challenge, how soon it comes, and words that agree with their figures."""

from threading import Semaphore

import pytest

from game.lessons import measures
from game.lessons.agreement import agreeing
from game.lessons.judging import rulings
from game.lessons.loading import load_lesson
from game.lessons.workings import Workings
from game.text import dice, signed_dice
from game.ui import destinations as to
from tests.lessons.solo import judged, report_of, take

CHALLENGE = """
sides: [{squadrons: [{ship: lancer}]}, {squadrons: [{ship: talon}]}]
set: {first.attack: 2, range: medium}
steps:
  - challenge: "You have {first.pool} dice, which {is|are} too few."
    controls: [{dial: first.attack, values: [1, 2, 3, 4, 5, 6]}, {dial: first.led, values: [0, 1]}]
    goals: [GOALS]
"""
ENOUGH = "{say: Enough, figure: first.pool, at_least: 4}"
FEWEST = "{say: Fewest, figure: first.pool, best: least}"
UNLED = "{say: Unled, figure: first.led, best: least}"
WINS = "{say: Wins, figure: first.score, at_least: 50%}"


def challenge(write, *goals):
    return write(CHALLENGE.replace("GOALS", ", ".join(goals)))


def workings_of(reference, place=0):
    lesson = load_lesson(reference)
    return Workings(lesson.scenario, lesson.steps[place])


def at(attack, led=0):
    return ("first.attack", attack), ("first.led", led)


@pytest.fixture
def scores(monkeypatch):
    """A score is a tenth for each die, and each is worked out only when it is let through."""
    gate = Semaphore(0)

    def score(case, side):
        assert gate.acquire(timeout=30)
        return case.pool(side) / 10

    monkeypatch.setitem(measures.OF_A_SIDE, "score", measures.OF_A_SIDE["score"]._replace(take=score))
    yield gate
    gate.release(99)


@pytest.mark.parametrize(
    ("setting", "ticks", "why"),
    [
        (at(2), [False, False, False], "This counts only once the other goals are met."),
        (at(5), [True, False, False], "Another setting gets this lower and still meets the rest."),
        (at(3, 1), [True, True, False], ""),
        (at(4), [True, True, True], ""),
    ],
)
def test_a_best_goal_is_ticked_only_for_the_best_that_meets_the_rest(write, setting, ticks, why):
    workings = workings_of(challenge(write, ENOUGH, FEWEST, UNLED))
    *_, solutions = workings.search()
    verdicts = workings.judged(setting, solutions)
    assert (solutions, [each.met for each in verdicts], verdicts[1].why) == ([at(4)], ticks, why)
    early = [each.verdicts for each in rulings(workings, setting) if each.verdicts]
    assert [each.met for each in early[0]] == [each.met for each in early[-1]] == ticks


def test_too_few_dice_are_not_the_least_possible(game):
    text = judged(take(game, "dice", 4)).text
    assert [each.met for each in game.screen.attempt.verdicts] == [False, False]
    assert "This counts only once the other goal is met." in text


def test_a_challenge_that_the_rules_make_impossible_holds_nobody_up(game, write):
    assert "OUT OF REACH" in judged(take(game, challenge(write, ENOUGH.replace("4", "40"), FEWEST))).text
    assert not any(each.met for each in game.screen.attempt.verdicts)
    game.press("return").screen.notebook.wait()
    assert "No answers were given" in game.waits_for(lambda: game.screen.ending.found.questions).text


def test_a_score_is_judged_on_the_students_own_setting_and_show_me_can_be_cancelled(game, write, scores):
    attempt = take(game, challenge(write, WINS)).screen.attempt
    scores.release()
    assert "NOT YET" in game.press("return").waits_for(lambda: attempt.verdicts).text
    scores.release(2)
    game.click("show me").wait(0.5).sees("Tried 2 of 12 settings")
    assert "Tried" not in game.press("escape").text
    assert (game.screen.attempt, attempt.moved) == (attempt, ())
    scores.release(99)
    assert game.press("f2").waits_for(lambda: attempt.moved).screen.attempt.moved == at(4, 1)


def test_a_slow_check_shows_its_progress_and_can_be_cancelled(game, write, scores):
    attempt = take(game, challenge(write, WINS.replace("at_least: 50%", "best: most"))).screen.attempt
    game.slide("first.attack", 1).slide("first.led", 1).press("return").wait(0.5).sees("Playing your setting")
    assert "CHECK" in game.click("cancel").text
    assert attempt.checked is None
    scores.release(99)
    assert "DONE" in judged(game).text


def test_a_slow_question_is_read_and_answered_while_its_figures_are_worked_out(game, write, scores):
    options = "[{say: Few, value: first.score}, {say: Many, value: first.score with first.attack=9}]"
    game.window.go(to.Lesson(str(write(f"steps: [{{ask: Which wins., options: {options}}}]"))))
    assert "Which wins. A Few B Many" in game.wait(0.5).text
    assert "WORKING IT OUT" in game.press("b").text
    scores.release(99)
    assert "Many you are right" in game.sees("you are right").text


def test_a_failed_challenge_is_reported_with_its_place_and_what_it_missed(game):
    (question,) = report_of(judged(take(game, "best-range", 4))).questions
    (response,) = question.responses.values()
    assert (response.given, bool(response.why)) == ("Your ship: Medium", True)


def test_a_lessons_words_agree_with_a_figure_of_one(write):
    workings = workings_of(challenge(write, ENOUGH))
    assert [workings.said(workings.step.text, at(pool)) for pool in (1, 2)] == [
        "You have 1 die, which is too few.",
        "You have 2 dice, which are too few.",
    ]


@pytest.mark.parametrize(
    ("figure", "words", "agreed"),
    [
        ("−1", " range dice at Far", " range die at Far"),
        ("+1", " Successes", " Success"),
        ("1", " tiny ships and two shots", " tiny ship and two shots"),
        ("1", " ten-sided dice", " ten-sided die"),
        ("1", " of your dice [Attack|Evade]", " of your dice [Attack|Evade]"),
        ("1.0", " successes", " successes"),
        ("11", " volleys hit{s|}", " volleys hit"),
    ],
)
def test_only_what_a_figure_counts_is_made_singular(figure, words, agreed):
    assert agreeing(words, figure) == agreed


def test_one_die_is_never_dice():
    assert [dice(-1), dice(1), dice(-2), signed_dice(1), signed_dice(-1), signed_dice(0)] == [
        *("−1 die", "1 die", "−2 dice"),
        *("+1 die", "−1 die", "0 dice"),
    ]
