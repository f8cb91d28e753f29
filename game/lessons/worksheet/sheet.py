"""The sheet that a student fills in. It is given no right answer, reveal, feedback or idea, and no description."""

from collections.abc import Sequence
from itertools import takewhile

from game.lessons.cards import Card
from game.lessons.lesson import Step
from game.lessons.printing import Content, Html, joined, masthead, tag
from game.lessons.showing.asked import Asked
from game.lessons.workings import Workings
from game.lessons.worksheet import challenge, experiment
from game.lessons.worksheet.crews import givens
from game.lessons.worksheet.parts import shape, step_frame, with_an_end
from game.lessons.worksheet.pictures import Pictures, pictures_of
from game.lessons.worksheet.rules_box import rules_box
from game.lessons.worksheet.ships import Gallery
from game.lessons.worksheet.words import Earlier, for_the_sheet, renamings
from game.text import rules_called

SHORT_OPTION = 14
"""Options of no more characters stand in a row."""
MOST_LINES = 7
"""To write on. The page shows as many as it has room for."""
COVER = "Cover the steps below as you go: a later one may give an answer away."


def _options(workings: Workings, earlier: Sequence[Earlier]) -> Html:
    words = [for_the_sheet(workings, each.say, earlier) for each in workings.step.options]
    rows = (tag("li", tag("span.box"), shape(place), tag("span", each)) for place, each in enumerate(words))
    return tag("ul.options" + ".abreast" * (max(map(len, words)) <= SHORT_OPTION), rows)


def _how_to_answer(card: Card) -> str:
    if card.ballot:
        return challenge.how_to_answer(card.ballot)
    if card.apparatus:
        return "Predict, then roll" if card.asks else "Roll and record"
    return "Tick one" if card.options else "Write a number" if card.target else ""


def _step(number: int, workings: Workings, card: Card, pictures: Pictures, earlier: Sequence[Earlier]) -> Html:
    step = workings.step
    answer: Content = None
    if step.options:
        answer = _options(workings, earlier)
    elif card.target:
        answer = tag("p.typed", "Your answer: ", tag("span.blank"), " %" * card.target.is_share)
    words = tag("p.words", for_the_sheet(workings, step.text, earlier)), givens(workings, Asked.of(step))
    task = challenge.task(card) if step.goals else None
    aside = tag("aside", pictures.beside) if pictures.beside else None
    ruled = tag("div", tag("p", "Why do you think so?"), [tag("p")] * (MOST_LINES - 1))
    lines = tag("div.lines", ruled) if step.asks or step.goals else None
    bench = experiment.bench(card.apparatus, step.experiment.rolls) if card.apparatus and step.experiment else None
    work, rest = [aside, words, pictures.beneath, answer, task], [lines, bench]
    if pictures.has_plan or not lines:
        work, rest = [*work, *rest], []
    return step_frame(number, [card.heading, tag("span.how", _how_to_answer(card))], tag("div.work", work), rest)


def guesses(steps: Sequence[Step]) -> int:
    """How many steps come before the rules. A lesson's opening predictions are guesses, which the rules would spoil."""
    opening = [*takewhile(lambda step: step.kind in ("predict", "tell") and not step.number, steps)]
    return max((number for number, step in enumerate(opening, 1) if step.asks), default=0)


def sheet_body(kind: str, title: str, steps: Sequence[tuple[Workings, Card]], gallery: Gallery) -> Html:
    worked = [workings for workings, _ in steps]
    pictures, earlier, parts = pictures_of(worked, gallery), list[Earlier](), list[Content]()
    first, asked = guesses([workings.step for workings, _ in steps]), False
    for number, (workings, card) in enumerate(steps, 1):
        stop = asked and card.kind == "tell" and tag("p.stop", "Answer what is above before you read on")
        parts.append([stop, _step(number, workings, card, pictures[number - 1], earlier)])
        earlier += filter(None, [Earlier.of(number, workings)])
        asked = card.kind != "tell"
    rules, name = rules_box(worked), rules_called(steps[0][0].scenario.rules.name)
    advice = COVER + f" Predict first. The rules come after step {first}." * bool(rules and first)
    use = "Predict first. Then use them to check, and to go on." if first else "Use them to work out your answers."
    box = rules and tag("aside.rules", tag("h2", f"From the {name}", tag("span", use)), rules)
    names = tag("div.names", (tag("p", each) for each in ("Name", "Class", "Date")))
    fills_a_page = 1 < first < len(steps) and not any(card.apparatus for _, card in steps)
    opening = tag(
        "div.leaf" if fills_a_page else "div",
        masthead(kind, title, names, tag("p.advice", advice), renamings(worked)),
        parts[:first],
    )
    return joined(gallery.store(), opening, box, with_an_end(parts[first:], [card for _, card in steps]))
