import re

import pytest

from game.content.faults import ContentError
from game.content.loading import load_ruleset
from game.content.stock import names
from game.lessons import measures
from game.lessons.loading import load_lesson
from game.lessons.workings import Workings
from game.storage.profile import Progress
from game.ui import destinations as to
from tests.lessons.solo import judged, ready, report_of, take

LESSONS = names("lessons")
OWN = """
title: My lesson
sides:
  - squadrons: [{ship: lancer}]
  - squadrons: [{ship: talon}]
steps:
  - tell: "A volley of {first.shots} shots."
    stage: volley
  - predict: Which hurts more?
    options:
      - {say: Beams, value: first.damage}
      - {say: Missiles, value: first.damage with first.weapon=missile}
    controls: [first.weapon]
    show: [damage]
"""


def said(number, step, part, rules=None):
    lesson = load_lesson(number, rules)
    return Workings(lesson.scenario, lesson.steps[step]).said(getattr(lesson.steps[step], part))


def answer_wrongly(game, card):
    """Returns the feedback that is due."""
    assert game.press("return").screen.attempt.asking
    if card.target:
        mistakes = [value for value, _ in card.target.mistakes] or [0, 1, card.target.answer.number * 2]
        given = next(each for each in mistakes if not card.marked(each).right)
        game.write(f"{given:.3%}" if card.target.is_share else f"{given:.3f}")
    else:
        (right,) = card.right
        given = right - 1 if right else 1
        game.click(f"option {'abcd'[given]}")
    return card.marked(given).why


@pytest.mark.parametrize("name", LESSONS)
def test_every_step_of_a_lesson_is_got_wrong_explained_and_reported(game, name, monkeypatch):
    """On a tenth of the trials, which only makes a lesson's answers harder to arrive at."""
    monkeypatch.setattr(measures, "MOST_TRIALS", measures.MOST_TRIALS // 10)
    monkeypatch.setattr(measures, "UNIT_TURNS", measures.UNIT_TURNS // 10)
    screen = take(game, name).screen
    steps = screen.lesson.steps
    for place, step in enumerate(steps):
        card, why = ready(game).screen.attempt.card, ""
        assert screen.place == place
        if step.kind != "tell":
            assert card.reveal not in game.text
        if card.asks:
            why = answer_wrongly(game, card)
            assert why
        if step.experiment:
            assert why not in game.text or not why
            assert "the exact chance: " in game.frame().press("2", "return").text
        if step.goals:
            assert card.hint not in game.text
            assert f"NOT YET {card.hint}" in judged(game).text
            assert "DONE" in judged(game.click("show me")).text
        assert not game.frame(0.6).text_faults()
        text = game.text
        assert [each for each in (card.text, why, card.reveal) if " ".join(each.split()) not in text] == []
        assert not re.search(r"…|(?<![\d.,–/] )(?<![\d.,–/])1 (dice|successes|orders|shots|ships|volleys)", text)
        game.press("return")
    marked = sum(step.asks or bool(step.goals) for step in steps)
    assert report_of(game).finished
    assert f"0 of {marked} right at the first try" in game.frame().text
    assert Progress.load()[0].steps[name] == len(steps)
    predicts_challenges_ends_on_a_question_and_types_no_number(steps)


def predicts_challenges_ends_on_a_question_and_types_no_number(steps):
    assert steps[0].options
    assert any(step.goals for step in steps)
    assert steps[-1].kind == "ask"
    assert all(step.controls for step in steps if step.kind == "predict")
    texts = [
        words
        for step in steps
        for words in (step.text, step.reveal, step.note, *(each.say for each in (*step.options, *step.goals)))
    ]
    assert not [part for words in texts for part in words if isinstance(part, str) and re.search(r"\d", part)]


def test_the_lessons_arrive_at_the_rules_own_examples():
    assert re.findall(r"\d\.\d", said(7, 1, "reveal")) == ["3.2", "2.4", "2.0", "1.4"]
    assert said(8, 0, "reveal").startswith("2 against 40.")


def test_a_house_rule_changes_the_words_and_the_right_answer(write):
    rules = load_ruleset(write("base: standard\nweapons: {beam: {range_dice: {close: -3, far: 4}}}"))
    lesson = load_lesson(1, rules)
    assert Workings(lesson.scenario, lesson.steps[1]).right_options() == [2]
    assert said(1, 1, "reveal", rules).startswith("A beam gets −3 dice at Close, and +4 at Far.")


def test_dragging_a_ship_across_the_rings_grows_the_script(game):
    take(game, "range-bands").sees("More").press("c").sees("a script has 2 orders")
    game.drag("ship 1", (1090, 300)).sees("Medium: a script has 3 orders")
    assert "A script at Far 4 orders" in game.drag("ship 1", (1400, 300)).sees("4 orders.").text


def test_a_lesson_opens_where_it_was_left(open_game):
    take(open_game(), "dice").press("a", "return", "escape")
    assert "step 2 of" in take(open_game(), "dice").text


def test_an_option_may_be_a_bare_number(write):
    lesson = load_lesson(write(OWN + "  - {predict: How many, options: [3, 5, 7], right: first.shots}"))
    assert Workings(lesson.scenario, lesson.steps[-1]).right_options() == [1]


def test_a_teachers_own_lesson_is_checked_and_opened(game, write, rangeband):
    assert "a sound lesson" in rangeband("check", write(OWN)).out
    game.window.go(to.Lesson(str(write(OWN))))
    game.frame().sees("A volley of 5 shots.").press("return").sees("Missiles").press("b").sees("you are right")
    assert "LESSON COMPLETE" in game.press("return").text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "{first.shots}",
            "{first.shotz}",
            r":6: steps\[0\].tell: there is no figure called 'first.shotz'; the nearest are first.shot",
        ),
        ("{first.shots}", "{first.shots", "a brace without its partner"),
        ("=missile", "=misile", r":11: .*did you mean missile"),
        ("[first.weapon]", "[first.wepon]", r":12: .*did you mean first.weapon"),
        (", value: first.damage}", "}", "needs a 'value'"),
        ("say: Beams,", "say: Beams, of course,", r":10: .*of_course: has no value. Within"),
        ('"A volley of {first.shots} shots."', "{first.shots} shots.", ":6: .*quote text that holds : # {"),
        (
            "    show: [damage]",
            "  - {challenge: Go, controls: [range], goals: [{say: It, figure: first.blocked, at_least: 50}]}",
            "at_least: is over 100%",
        ),
        ("    stage: volley", "    hint: Try harder.", "has 'hint', which goes only with 'challenge'"),
        ("[damage]", "[bars]", "'bars' needs a 'figure' and 'across'"),
        ("- predict:", "- challenge:", "'predict' and 'options' go together"),
        ("{ship: talon}", "{ship: talon, count: 2}", "volley needs one ship a side"),
    ],
)
def test_a_fault_in_a_lesson_is_named_with_its_line(write, old, new, message):
    with pytest.raises(ContentError, match=message):
        load_lesson(write(OWN.replace(old, new)))


def test_learn_refuses_an_unknown_lesson_before_any_window_opens(rangeband):
    ran = rangeband("learn", "why-splot")
    assert (ran.code, "did you mean why-split" in ran.err) == (2, True)
