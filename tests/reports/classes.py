"""Reports to test with."""

from datetime import datetime
from pathlib import Path
from random import Random

from game.lessons.reports.keeping import new_report_path, read_report, write_report
from game.lessons.reports.report import Learner, Question, Report, Response, Rolls

SAMPLE = Path(__file__).parent / "samples" / "v1-report.json"
"""25 students through `every-kind.yaml`. One came late, and two steps were put again."""
HOSTILE = ["=1+1", "<b>{x}</b> 100%", "W" * 24, "007", "Ωμέγα Буря", "船長", 'a;=2*3,"b"', "שלום"]


def sample():
    return read_report(SAMPLE).report


def kept(report):
    write_report(path := new_report_path(report), report)
    return path


def vote(step, said, vote=1, idea="", **fields):
    """`said` has a letter for each learner from 1, or a space for one who did not answer. A is right."""
    responses = {
        learner: Response(given=letter, right=letter == "A", why=f"Not {letter}.", option="ABC".index(letter))
        for learner, letter in enumerate(said, 1)
        if letter != " "
    }
    usual = {"kind": "ask", "text": f"Question {step}?", "options": tuple("ABC"), "right": (0,), "answer": "A"}
    return Question(step=step, vote=vote, idea=idea, responses=responses, **usual | fields)


def report(*questions, names=("Ann", "Bo", "Cy", "Di"), **fields):
    learners = tuple(Learner(id=number, name=name) for number, name in enumerate(names, 1))
    usual = {"title": "Five dice", "rules": "standard", "began": datetime(2026, 3, 4, 9, 5), "finished": True}
    return Report(steps=30, learners=learners, questions=questions, **usual | fields)


def largest(long=True):
    """60 students and 30 questions, with the longest words that a lesson may have."""
    rng, words = Random(1), "Wherever a heavy cruiser turns, its missiles want more room than its beams do. " * 8

    def said(most):
        return words[: most if long else most // 6].strip()

    def question(step, vote):
        typed, ease = step % 3 == 0, rng.random()
        options = () if typed else tuple(f"{place} {said(198)}" for place in range(4))
        picks = {each: 0 if rng.random() < ease else rng.randint(1, 40 if typed else 3) for each in range(1, 61)}
        responses = {
            learner: Response(
                given=f"{pick + 40}%" if typed else options[pick],
                right=not pick,
                why=said(240) * bool(pick),
                option=None if typed else pick,
            )
            for learner, pick in picks.items()
            if rng.random() < 0.95
        }
        fields = {"kind": "predict", "idea": f"{step % 17} {said(87)}", "text": said(600), "responses": responses}
        answer = "40%" if typed else options[0]
        return Question(step=step, vote=vote, options=options, right=(0,), answer=answer, **fields)

    questions = [question(step, vote) for step in range(1, 31) for vote in (1, 2)[: 1 + (step % 4 == 2)]]
    values = {each: tuple(rng.choices(range(5), k=10)) for each in range(1, 61)}
    rolls = Rolls(step=2, what=said(90), looked_for="at least 2 successes", at_least=2, chance=0.6, values=values)
    names = [*HOSTILE, *(f"Student {number}" for number in range(len(HOSTILE) + 1, 61))]
    return report(*questions, names=names, experiments=(rolls,), title=said(60), rules=said(60))


def alone():
    """The sample's second student."""
    whole = sample()
    learner = whole.learners[1]

    def own(part, field):
        theirs = [each for each in part if learner.id in getattr(each, field)]
        return tuple(each.model_copy(update={field: {learner.id: getattr(each, field)[learner.id]}}) for each in theirs)

    parts = {"questions": own(whole.questions, "responses"), "experiments": own(whole.experiments, "values")}
    return whole.model_copy(update={"alone": True, "learners": (learner,), **parts})
