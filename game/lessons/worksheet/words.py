"""A lesson's words, as paper needs them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.lessons.lesson import Term, Words
from game.lessons.printing import Html, joined, tag
from game.lessons.showing.asked import from_trials, terms_in
from game.lessons.workings import Workings
from game.text import listed, spaced

TRIAL_MARK = "†"
_DRAG = re.compile(r"\b(?:([Dd])rag)\b(?= (?:the|them|it|your|their|a|an|to)\b)")
_FOR_A_SCREEN = re.compile(
    r"((?:^|(?<=[.!?] ))(?:(?:Drag|Try|Watch|Click|Slide|Tap)\b(?! to\b)[^.!?]*|[^.!?]*, and watch)[.!](?= |$))"
)


class Earlier(NamedTuple):
    """A step that asks for a figure, which later steps must not print."""

    number: int
    workings: Workings
    answer: Term

    @classmethod
    def of(cls, number: int, workings: Workings) -> "Earlier | None":
        step = workings.step
        answer = step.number.answer if step.number else step.right
        in_figures = not any(char.isalpha() for each in step.options for char in workings.said(each.say))
        estimates = all(isinstance(each.value, float) for each in step.options)
        if isinstance(answer, Term) and (in_figures or estimates) and answer not in terms_in(step.text):
            return cls(number, workings, answer)
        return None

    def is_told_by(self, workings: Workings, term: Term) -> bool:
        return term.name == self.answer.name and workings.amount(term) == self.workings.amount(self.answer)


def _on_paper(text: str, is_task: bool = True) -> Html:
    """In a task, dragging becomes moving. A sentence that only a screen can obey is marked as such."""
    text = _DRAG.sub(lambda found: "Move" if found[1] == "D" else "move", text) if is_task else text
    parts = _FOR_A_SCREEN.split(text)
    return joined(
        tag("span.screen", "(On screen: ", part[0].lower(), part[1:], ")") if place % 2 else part
        for place, part in enumerate(parts)
    )


def for_the_sheet(workings: Workings, words: Words, earlier: Sequence[Earlier] = ()) -> Html:
    def kept_back(term: Term) -> str | Term:
        return next((f"[your answer to {each.number}]" for each in earlier if each.is_told_by(workings, term)), term)

    return _on_paper(workings.said(tuple(kept_back(part) if isinstance(part, Term) else part for part in words)))


def for_the_key(workings: Workings, words: Words, is_task: bool = True) -> Html:
    """Each figure that comes from trials is marked."""
    text = workings.said(words)
    for place in reversed([place for place, part in enumerate(words) if from_trials([part])]):
        end = len(workings.said(words[: place + 1]))
        text = text[:end] + TRIAL_MARK + text[end:]
    return _on_paper(text, is_task)


def renamings(steps: Sequence[Workings]) -> Html | None:
    """What a house rule calls the things that the lesson's own words name in the stock way."""
    rules = steps[0].scenario.rules
    prose = [(each.step.text, *(option.say for option in each.step.options)) for each in steps]
    text = " ".join(part for step in prose for words in step for part in words if isinstance(part, str)).casefold()
    pairs = []
    for kind, table in (("range", rules.bands), ("hull", rules.hulls), ("", rules.weapons), ("", rules.named_defences)):
        for name, rule in table.items():
            used = (spaced(each) for each in rule.was if re.search(rf"\b{re.escape(spaced(each))}", text))
            pairs += [f"{f'{each} {kind}'.strip()} is “{spaced(name)}”" for each in used]
    return tag("p.renamed", tag("b", "In these rules, "), f"{listed(pairs)}.") if pairs else None
