"""Worksheets and their keys, read as a student and a teacher would read them."""

import re
from html import unescape
from itertools import product
from pathlib import Path

import pytest

from game.content.loading import load_ruleset
from game.content.stock import names
from game.lessons import measures
from game.lessons.loading import load_lesson
from game.lessons.worksheet import rules_box
from game.lessons.worksheet.experiment import real_roll
from game.lessons.worksheet.making import make_worksheet
from game.report.reference import topics
from game.ui.learn.worksheets import export_worksheet
from tests.table.browser import SMALL, chromium

EVERY_KIND = (Path(__file__).parent / "every-kind.yaml").read_text("utf-8").replace("[distance,", "[range,")
DUEL = """
title: Mine
range: medium
sides:
  - {captain: script, squadrons: [{ship: lancer}]}
  - {captain: script, squadrons: [{ship: talon}]}
steps:
"""


def by_design(case, squadron, design):
    """In place of the art: as different as two pictures could be."""
    return repr(design).encode()


def pages_of(reference, rules=None):
    return make_worksheet(load_lesson(reference, rules and load_ruleset(rules)), 0, by_design)


def read(page):
    return " ".join(unescape(re.sub(r"<style>.*</style>|<[^>]*>", " ", page, flags=re.DOTALL)).split())


def ticked(key):
    return [read(each) for each in re.findall(r'<li class="right">(.*?)</li>', key)]


def compared(words, dial, one, another, more=""):
    options = ", ".join(f"{{say: {each}, value: first.attack_damage with {dial}={each}}}" for each in (one, another))
    return f"{{ask: {words}, options: [{options}]{more}}}"


@pytest.fixture(autouse=True)
def _fewest_trials(monkeypatch):
    monkeypatch.setattr(measures, "MOST_TRIALS", 2)
    monkeypatch.setattr(measures, "FEWEST_TRIALS", 2)


@pytest.mark.parametrize("name", names("lessons"))
def test_a_stock_lesson_has_every_step_on_its_sheet_and_every_answer_only_in_its_key(name):
    lesson = load_lesson(name)
    sheet, key = make_worksheet(lesson, 0, by_design)
    assert sheet.count('<section class="step">') == key.count('<section class="step">') == len(lesson.steps)
    assert sheet.count('class="box"') == sum(len(each.options) for each in lesson.steps)
    assert len(ticked(key)) >= sum(each.asks for each in lesson.steps)
    assert 'class="rules"' in sheet
    assert "<use" in sheet
    assert 'class="chart"' in key
    secrets = [lesson.scenario.description]
    for step in lesson.steps:
        feedback = (step.reveal, *(each.why for each in step.options))
        secrets += [part for words in feedback for part in words if isinstance(part, str) and len(part) > 40]
    assert lesson.scenario.description in read(key)
    assert [each for each in secrets if each in unescape(sheet)] == []


def test_every_excerpt_of_the_rules_is_in_the_reference():
    reference = {each.title: each for each in topics(load_ruleset("tactical"))}
    for excerpt in {each for needs in rules_box.NEEDS.values() for each in needs}:
        topic = reference[excerpt.topic]
        assert not excerpt.paragraphs or any(each.startswith(excerpt.paragraphs) for each in topic.paragraphs), excerpt
        assert all(any(row[0].endswith(each) for row in topic.table) for each in excerpt.rows), excerpt
        assert set(excerpt.columns) <= set(topic.table[0] if excerpt.columns else ()), excerpt


def test_the_key_has_the_feedback_the_exact_table_and_the_solution(write):
    key = read(pages_of(write(EVERY_KIND)).key)
    assert "30% That is the chance for one die." in key
    assert "Exact chance 16.8% 32.4% 28.2% 15.0% 5.5% 2.0%" in key
    assert "51% Accept 45.8% to 55.7%." in key
    assert "Close 4 2.0%" in key
    assert "Every figure is exact" in key


def test_a_house_rule_changes_the_rules_the_words_and_the_answers(write):
    house = "weapons: {laser: {was: beam, range_dice: {close: -3, medium: 0, far: 5}}}\nbase: standard\n"
    lesson = write(DUEL + "  - " + compared("Where do beams hit hardest", "range", "close", "far"), "lesson.yaml")
    usual, changed = pages_of(lesson), pages_of(lesson, write(house))
    assert (ticked(usual.key), ticked(changed.key)) == (["A close"], ["B far"])
    assert "Laser dice −3 0 +5" in read(changed.sheet)
    assert "In these rules, beam is “laser”." in read(changed.sheet)


def test_the_key_says_what_is_equal_what_is_impossible_and_what_is_estimated(write):
    steps = """
  - predict: Which?
    options: [{say: One, value: orders}, {say: Same, value: orders}, {say: None, value: 0}]
    reveal: "You score {first.score} with {orders} orders."
  - {challenge: Get there, goals: [{say: Dice, figure: first.pool, at_least: 99}], controls: [range]}
"""
    key = pages_of(write(DUEL + steps)).key
    assert ticked(key) == ["A One", "B Same"]
    assert re.search(r"You score \d+%† with 3 orders", key)
    assert "no choice meets this challenge" in key
    assert "† is an estimate" in key


@pytest.mark.parametrize(
    ("step", "one", "another"),
    [
        ("{ask: Which, options: [Up, Down], right: %s}", "A", "B"),
        ("{predict: Which, options: [{say: Few, value: orders}, {say: Many, value: 9}], right: %s}", "most", "least"),
        *(
            (compared("Which", dial, one, another, f", set: {{{dial}: %s}}"), one, another)
            for dial, one, another in [
                ("range", "close", "far"),
                ("first.at", "close", "far"),
                ("first.weapon", "beam", "missile"),
                ("second.action", "attack", "evade"),
                ("second.size", "small", "huge"),
            ]
        ),
    ],
)
def test_the_sheet_is_the_same_whichever_option_is_right_or_the_step_opens_on(write, step, one, another):
    first, second = (pages_of(write(f"{DUEL}  - {step % each}\n", f"{each}.yaml")) for each in (one, another))
    assert first.sheet == second.sheet
    assert "set:" in step or ticked(first.key) != ticked(second.key)


def test_a_later_step_does_not_print_an_earlier_answer_and_nobody_is_told_to_drag(write):
    steps = """
  - {ask: How often, answer: first.any_success}
  - tell: "So it is {first.any_success}. Drag the Talon away. Try the other weapons."
"""
    sheet = read(pages_of(write(DUEL + steps)).sheet)
    assert "So it is [your answer to 1]. Move the Talon away. (On screen: try the other weapons.)" in sheet


@pytest.mark.parametrize("most", [1, 3, 6, 19, 20, 24, 39, 119, 199])
def test_real_dice_give_each_number_of_a_shot_equally_often(most):
    words = real_roll(most)
    faces = [range(int(sides)) for sides in re.findall(r"a d(\d+) less 1", words)]
    rolls = [each[0] if len(each) == 1 else 10 * each[0] + each[1] for each in product(*faces)]
    assert [each for each in rolls if each <= most or f"again if over {most}" not in words] == [*range(most + 1)]


def test_the_command_writes_two_pages_that_ask_for_nothing_and_keep_text_as_text(rangeband, write, tmp_path):
    title = '</title></style><img src="a.png"> & {x}'
    lesson = write(EVERY_KIND.replace("Five dice", repr(title), 1))
    ran = rangeband("worksheet", lesson, "--out", tmp_path / "dice.html", "--json")
    assert ran.json == {"out": str(tmp_path / "dice.html"), "key": str(tmp_path / "dice-key.html")}
    page, asked = chromium().new_page(viewport={"width": SMALL[0], "height": SMALL[1]}), []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: asked.append(message.text))
    for path in map(Path, ran.json.values()):
        page.goto(path.as_uri())
        assert page.locator("h1").inner_text() == title
        assert page.evaluate("document.documentElement.scrollWidth") <= SMALL[0]
    page.close()
    assert [each for each in asked if not each.startswith("data:")] == [
        Path(each).as_uri() for each in ran.json.values()
    ]


@pytest.mark.parametrize(
    ("lesson", "out", "words"),
    [
        ("a.html", "a.html", "which Rangeband reads"),
        ("a-key.html", "a.html", "the answer key"),
        ("a.yaml", "a.pdf", "must end in .html"),
        ("a.yaml", "missing/a.html", "missing"),
    ],
)
def test_the_command_refuses_a_bad_output_and_writes_nothing(rangeband, write, tmp_path, lesson, out, words):
    path = write(text := DUEL.lstrip() + "  - tell: Hello\n", lesson)
    ran = rangeband("worksheet", path, "--out", tmp_path / out)
    assert ran.code == 2
    assert words in ran.err
    assert [each for each in tmp_path.iterdir() if each.is_file()] == [path]
    assert path.read_text("utf-8") == text


def test_the_window_exports_under_new_names_and_tells_its_progress(write):
    lesson, shares = write(DUEL + "  - tell: Hello\n  - tell: Again\n"), []
    paths = [*export_worksheet(lesson, None, shares.append), *export_worksheet(lesson, None)]
    assert [each.stem.removeprefix("mine-worksheet") for each in paths] == ["", "-key", "-2", "-2-key"]
    assert "data:image/webp" in paths[0].read_text("utf-8")
    assert shares == sorted(shares)
    assert 0 < shares[-1] <= 1
