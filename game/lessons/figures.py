"""Reading a lesson's figures, words and dials. Each setting is tried, so that none can fail in front of a class."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar, cast

from game import limits
from game.content.document import Node
from game.content.faults import Fault, Field, quoted
from game.content.spelling import canonical
from game.dials.former_names import present_value
from game.dials.places import is_place, point_in
from game.dials.reading import dial_named, dial_names, reading, turned
from game.dials.setting import SIDES, Value, groups_of, parts_of
from game.errors import UserError
from game.lessons.agreement import EITHER
from game.lessons.lesson import Dials, Figure, Ratio, Term, Words
from game.lessons.measures import OF_THE_MAP, measure_named, measure_names
from game.lessons.workings import merged
from game.rules.scenario import Scenario
from game.text import listed

_NUMBER = re.compile(r"([+-]?\d{0,9}[.,]?\d{1,9})(?: ?/ ?([1-9]\d{0,8}))? ?(%|per ?cent)?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_ARITHMETIC = re.compile(r"[+*×÷^]| [-−–x] |^[\d.,]+$")


class WrittenNumber(NamedTuple):
    value: float
    is_percentage: bool


def written_number(typed: str) -> WrittenNumber | None:
    """From `2.5`, `2,5`, `1/3` or `40%`; or `None` if it is no number. Raises `UserError` if it could be two."""
    plain = unicodedata.normalize("NFKC", typed).strip("“”‘’").replace("−", "-").replace("–", "-").replace("⁄", "/")
    if not (parts := _NUMBER.fullmatch(plain)):
        return None
    digits, below, percentage = parts.groups()
    if _THOUSANDS.fullmatch(digits):
        meanings = digits.replace(",", ""), digits.replace(",", ".")
        raise UserError(f"{quoted(typed)} could mean {listed(meanings, 'or')}; write the one that you mean")
    value = float(digits.replace(",", ".")) / int(below or 1)
    return WrittenNumber(value / (100 if percentage else 1), bool(percentage))


def is_number(typed: str) -> bool:
    """Even one that could be read in two ways."""
    try:
        return written_number(typed) is not None
    except UserError:
        return True


def dial_value(typed: str) -> Value:
    if point_in(typed):
        return typed
    return int(typed.replace("−", "-")) if re.fullmatch(r"[+−-]?\d{1,9}", typed) else canonical(typed)


T = TypeVar("T")


class FigureReader:
    def __init__(self, root: Node, scenario: Scenario) -> None:
        self.root, self.scenario, self.faults = root, scenario, list[Fault]()
        self._turned: dict[Dials, Scenario] = {}
        self.places: dict[Value, tuple[str, Value]] = {}
        """The lesson's own, by their spelling: each one's name, and where it is."""

    def tried(self, field: Field, otherwise: T, build: Callable[[], T]) -> T:
        try:
            return build()
        except UserError as error:
            self.fault(field, str(error))
            return otherwise

    def fault(self, field: Field, problem: str) -> None:
        self.faults.append(self.root.fault(field, problem))

    def at(self, dials: Dials) -> Scenario:
        if dials not in self._turned:
            if len(self._turned) >= limits.FIGURES:
                raise UserError(f"over the limit of {limits.FIGURES} different settings in a lesson")
            self._turned[dials] = turned(self.scenario, dict(dials))
        return self._turned[dials]

    def dials(self, typed: Iterable[Sequence[str]], beneath: Dials) -> Dials:
        named = [(dial_named(self.scenario, dial), dial_value(value.strip())) for dial, value in typed]
        named = [
            (dial, self.places[at][1] if is_place(self.scenario.rules, dial) and at in self.places else at)
            for dial, at in named
        ]
        dials = tuple((dial, present_value(self.scenario.rules, dial, value)) for dial, value in named)
        self.at(merged(beneath, dials))
        return dials

    def term(self, typed: str, beneath: Dials) -> Term:
        name, *settings = re.split(r"\s+with\s+", typed.strip(), maxsplit=1, flags=re.IGNORECASE)
        name = re.sub(r"(\d+) or more$", r"at least \1", re.sub(">=|≥", " at least ", name))
        pairs = [each.split("=") for setting in settings for each in setting.split(",")]
        if any(len(pair) != 2 for pair in pairs):
            raise UserError(
                f"{quoted(typed)} is no figure; write it as in: first.damage with first.size=huge, range=far"
            )
        written, name = name, ".".join(map(canonical, name.split(".")))
        side, _, key = parts_of(name)
        if side is not None and key in OF_THE_MAP and key in groups_of(self.scenario.rules) and not self.places:
            name = f"{SIDES[side]}.1.{key}"  # a house rule's weapon or defence, which has the name of a measure
        if not measure_named(self.scenario.rules, name):
            try:
                name = dial_named(self.scenario, name)
            except UserError:
                if _ARITHMETIC.search(written):
                    raise UserError(
                        f"{quoted(typed)} is no figure; a measure or a dial may be divided by another, and that is all"
                    ) from None
                known = [*measure_names(self.scenario.rules), *dial_names(self.scenario)]
                near = difflib.get_close_matches(name[:60], known, 4, 0)
                raise UserError(
                    f"there is no figure called {quoted(name)}; the nearest are {listed(near, 'and')}"
                ) from None
        return Term(name, self.dials(pairs, beneath))

    def formula(self, typed: str, beneath: Dials) -> Term | Ratio:
        above, slash, below = typed.strip("{} ").partition("/")
        return Ratio(self.term(above, beneath), self.term(below, beneath)) if slash else self.term(above, beneath)

    def figure(self, field: Field, typed: str, beneath: Dials) -> Figure:
        return self.tried(field, cast(Figure, 0.0), lambda: self.read_figure(typed, beneath))

    def read_figure(self, typed: str, beneath: Dials) -> Figure:
        return number.value if (number := written_number(typed)) else self.formula(typed, beneath)

    def is_share(self, figure: Figure) -> bool:
        found = measure_named(self.scenario.rules, figure.name) if isinstance(figure, Term) else None
        return bool(found and found[0].form == "chance")

    def is_word(self, figure: Figure, beneath: Dials) -> bool:
        if not isinstance(figure, Term) or measure_named(self.scenario.rules, figure.name):
            return False
        return isinstance(reading(self.at(beneath), figure.name), str)

    def words(self, field: Field, typed: str, beneath: Dials) -> Words:
        def parsed() -> Words:
            parts = re.split(r"\{([^{}|]*)\}", typed)
            if either := EITHER.search(parts[0]):
                raise UserError(f"{quoted(either[0])} agrees with the figure before it, and there is none")
            if any(brace in EITHER.sub("", part) for part in parts for brace in "{}"):
                raise UserError("has a brace without its partner; a figure is written as in {first.damage}")
            return tuple(self.formula(part, beneath) if place % 2 else part for place, part in enumerate(parts) if part)

        return self.tried(field, (), parsed)
