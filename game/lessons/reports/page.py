"""A report as a page to print. `assets/print/report.css` lays it out."""

from collections.abc import Iterator

from game.lessons.printing import Html, masthead, printable_page, tag
from game.lessons.reports import wording
from game.lessons.reports.bars import Bar, bars_of, letter_of
from game.lessons.reports.findings import Asked, Findings, Idea, Score, Trial
from game.lessons.reports.report import Response
from game.text import percent

MANY_COLUMNS, MANY_ROWS, FEW_COLUMNS, WORDY = 14, 40, 8, 40


def _along(share: float) -> str:
    return f"{100 * share:.1f}%"


def _meter(share: float, kind: str = "") -> Html:
    return tag(f"span.meter.{kind}", tag("i", style=f"width:{_along(share)}"), aria_hidden="true")


def _tick() -> Html:
    return tag("span.tick", role="img", aria_label="right")


def _idea(idea: Idea, alone: bool) -> Html:
    worst = idea.questions[0]
    note = f"{wording.steps_of(idea)} · {wording.out_of(idea.right)} right"
    words = [tag("b", idea.name), " ", tag("span.muted", note)]
    said = wording.mistake_and_why(worst, alone) if idea.missed else ""
    at = f"At step {worst.step}: " * bool(idea.questions[1:])
    figure = tag("div.figure", tag("b", str(idea.right)), _meter(idea.right.value, "right"))
    return tag("li", figure, tag("div", tag("p", words), said and tag("p", at, said)))


def _ideas(found: Findings) -> Iterator[Html]:
    alone, understood = found.report.alone, [each for each in found.ideas if not each.missed]
    if found.missed:
        title = tag("h2", "Ideas to revisit ", tag("small", wording.what_is_missed(found.report)))
        yield tag("section", title, tag("ol.ideas.missed", (_idea(each, alone) for each in found.missed)))
    if understood:
        yield tag("section", tag("h2", "Understood"), tag("ol.ideas", (_idea(each, alone) for each in understood)))


def _bar(asked: Asked, bar: Bar, alone: bool) -> Html:
    kind, counts = "right" if bar.right else "wrong", (bar.first, bar.last) if asked.later else (bar.first,)
    words = tag("span.words", bar.words, bar.right and _tick())
    if alone:
        return tag(f"li.{kind}", tag("b", bar.letter), words, tag("span.said", wording.tries(asked, bar)))
    votes = (
        [_meter(count / len(asked.first), "later" if later else kind), tag("span.votes", "then " * later, count)]
        for later, count in enumerate(counts)
    )
    return tag(f"li.{kind}", tag("b", bar.letter or "×"), words, votes)


def _question(asked: Asked, alone: bool) -> Html:
    said, bars = wording.mistake_and_why(asked, alone), bars_of(asked)
    return tag(
        "article.question" + ".wordy" * any(len(bar.words) > WORDY for bar in bars),
        tag(
            "div",
            tag("h3", wording.place_of(asked)),
            tag("p", tag("b", asked.text)),
            tag("p.muted", wording.result(asked, alone), asked.idea and f" · {asked.idea}"),
            said and tag("p.why", said),
        ),
        tag("ol.bars", (_bar(asked, bar, alone) for bar in bars)),
    )


def _cell(asked: Asked, bars: list[Bar], response: Response | None) -> Html:
    if response is None:
        return tag("td.none", "–", title="No answer")
    letter = letter_of(bars, response) or "×"
    if not asked.counts:
        return tag("td.none", letter, title=response.given)
    mark = _tick() if response.right else tag("b", letter, role="img", aria_label=f"wrong: {response.given}")
    return tag("td" if response.right else "td.wrong", mark, title=response.given)


def _grid(found: Findings) -> Html:
    columns = [(asked, bars_of(asked)) for asked in found.questions]

    def row(score: Score) -> Html:
        cells = (_cell(asked, bars, asked.first.get(score.learner.id)) for asked, bars in columns)
        total = tag("td.score", f"{score.right.some}/{score.right.of}" if score.right.of else "–")
        return tag("tr", tag("th", tag("bdi", score.learner.name), scope="row"), total, cells)

    step = tag("span.step", "Step ") if len(columns) <= FEW_COLUMNS else None
    steps = (tag("th", step, asked.step, scope="col", title=asked.text) for asked in found.questions)
    head = tag("tr", tag("th.name", "Name", scope="col"), tag("th.score", "Right", scope="col"), steps)
    totals = tag("tr.totals", tag("th", "How many were right", colspan=2), (_total(each) for each in found.questions))
    many = ".many" * (len(columns) > MANY_COLUMNS or len(found.scores) > MANY_ROWS)
    table = tag(f"table.grid{many}", tag("thead", head), tag("tbody", map(row, found.scores), totals))
    key = "By step: ", _tick(), "is right, a letter is the wrong answer given, × a rarer one, and – none. "
    return tag(
        "section.marks",
        tag("h2", "Who answered what"),
        tag("p.key", key, wording.MARKING),
        tag("div.scrolls", table, tabindex=0, role="region", aria_label="Who answered what"),
    )


def _total(asked: Asked) -> Html:
    return tag("td", asked.right.some if asked.counts else "–")


def _trial(trial: Trial) -> Html:
    least, most = (each.value for each in trial.usual)
    scale = tag(
        "span.scale",
        tag("i.usual", style=f"left:{_along(least)};width:{_along(most - least)}"),
        tag("i.exact", style=f"left:{_along(trial.rolls.chance)}"),
        tag("i.rolled", style=f"left:{_along(trial.hits.value)}"),
    )
    marks = (("rolled", f"rolled {trial.hits}"), ("exact", f"exact {percent(trial.rolls.chance)}"), ("usual", "usual"))
    key = tag("p.legend", tag("span", "0%"), (tag("span", tag(f"i.{kind}"), words) for kind, words in marks), "100%")
    words = tag("h3", f"Step {trial.rolls.step} · {trial.rolls.what}"), tag("p", tag("b", wording.outcome(trial)))
    return tag(
        "article.question",
        tag("div", words, tag("p.muted", wording.against_chance(trial))),
        tag("div", scale, key, aria_hidden="true"),
    )


def report_page(found: Findings) -> bytes:
    report, alone = found.report, found.report.alone
    names = [each.name for each in report.learners if alone]
    top = masthead(
        "A student's report" if alone else "Class report",
        report.title,
        tag("p.muted", " · ".join([*names, wording.occasion(report)])),
        tag("p.headline", wording.headline(found), " ", wording.verdict(found), "." * bool(found.ideas)),
    )
    questions = tag("section", tag("h2", "Each question"), (_question(each, alone) for each in found.questions))
    body = [
        top,
        _ideas(found),
        questions if found.questions else None,
        tag("section", tag("h2", "Experiments"), map(_trial, found.trials)) if found.trials else None,
        _grid(found) if found.questions and not alone else None,
    ]
    return printable_page(report.title, body, "report", footer=f"{report.title} · {wording.when(report)}").encode()
