import math
from dataclasses import replace

import pytest

from game.content.faults import ContentError
from game.content.loading import load_ruleset
from game.content.stock import names
from game.errors import UserError
from game.host.match import Match
from game.lessons import measures
from game.lessons.ballots import standings
from game.lessons.cards import card_of
from game.lessons.loading import load_lesson
from game.lessons.typed import read_number
from game.lessons.workings import Workings
from game.rules.dice import Dice

DUEL = """range: medium
sides: [{captain: script, squadrons: [{ship: lancer}]}, {captain: script, squadrons: [{ship: talon}]}]
set: {first.attack: 5}
steps:
  - """


def cards_of(lesson):
    return [card_of(Workings(lesson.scenario, step)) for step in lesson.steps]


@pytest.fixture
def card(write):
    return lambda step, rules=None: cards_of(load_lesson(write(DUEL + step), rules))[0]


@pytest.mark.parametrize(
    ("typed", "is_share", "value"),
    [
        (" 83 ", True, 0.83),
        ("83,2 %", True, 0.832),
        ("８３％", True, 0.83),
        ("0.5%", True, 0.005),
        ("1/4", True, 0.25),
        ("1", True, 0.01),
        ("−2", False, -2),
        ("+2.", False, 2),
        ("1,250", False, 1250),
        ("0,250", False, 0.25),
        ("1 250", False, 1250),
        ("½", True, 0.5),
        ("1 / 4", False, 0.25),
        (".5", False, 0.5),
    ],
)
def test_a_number_is_read_as_people_type_it(typed, is_share, value):
    assert read_number(typed, is_share) == pytest.approx(value)


@pytest.mark.parametrize(
    ("typed", "is_share", "message"),
    [
        ("0.83", True, "could mean 83% or 0.83%"),
        ("120", True, "from 0% to 100%"),
        ("50%", False, "not a percentage"),
        *((typed, False, "Type a number") for typed in ("", "nan", "inf", "1e9", "1/0", "1.2.3", "=1+1", "9" * 24)),
        *((typed, False, "Type a number") for typed in ("1 1/2", "1½", "10²", "2 5")),
        ("12 1/2%", True, "Type a percentage"),
    ],
)
def test_a_number_that_is_unclear_gets_a_message(typed, is_share, message):
    with pytest.raises(UserError, match=message):
        read_number(typed, is_share)


@pytest.mark.parametrize(
    ("keys", "right", "wrong"),
    [
        ("answer: first.pool", [5], [4, 5.04, 5.4, 6]),
        ("answer: first.pool, within: 1", [4, 6], [3.9, 7]),
        ("answer: first.pool, within: 10%", [4.5, 5.5], [4.4, 6]),
        ("answer: first.successes", [1.7, 1.67], [1.6, 2]),
        ("answer: first.any_success", [0.83, 0.832], [0.82, 0.84]),
        ("answer: first.any_success, within: 5%", [0.79, 0.88], [0.78, 0.89]),
        ("answer: 40%, within: 5%", [0.35, 0.45], [0.34, 40]),
        ("answer: 1/3", [0.33, 0.333, 1 / 3], [0.3, 0.34]),
        ("answer: 2.25", [2.25], [2.2, 2.3]),
    ],
)
def test_a_typed_number_is_right_within_its_margin_or_as_the_lesson_writes_it(card, keys, right, wrong):
    asked = card(f"{{ask: How many, {keys}}}")
    assert [value for value in right + wrong if asked.marked(value).right] == right
    assert asked.marked(read_number(asked.answer, asked.target.is_share)).right


def test_a_wrong_number_gets_the_feedback_of_its_mistake_or_else_its_direction(card):
    asked = card("{ask: How many, answer: 5, mistakes: [{value: 9, why: 'That is {first.disposition}.'}]}")
    assert [asked.marked(each).why for each in (9, 8, 4)] == ["That is 9.", "That is too high.", "That is too low."]


@pytest.mark.parametrize("figure", ["first.successes at least 2", "first.successes >= 2", "First.Successes_at_least_2"])
def test_at_least_k_is_exact(card, figure):
    exactly_one = 5 * (0.2 + 0.1 * 0.7) * 0.7**4
    assert card(f"{{ask: How often, answer: {figure}}}").target.answer.number == pytest.approx(1 - 0.7**5 - exactly_one)


@pytest.mark.parametrize("measure", measures.DISTRIBUTIONS)
def test_the_chances_of_at_least_each_k_add_up_to_the_measures_mean(write, measure):
    lesson = load_lesson(write(DUEL + "{tell: Look, set: {second.action: evade}}"))
    case = Workings(lesson.scenario, lesson.steps[0]).case()
    chances = measures.DISTRIBUTIONS[measure](case, 0)
    mean = measures.measure_named(case.rules, f"first.{measure}")[0].take(case, 0)
    assert sum(chances[k:].sum() for k in range(1, len(chances))) == pytest.approx(mean)
    for least, chance in ((0, 1), (2, chances[2:].sum()), (999_999, 0)):
        found, side = measures.measure_named(case.rules, f"first.{measure}_at_least_{least}")
        assert found.take(case, side) == pytest.approx(chance)


@pytest.mark.parametrize("keys", ["at_least: 2", "set: {first.attack: 1, range: far}", "roll: damage, at_least: 25"])
def test_an_experiments_rolls_pile_up_as_its_exact_curve_says(card, keys):
    apparatus, dice, rolls = card(f"{{experiment: Roll, {keys}}}").apparatus, Dice(1), 6000
    pile = apparatus.pile([apparatus.throw(dice).value for _ in range(rolls)])
    assert sum(bar.chance for bar in apparatus.bars) == pytest.approx(1)
    counts = [*zip(pile.heights, (bar.chance for bar in apparatus.bars), strict=True), (pile.hits, apparatus.chance)]
    for count, chance in counts:
        assert abs(count - rolls * chance) <= 4 * math.sqrt(rolls * chance * (1 - chance)) + 1


def test_an_experiment_names_the_dice_that_it_rolls_when_the_rules_cap_its_pool(card):
    apparatus = card("{experiment: Roll}", replace(load_ruleset("tabletop"), largest_pool=3)).apparatus
    assert apparatus.what == "3 dice"
    assert min(len(apparatus.throw(Dice(seed)).faces) for seed in range(9)) == 3


def test_each_bar_of_an_experiment_is_labelled_with_all_that_it_holds(card):
    apparatus = card("{experiment: Fire, roll: damage}").apparatus
    labels = [apparatus.bars[apparatus.bar_of(value)].label for value in (0, 1, 10, 11, 51, 100)]
    assert labels == ["none", "1–10", "1–10", "11–20", "51+", "51+"]


@pytest.mark.parametrize("seed", range(5))
def test_an_experiment_rolls_a_volley_as_a_battle_does(write, seed):
    lesson = load_lesson(write(DUEL + "{experiment: Fire, roll: damage}"), load_ruleset("gunnery"))
    match = Match(lesson.scenario, seed)
    full = match.battle.board.squadrons[1].units[0].hull
    next(match.play())
    dealt = full - match.battle.board.squadrons[1].units[0].hull
    assert cards_of(lesson)[0].apparatus.throw(Dice(seed)).value == dealt


def test_a_tied_vote_goes_to_the_one_with_the_most_popular_parts_and_then_to_the_earlier():
    assert standings([(0, 0), (0, 0), (1, 2), (1, 2), (1, 1)])[0] == ((1, 2), 2)
    assert [picks for picks, _ in standings([(2,), (1,), (0,), (2,)])] == [(2,), (0,), (1,)]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{ask: Which}", "'ask' and 'options'"),
        ("{ask: Which, answer: 2, options: [1, 2]}", "both 'options' and a typed 'answer'"),
        ("{ask: Which, options: [1, 2], within: 1}", "'within', which goes only with 'answer'"),
        ("{tell: Look, rolls: 5}", "'rolls', which goes only with 'experiment'"),
        ("{ask: Which, right: least, options: [{say: A, right: yes}, B]}", "both its own 'right'"),
        ("{ask: Where, answer: range}", "range is a word"),
        ("{ask: How often, answer: first.any_success, within: 5}", "within: must be .* such as 5%"),
        ("{experiment: Roll, set: {rules.crews: no}}", "rolling successes needs crews"),
        ("{ask: How often, answer: 150%}", "from 0% to 100%"),
        ("{experiment: Roll, at_least: 50%}", "the successes to look for"),
        ("{experiment: Roll, at_least: range}", "the successes to look for"),
        (
            "{challenge: Go, goals: [{say: A, figure: first.pool, best: most}], controls: "
            "[{dial: rules.die_sides, values: [4, 10]}, {dial: rules.success_on, values: [3, 9]}]}",
            "success_on must be a whole number from 2 to 4",
        ),
        ("{experiment: Roll, rolls: 101}", "from 1 to 100"),
    ],
)
def test_a_fault_in_a_question_or_an_experiment_is_named_with_its_line(card, step, message):
    with pytest.raises(ContentError, match=f":5: .*{message}"):
        card(step)


@pytest.mark.parametrize("name", names("lessons"))
def test_a_stock_lesson_has_feedback_for_each_wrong_option_and_ends_on_a_new_case(name, monkeypatch):
    """It loads under every stock ruleset, and an option with no feedback must be right under each."""
    monkeypatch.setattr(measures, "MOST_TRIALS", 40)
    monkeypatch.setattr(measures, "UNIT_TURNS", 600)
    steps = load_lesson(name).steps
    assert steps[-1].kind == "ask"
    assert all(step.idea for step in steps)
    assert steps[-1].idea in [step.idea for step in steps[:-1]]
    bare = [(n, place) for n, step in enumerate(steps) for place, option in enumerate(step.options) if not option.why]
    for rules in names("rules"):
        lesson = load_lesson(name, load_ruleset(rules))
        assert all(place in Workings(lesson.scenario, lesson.steps[n]).right_options() for n, place in bare)
