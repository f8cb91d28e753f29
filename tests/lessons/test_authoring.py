"""What a teacher types into a lesson or a course, and what `check` says of it."""

from pathlib import Path

import pytest

from game.catalogue.files import check_file, warnings_of
from game.content.document import read_document
from game.content.faults import ContentError
from game.content.stock import locate, names
from game.lessons.cards import card_of
from game.lessons.courses import stock_courses
from game.lessons.loading import key_of, load_lesson, place_of
from game.lessons.own_folder import FIRST_LESSON
from game.lessons.warnings import lesson_warnings
from game.lessons.workings import Workings
from game.storage.folders import home, made

ORDERS = "ask: Which?, options: [Attack, Evade, Speech]"
SHIELDS = "challenge: Go., set: {second.shields: 60}, controls: [{dial: second.shields, values: [30, 60, 90]}]"
QUIZ = "steps: [{tell: Hello.}]"


@pytest.fixture
def step(write):
    return lambda keys: write(f"title: Quiz\nsteps:\n  - {{{keys}}}\n".encode())


def card(path):
    lesson = load_lesson(path)
    return card_of(Workings(lesson.scenario, lesson.steps[0]))


def warnings(path):
    return [str(each) for each in warnings_of(path, check_file(path)[1])]


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        (f"{ORDERS}, right: B", [1]),
        (f"{ORDERS}, right: c)", [2]),
        (f"{ORDERS}, right: EVADE", [1]),
        (f"{ORDERS}, right: 2", [1]),
        (f"{ORDERS}, right: A and C", [0, 2]),
        ("ask: Which?, options: [{say: X, value: 0}, {say: Y, value: 1}, {say: Z, value: 0}]", [1]),
        ("ask: Is it?, options: [Yes, No], right: no", [1]),
        ("ask: Which?, options: [Most, Least], right: least", [1]),
        ("ask: Which?, options: [30%, 50%, 83%], right: A", [0]),
        ("ask: Which?, options: [3, 2, 1], right: 1", [2]),
        ("ask: Which?, options: [1, 2, Never], right: Never", [2]),
        ("ask: Which?, options: ['1,500', '2,500'], right: B", [1]),
        ("ask: Which?, options: [1/2, 1/3, '0,9'], right: 0.3", [1]),
    ],
)
def test_the_right_option_may_be_named_as_a_teacher_would(step, keys, right):
    assert (card(step(keys)).right, warnings(step(keys))) == (right, [])


@pytest.mark.parametrize(
    ("keys", "right", "wrong"),
    [
        ("answer: '2,5'", 2.5, 25),
        ("answer: 1/4", 0.25, 4),
        ("answer: 10, within: ±2", 12, 13),
        ("answer: 10, within: '+/- 0,5'", 10.5, 11),
        ("answer: 83 percent, within: 2 %", 0.85, 0.86),
        ("answer: first.successes 1 or more with first.attack=5", 0.83, 0.5),
    ],
)
def test_a_number_may_be_written_as_a_teacher_would(step, keys, right, wrong):
    asked = card(step(f"ask: How many?, {keys}"))
    assert (asked.marked(right).right, asked.marked(wrong).right) == (True, False)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        (ORDERS, "has no right one; add 'right: B'"),
        (f"{ORDERS}, right: D", "'D' is none of the options; give its letter (A, B or C)"),
        (f"{ORDERS}, answer: B", "To name the right option, use 'right'"),
        (f"{ORDERS}, correct: B", "a lesson calls this 'right'"),
        ("question: Which?", "a lesson calls this 'ask'"),
        ("ask: Which?, options: [B, A], right: A", "one option's words and another's letter"),
        ("ask: Far?, answer: '1,500'", "could mean 1500 or 1.500"),
        ("ask: Where?, answer: Paris", "for an answer in words, give 'options'"),
        ("ask: How many?, answer: 12 dice", "a number with no unit"),
        ("ask: How much?, answer: first.damage * 2", "may be divided by another, and that is all"),
        ("ask: How often?, answer: 50%, within: 1", "a percentage such as 5%"),
        ("ask: How often?, answer: 50%, mistakes: [{value: 30, why: No.}]", "is over 100%"),
    ],
)
def test_what_has_no_one_meaning_gets_one_fault_that_says_what_to_write(step, keys, problem):
    with pytest.raises(ContentError) as error:
        load_lesson(step(keys))
    ((_, line, _, said),) = error.value.faults
    assert (line, problem in said) == (3, True), said


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("ask: Q, options: [A third, 'a  THIRD.', Half], right: C", "options[1]: reads the same as option A"),
        ("ask: Q, options: ['{first.beam}', '100', '7'], right: C", "options[1]: reads the same as option A, '100'"),
        ("ask: Q, options: ['{first.score}', '{first.score}', No], right: C", "options[1]: reads the same"),
        ("ask: Q, options: [50%, '0.5', '1'], right: most", "options[1]: has the same value as option A"),
        ("ask: Q, options: [{say: X, value: 1}, {say: Y, value: 1}, {say: Z, value: 0}]", "so both are right"),
        ("ask: Q, options: [10, 20, 90], right: 15", "right: is equally near to options A and B"),
        ("ask: Q, options: [10, 20, 90], right: 2", "for the option in that place, write B"),
        ("ask: Q, set: {first.attack: 3}, options: [30%, 50%, 83%], right: first.any_success", "comes to 66%"),
        ("ask: Q, options: [10, 20, 90]", "has no right one named"),
        (f"{ORDERS}, right: A B C", "options: are all right"),
        ("ask: Q, options: [{say: One, why: Yes.}, Two], right: A", "options[0].why: is never shown"),
        ("ask: Q, answer: 10, within: 2, mistakes: [{value: 12, why: No.}]", "mistakes[0]: is near enough"),
        ("ask: Q, answer: 1, mistakes: [{value: 2, why: No.}, {value: 2, why: Nay.}]", "mistakes[1]: has the same"),
        ("tell: T, controls: [second.shields, Second.Shields]", "controls[1]: moves the same dial"),
        ("tell: T, controls: [{dial: first.beam, label: X}, {dial: range, label: x}]", "controls[1]: reads the same"),
        ("tell: T, show: [damage, damage]", "show[1]: is the same panel"),
        (f"{SHIELDS}, goals: [{{say: S, figure: second.shields, at_least: 100}}]", "no setting of the controls"),
        (f"{SHIELDS}, goals: [{{say: S, figure: second.shields, at_least: 50}}]", "met before any control is moved"),
        (f"{SHIELDS}, goals: [{{say: S, figure: second.shields, at_least: 50, best: least}}]", "met before any"),
        (f"{SHIELDS}, goals: [&g {{say: S, figure: second.shields, best: most}}, *g]", "goals[1]: asks the same"),
    ],
)
def test_a_likely_slip_is_one_warning_with_its_line(step, keys, warning):
    (said,) = warnings(step(keys))
    assert ":3: steps[0]." in said
    assert warning in said


def test_a_lesson_pasted_with_its_fences_is_told_so(write):
    with pytest.raises(ContentError, match=":1: a line of ``` came with the pasted text"):
        load_lesson(write(f"```yaml\n{QUIZ}\n```"))


def test_check_warns_of_twin_options_and_passes(write, rangeband):
    path = write("""
        steps:
          - predict: How many successes should you expect for each die?
            options:
              - {say: About a third, value: 0.33}
              - {say: About a third, value: 0.5}
            right: first.successes / first.pool
    """)
    ran, (result,) = rangeband("check", path), rangeband("check", path, "--json").json
    assert (ran.code, result["ok"], result["faults"], result["notes"]) == (0, True, [], [])
    assert f"warning: {path}:5: steps[0].options[1]: reads the same as option A" in ran.out
    assert [(each["line"], each["field"]) for each in result["warnings"]] == [(5, "steps[0].options[1]")]


def test_every_stock_lesson_is_in_one_stock_course_and_nothing_has_a_warning():
    paths = [locate("lessons", name) for name in names("lessons")]
    assert [each for path in paths for each in lesson_warnings(load_lesson(path), read_document(path))] == []
    assert [each for course in stock_courses().values() for each in course.faults + course.warnings] == []
    assert sorted(place_of(1).order) == sorted(names("lessons"))
    assert list(map(key_of, stock_courses()["range"].lessons))[:3] == ["range-bands", "best-range", "closing"]


def test_a_course_names_lessons_in_any_way_and_says_which_is_next(write, rangeband):
    mine = write(QUIZ, "mine.yaml")
    course = write("title: Week 1\nlessons:\n- Lesson 3\n- mine\n- Size Factor\n- ./mine.yaml\n", "week.yaml")
    (result,) = rangeband("check", course, "--json").json
    assert (result["kind"], result["outline"]) == ("course", ["1. dice", f"2. {mine}", "3. size-factor"])
    assert [each["line"] for each in result["warnings"]] == [6]
    assert [place_of(each, str(course)).following for each in (3, mine, 7)] == [str(mine), "size-factor", None]
    assert (place_of(3).following, place_of(mine).following) == ("counters", None)


def test_a_course_has_every_fault_of_its_own_and_of_its_lessons(write, rangeband):
    write("steps: [{tel: Hello.}]", "bad.yaml")
    course = write("lessons:\n- dise\n- 99\n- bad.yaml\n- week.yaml\n- gone.yaml\n", "week.yaml")
    ran = rangeband("check", course)
    expected = "bad.yaml:1:", "did you mean dice?", "no lesson 99", "this is a course", "no such file"
    assert ran.code != 0
    assert all(words in line for words, line in zip(expected, ran.err.splitlines(), strict=True)), ran.err
    assert "must list 1 to 100 lessons" in rangeband("check", write(f"lessons: {[1] * 101}")).err


@pytest.mark.parametrize("command", [("host", "--headless", "--bind", "127.0.0.1"), ("worksheet", "--out", "x.html")])
def test_a_command_that_needs_one_lesson_lists_a_courses(command, write, rangeband, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for course in ("dice-and-crews", write("lessons: [3, 4]")):
        assert "name one of its lessons: dice" in rangeband(*command, course).err
    assert "there is no lesson 99" in rangeband(*command, write("lessons: [99]")).err


def test_list_tells_a_teachers_courses_from_their_lessons(rangeband):
    (made(home() / "lessons") / "mine.yaml").write_text(QUIZ)
    (home() / "lessons" / "week.yaml").write_text("lessons: [mine]")
    listed = rangeband("list", "--json").json
    assert (listed["lessons"], listed["courses"]) == ([*names("lessons"), "mine"], [*names("courses"), "week"])


def test_the_first_lesson_is_the_one_in_the_manual_and_has_no_warning():
    manual = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
    assert (FIRST_LESSON.read_text(encoding="utf-8") in manual, warnings(FIRST_LESSON)) == (True, [])


def test_check_warns_of_a_challenge_by_trials_that_is_impossible_or_slow(write, rangeband, monkeypatch):
    monkeypatch.setattr("game.lessons.measures.MOST_TRIALS", 0)
    step = "steps: [{challenge: Win, turns: 1, controls: [%s], goals: [{say: Hit, figure: first.dealt, at_least: %d}]}]"
    assert "warning" not in rangeband("check", write(step % ("range", 1))).out
    assert "steps[0].goals: no setting of the controls" in rangeband("check", write(step % ("range", 9000))).out
    said = rangeband("check", write(step % ("first.attack, first.evade", 9000))).out
    assert "waits minutes" in said
    assert "none of the 12 settings" in said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("steps: [{ask: Which, options: [Don’t fire, Fire], right: “Don't fire”}]", "a sound lesson."),
        ("steps: [{ask: How many, answer: “3”, within: “1”}]", "a sound lesson."),
        ("rules: {base: standard, weapons: {beam: no}}\nsteps: [{tell: Look}]", ":1: sides: must be given"),
        ("steps: [{tell: Look, controls: [first.size, first.hull]}]", "cannot all be moved to their ends"),
        ("places: [{name: A, edge: afar}]\nsteps: [{tell: Look}]", ":1: places[0].edge: cannot be 'afar'"),
        (
            "steps: [{challenge: Go, controls: [distance], goals: [{say: A, figure: distance, at_most: 700}]}]",
            "among which a class votes",
        ),
    ],
)
def test_check_reads_smart_quotes_and_names_what_could_not_be_given(write, rangeband, text, said):
    result = rangeband("check", write(text))
    assert said in result.out + result.err
