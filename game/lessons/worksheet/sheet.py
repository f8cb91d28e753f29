"""The sheet that a student fills in. It is given no right answer, reveal, feedback or idea, and no description."""

from collections.abc import Sequence
from itertools import takewhile

from game.lessons.cards import Card
from game.lessons.lesson import Step
from game.lessons.printing import Content, Html, joined, masthead, tag
from game.lessons.workings import Workings
from game.lessons.worksheet import challenge, experiment
from game.lessons.worksheet.asked import Asked
from game.lessons.worksheet.crews import givens
from game.lessons.worksheet.parts import shape, step_frame
from game.lessons.worksheet.pictures import Illustrator, Pictures
from game.lessons.worksheet.rules_box import rules_box
from game.lessons.worksheet.ships import Gallery
from game.lessons.worksheet.words import Earlier, for_the_sheet
from game.text import rules_called

SHORT_OPTION = 14
"""Options of no more characters stand in a row."""
COVER = "Work down the page, and cover what is below: a later step may give an earlier one away."


def _options(workings: Workings, earlier: Sequence[Earlier]) -> Html:
    words = [for_the_sheet(workings, each.say, earlier) for each in workings.step.options]
    rows = (tag("li", tag("span.box"), shape(place), tag("span", each)) for place, each in enumerate(words))
    return tag("ul.options" + ".abreast" * (max(map(len, words)) <= SHORT_OPTION), rows)


def _step(
    number: int, workings: Workings, card: Card, pictures: Pictures, earlier: Sequence[Earlier], lines: int
) -> Html:
    step = workings.step
    answer: Content = None
    if step.options:
        answer = _options(workings, earlier)
    elif card.target:
        answer = tag("p.typed", "Your answer: ", tag("span.blank"), " %" * card.target.is_share)
    words = tag("p.words", for_the_sheet(workings, step.text, earlier)), givens(workings, Asked.of(step))
    task = challenge.task(card) if step.goals else None
    aside = tag("aside", pictures.beside) if pictures.beside else None
    return step_frame(
        number,
        card.heading,
        aside,
        words,
        pictures.beneath,
        answer,
        task,
        tag("div.lines", tag("p", "Why do you think so?"), [tag("p")] * (lines - 1))
        if step.asks or step.goals
        else None,
        experiment.bench(card.apparatus, step.experiment.rolls) if card.apparatus and step.experiment else None,
    )


def guesses(steps: Sequence[Step]) -> int:
    """How many steps come before the rules. A lesson's opening predictions are guesses, which the rules would spoil."""
    opening = [*takewhile(lambda step: step.kind in ("predict", "tell") and not step.number, steps)]
    return max((number for number, step in enumerate(opening, 1) if step.asks), default=0)


def sheet_body(kind: str, title: str, steps: Sequence[tuple[Workings, Card]], gallery: Gallery) -> Html:
    illustrator, earlier, parts = Illustrator(gallery), list[Earlier](), list[Content]()
    first, asked = guesses([workings.step for workings, _ in steps]), False
    rolls = any(card.apparatus for _, card in steps)
    overleaf = first in (2, 3) and first < len(steps) and not rolls  # the predictions then fill the first page
    lines = 2 if rolls else 4 if overleaf and first == 2 else 3
    for number, (workings, card) in enumerate(steps, 1):
        stop = asked and card.kind == "tell" and tag("p.stop", "Answer what is above before you read on")
        parts.append([stop, _step(number, workings, card, illustrator.pictures(workings), earlier, lines)])
        earlier += filter(None, [Earlier.of(number, workings)])
        asked = card.kind != "tell"
    advice = COVER
    if rules := rules_box([workings for workings, _ in steps]):
        name = f"From the {rules_called(steps[0][0].scenario.rules.name)}"
        use = "Use them to check your predictions, and to go on." if first else "Use them to work out your answers."
        parts.insert(first, tag("aside.rules" + ".overleaf" * overleaf, tag("h2", name, tag("span", use)), rules))
        advice += f" Make your predictions before you read the rules, which follow step {first}." * bool(first)
    names = tag("div.names", (tag("p", each) for each in ("Name", "Class", "Date")))
    return joined(gallery.store(), masthead(kind, title, names, tag("p.advice", advice)), parts)
