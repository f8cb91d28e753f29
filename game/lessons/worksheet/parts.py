"""The small things that the sheet and the key both draw."""

from collections.abc import Iterable, Sequence

from game.lessons.answer_key import LETTERS
from game.lessons.cards import Card
from game.lessons.printing import Content, Html, joined, tag

LETTER = 1.35
"""The width of a character of a drawing's label."""
SHORT_ENDING = 1800
"""In characters."""
_SHAPES = (
    ("triangle", "M10 1.5 19 17.5H1z"),
    ("circle", "M10 1.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z"),
    ("square", "M2.5 2.5h15v15h-15z"),
    ("star", "M10 1l2.5 6.4 6.8.4-5.3 4.3 1.8 6.6L10 15l-5.8 3.7L6 12.1.7 7.8l6.8-.4z"),
)


def drawing(kind: str, width: float, height: float, label: str, *contents: Content) -> Html:
    """An SVG whose units are about a millimetre on paper. `label` is for someone who cannot see it."""
    return tag(f"svg.{kind}", contents, viewBox=f"0 0 {width:.5g} {height:.5g}", role="img", aria_label=label)


def written(words: Content, at: complex, kind: str = "") -> Html:
    """Centred on `at`, unless its kind is `start` or `end`."""
    return tag(f"text.{kind}", words, x=round(at.real, 1), y=round(at.imag, 1))


def stroke(kind: str, *points: complex) -> Html:
    return tag(f"path.{kind}", d="M" + " ".join(f"{each.real:.1f} {each.imag:.1f}" for each in points))


def ring(kind: str, centre: complex, radius: float) -> Html:
    return tag(f"circle.{kind}", cx=round(centre.real, 1), cy=round(centre.imag, 1), r=round(radius, 1))


def shape(place: int) -> Html:
    """An option's, as the class knows it from the projector and the phones, and its letter."""
    name, outline = _SHAPES[place]
    return tag("span.shape", drawing(name, 20, 20, name, tag("path", d=outline)), tag("b", LETTERS[place]))


def table(kind: str, head: Sequence[Content], rows: Iterable[Sequence[Content]]) -> Html:
    """Each row begins with its heading."""
    return tag(
        f"table.{kind}",
        tag("thead", tag("tr", (tag("th", name) for name in head))),
        tag("tbody", (tag("tr", tag("th", name), (tag("td", cell) for cell in cells)) for name, *cells in rows)),
    )


def wordiness(card: Card) -> int:
    """In characters."""
    options, goals = (each.words + each.why for each in card.options), (say for say, _ in card.goals)
    return sum(map(len, (card.text, card.reveal, card.hint, *options, *goals)))


def with_an_end(steps: Sequence[Content], cards: Sequence[Card]) -> Html:
    """The last two steps keep together, so that a last page is not nearly empty, unless they may not fit on one."""
    short = sum(map(wordiness, cards[-2:])) < SHORT_ENDING and not cards[-1].apparatus
    return joined(steps[:-2], tag("div.together" if short else "div", steps[-2:]))


def step_frame(number: int, heading: Content, *contents: Content, may_break: bool = False) -> Html:
    return tag("section.step" + ".long" * may_break, tag("h2", tag("span.number", number), heading), contents)
