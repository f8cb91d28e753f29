"""The teacher's answer key."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.lessons import measures
from game.lessons.answer_key import LETTERS
from game.lessons.cards import Card, Target
from game.lessons.lesson import Dials, TypedNumber, Words
from game.lessons.printing import Content, Html, joined, masthead, tag
from game.lessons.showing.asked import Asked, from_trials, sought
from game.lessons.showing.plots import plots
from game.lessons.workings import Amount, Workings
from game.lessons.worksheet import challenge, experiment
from game.lessons.worksheet.charts import chart
from game.lessons.worksheet.maps import StepMap
from game.lessons.worksheet.parts import shape, step_frame, with_an_end, wordiness
from game.lessons.worksheet.ships import Gallery
from game.lessons.worksheet.words import TRIAL_MARK, for_the_key
from game.text import listed, rules_called

MOST_COLUMNS_BESIDE = 4
"""Of a challenge's table, beside its charts."""
LONG_STEP = 1100
"""In characters. One with more may run on to the next page."""


class Solved(NamedTuple):
    workings: Workings
    card: Card
    solutions: list[Dials]

    @property
    def mark(self) -> str:
        return TRIAL_MARK * from_trials(sought(self.workings.step))


def _why(workings: Workings, words: Words) -> Html:
    return tag("span.why", for_the_key(workings, words))


def _options(workings: Workings, card: Card) -> Html:
    rows = (
        tag(
            "li.right" if choice.right else "li",
            tag("span.box", aria_label="right" if choice.right else "wrong", role="img"),
            shape(place),
            tag("span", tag("b", choice.words), " ", None if choice.right else _why(workings, option.why)),
        )
        for place, (choice, option) in enumerate(zip(card.options, workings.step.options, strict=True))
    )
    equal = len(card.right) > 1 and tag("p.muted", "Under these rules more than one answer is right. Accept any.")
    return joined(tag("ul.options.marked", rows), equal)


def _margin(target: Target) -> str:
    """Its ends are rounded inwards, so that all between them is right."""
    answer, parts = target.answer.number, 1000 if target.is_share else 1 if target.within >= 2 else 100
    least, most = (round((answer + way * target.within) * parts, 6) for way in (-1, 1))
    ends = math.ceil(least) / parts, math.floor(most) / parts
    return " Accept {} to {}.".format(*map(target.written, ends)) if ends[0] < ends[1] else ""


def _number(workings: Workings, number: TypedNumber, target: Target) -> Html:
    answer = target.answer
    mistakes = (
        tag(
            "li",
            tag("span.box"),
            tag("span", tag("b", str(Amount(value, answer.form))), " ", _why(workings, each.why)),
        )
        for (value, _), each in zip(target.mistakes, number.mistakes, strict=True)
        if not target.marked(value).right
    )
    right = tag("li.right", tag("span.box"), tag("span", tag("b", str(answer)), _margin(target)))
    return tag("ul.options.marked", right, mistakes)


def _step(number: int, step_solved: Solved, gallery: Gallery) -> Html:
    (workings, card, solutions), step = step_solved, step_solved.workings.step
    choices = challenge.on_the_sheet(card, solutions)
    best = choices[0] if choices else ()
    figures = [
        *map(chart, plots(workings, best) or ([experiment.exact_pile(card.apparatus)] if card.apparatus else []))
    ]
    plan = StepMap(step, workings.case(best), Asked.of(step).answered()) if step.marks and best else None
    if figures and len(choices) > 1:
        figures.append(tag("p.axis", "Drawn for the first choice in the table."))
    settings = challenge.solved(workings, card, solutions) if step.goals else None
    is_wide = len(step.controls) + len(step.goals) > MOST_COLUMNS_BESIDE
    parts: list[Content] = [
        tag("p.words", for_the_key(workings, step.text)),
        _options(workings, card) if step.options else None,
        _number(workings, step.number, card.target) if step.number and card.target else None,
        None if is_wide else settings,
        tag("p.hint", tag("b", "If they are stuck: "), card.hint) if card.hint and solutions else None,
        tag("p.reveal", for_the_key(workings, step.reveal, is_task=False))
        if step.reveal and (solutions or not step.goals)
        else None,
        plan.drawn(gallery, captioned=()) if plan and not plan.is_strip else None,
    ]
    return step_frame(
        number,
        [card.heading, tag("span.idea", card.idea)],
        tag("div.beside", tag("div", parts), tag("div.charts", figures) if figures else None),
        settings if is_wide else None,
        experiment.outcome(card.apparatus, step.experiment.rolls) if card.apparatus and step.experiment else None,
        may_break=wordiness(card) > LONG_STEP,
    )


def _in_brief(solved: Solved) -> str:
    _, card, solutions = solved
    if card.ballot:
        picks = [card.ballot.picks(each) for each in challenge.on_the_sheet(card, solutions)]
        return card.ballot.words(picks[0]) if len(picks) == 1 and picks[0] else "see below" if picks else "out of reach"
    if card.options:
        return listed([LETTERS[place] for place in card.right], "or")
    if card.apparatus and not card.asks:
        return str(Amount(card.apparatus.chance, "chance"))
    return card.answer


def key_body(kind: str, title: str, steps: Sequence[Solved], gallery: Gallery) -> Html:
    scenario = steps[0].workings.scenario
    brief = [
        tag("li", tag("span.number", number), words, each.mark)
        for number, each in enumerate(steps, 1)
        if (words := _in_brief(each))
    ]
    worked = [_step(*each, gallery) for each in enumerate(steps, 1)]
    body = joined(tag("ul.brief", brief) if brief else None, with_an_end(worked, [each.card for each in steps]))
    source = f"Worked out from the {rules_called(scenario.rules.name)}. "
    if TRIAL_MARK in body:
        source += f"What is marked {TRIAL_MARK} is an estimate, from up to {measures.MOST_TRIALS:,} trials. "
        source += "The rest is exact."
    else:
        source += "Every figure is exact, but for rounding."
    return joined(
        gallery.store(), masthead(kind, title, tag("p.lead", scenario.description), tag("p.advice", source)), body
    )
