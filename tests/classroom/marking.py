"""Whether a report agrees with what its students tapped, and whether any of them was told an answer early."""

import json
from collections import defaultdict


def check_report(report, students):
    """Each student has a `name`, `votes` by step and vote, and a count of `rolls` by step."""
    names = {each.id: each.name for each in report.learners}
    assert sorted(names.values()) == sorted(each.name for each in students)
    votes, rolls = defaultdict(dict), defaultdict(dict)
    for student in students:
        for when, words in student.votes.items():
            votes[when][student.name] = words
        for step, count in student.rolls.items():
            rolls[step][student.name] = count
    reported = [
        (each.step, {names[learner]: response.given for learner, response in each.responses.items()})
        for each in report.questions
    ]
    assert reported == [(step, given) for (step, _), given in sorted(votes.items())]
    counted = {each.step: {names[who]: len(made) for who, made in each.values.items()} for each in report.experiments}
    assert counted == rolls


def check_nothing_was_told_early(frames):
    """It gives how many states came before a reveal."""
    early = [state for state in map(json.loads, frames) if state.get("step") and state["step"]["phase"] != "revealed"]
    for state in early:
        step, yours = state["step"], state["yours"] or {}
        assert (step["revealed"], yours.get("mark"), state["results"], state["teacher"]) == (None,) * 4, state
        assert all(each["right"] is None for each in step["counts"]), state
        assert step["phase"] != "asking" or not step["counts"], state
    return len(early)
