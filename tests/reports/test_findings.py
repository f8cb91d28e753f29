from math import comb

import pytest

from game.lessons.reports import wording
from game.lessons.reports.bars import bars_of, letter_of
from game.lessons.reports.findings import findings_of
from game.lessons.reports.names import by_name, without_names
from game.lessons.reports.report import Response, Rolls
from tests.classroom.pupils import CHOICE, NUMBER, Pupil, go_to, new_classroom, teach
from tests.reports.classes import report, sample, vote


def scores(found):
    return {each.learner.name: tuple(each.right) for each in found.scores}


def typed(step, *given, **fields):
    responses = {number: Response(given=each, right=each in ("49", "50")) for number, each in enumerate(given, 1)}
    return vote(step, "", options=(), right=(), **{"answer": "50"} | fields).model_copy(update={"responses": responses})


def test_a_question_has_its_share_and_its_commonest_mistake():
    (asked,) = findings_of(report(vote(1, "ABCC"))).questions
    assert (asked.right, asked.later, asked.missed) == ((1, 4), None, True)
    assert [(each.given, each.first) for each in asked.answers] == [("A", 1), ("B", 1), ("C", 2)]
    assert wording.mistake_and_why(asked, alone=False) == "2 answered “C”. Not C."


def test_the_right_option_is_known_though_nobody_chose_it():
    (asked,) = findings_of(report(vote(1, "BBBB"))).questions
    assert [(bar.letter, bar.right, bar.first) for bar in bars_of(asked)] == [("A", 1, 0), ("B", 0, 4), ("C", 0, 0)]


def test_only_first_answers_are_marked_and_no_answer_is_not_a_wrong_one():
    found = findings_of(report(vote(1, "AB  "), vote(2, "BBA "), vote(2, "A BA", vote=2), vote(3, "    ")))
    assert scores(found) == {"Ann": (1, 2), "Bo": (0, 2), "Cy": (1, 1), "Di": (1, 1)}
    assert [(each.right, each.later) for each in found.questions] == [((1, 2), None), ((2, 4), (2, 4))]
    assert (found.right, found.spread) == ((3, 6), (1, 0, 1, 0, 2))
    assert wording.said_by(found.questions[1], 3) == "“A” (right), and then “B” (wrong)."


def test_a_challenge_that_could_not_be_met_counts_for_nobody():
    found = findings_of(report(vote(1, "AAAB"), typed(2, "Far", "Close", kind="challenge", answer="")))
    assert (found.right, scores(found)["Ann"], len(found.ideas)) == ((3, 4), (1, 1), 1)
    assert (found.questions[1].mistake, found.questions[1].missed) == (None, False)
    assert wording.IMPOSSIBLE in wording.summary(found)


def test_steps_that_share_an_idea_go_together_and_the_worst_is_first():
    steps = vote(1, "AAAB", idea="Reach"), vote(2, "AAAB"), vote(3, "BBBB"), vote(4, "ABBB", idea=" reach")
    found = findings_of(report(*steps))
    assert [(each.name, [asked.step for asked in each.questions], each.right, each.missed) for each in found.ideas] == [
        ("Question 3?", [3], (0, 4), True),
        ("Reach", [4, 1], (4, 8), True),
        ("Question 2?", [2], (3, 4), False),
    ]


def test_a_student_alone_has_missed_an_idea_with_any_wrong_answer():
    steps = (vote(step, said, idea="Reach") for step, said in enumerate("AAAB", 1))
    found = findings_of(report(*steps, names=["Me"], alone=True))
    assert (wording.headline(found), wording.verdict(found)) == ("3 of 4 right at the first try.", "1 idea to revisit")


def test_many_typed_answers_make_a_few_bars_that_lose_no_vote():
    given = ["49", "50", "7", "7", "7", "8", "8", "1", "2", "3"]
    (asked,) = findings_of(report(typed(1, *given), names=given)).questions
    bars = bars_of(asked)
    assert [(bar.words, bar.first) for bar in bars] == [
        *[("50, or near it", 2), ("7", 3), ("8", 2), ("1", 1), ("2 other answers", 2)]
    ]
    assert "".join(letter_of(bars, each) or "-" for each in asked.first.values()) == "AABBBCCD--"


@pytest.mark.parametrize(("count", "chance"), [(1, 0.5), (10, 0.83), (240, 0.83), (600, 0.001), (5, 0), (5, 1)])
def test_an_experiment_is_set_beside_the_exact_spread_of_so_many_rolls(count, chance):
    rolls = Rolls(step=1, what="", looked_for="", at_least=2, chance=chance, values={1: (2,), 2: (1,) * (count - 1)})
    (trial,) = findings_of(report(experiments=(rolls,))).trials
    exact = [comb(count, hits) * chance**hits * (1 - chance) ** (count - hits) for hits in range(count + 1)]
    (least, _), (most, _) = trial.usual
    assert trial.hits == (1, count)
    assert sum(exact[:least]) <= 0.025 < sum(exact[: least + 1])
    assert sum(exact[most + 1 :]) < 0.025 <= sum(exact[most:])
    assert ("rare" in wording.against_chance(trial)) == (not least <= 1 <= most)


def test_a_register_ignores_accents_and_capitals_and_counts_properly():
    names = ["Student 10", "zoe", "Student 9", "Émile"]
    assert [each.name for each in by_name(report(names=names)).learners] == ["Émile", "Student 9", "Student 10", "zoe"]


def test_without_names_the_marks_are_the_same_and_no_order_tells_who_is_who():
    whole = sample()
    nameless, before = without_names(whole), findings_of(whole)
    assert not [each.name for each in whole.learners if each.name in nameless.model_dump_json()]
    assert sorted(scores(findings_of(nameless)).values()) == sorted(scores(before).values())
    assert wording.summary(findings_of(nameless)) == wording.summary(before)
    assert without_names(whole.model_copy(update={"learners": whole.learners[::-1]})) == nameless


def test_a_class_s_findings_are_what_was_tapped():
    classroom = new_classroom()
    ann, bo = Pupil(classroom, "Ann"), Pupil(classroom, "Bo")
    go_to(classroom, CHOICE)
    for pupil, option in ((ann, 0), (ann, 1), (bo, 2)):
        pupil.vote(option=option)
    go_to(classroom, NUMBER)
    bo.vote(number="83")
    teach(classroom, "next", "again")
    for pupil in (bo, Pupil(classroom, "Late")):
        pupil.vote(number="50")
    found = findings_of(classroom.report())
    assert scores(found) == {"Ann": (1, 1), "Bo": (0, 2), "Late": (1, 1)}
    assert wording.result(found.questions[1], alone=False) == "1 of 2 right, then 2 on voting again"
    assert found.questions[1].mistake.why == "That is the chance of at least one."
