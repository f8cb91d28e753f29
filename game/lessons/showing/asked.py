"""What a step asks about, which decides what its sheet must show and what it must keep back."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.dials.setting import KINDS, PLACES, parts_of
from game.lessons.lesson import Figure, Ratio, Step, Term
from game.lessons.measures import is_sampled

PLACING = frozenset({"range", "distance", *PLACES})
"""The dials that say where ships are."""
OF_AN_ATTACK = frozenset({"attack_damage", "dealt", "fire", "taken", "damage_edge", "script_damage", "edge_there"})
_OF_RANGE = frozenset({"orders", "range_dice", "range_edge", "late_range_dice"})
OF_A_MOVE = frozenset({"reach", "needed", "arrives", "closing_turns", "closing_damage"})


def terms_in(parts: Iterable[Figure | str | None]) -> Iterator[Term]:
    """Of some figures, or of a step's words."""
    for part in parts:
        if isinstance(part, Ratio):
            yield from part
        elif isinstance(part, Term):
            yield part


def sought(step: Step) -> list[Term]:
    """The figures that its answer rests on."""
    figures = [step.right, step.number and step.number.answer, *(each.value for each in step.options)]
    return list(terms_in([*figures, *(goal.figure for goal in step.goals)]))


def key_of(name: str) -> str:
    """A measure's or a dial's name, without its side or its `at least`."""
    return parts_of(name)[2].partition("_at_least_")[0]


class Asked(NamedTuple):
    measures: frozenset[str]
    """By `key_of`."""
    set: frozenset[str]
    """The dials that the step sets."""
    varied: frozenset[str]
    """The dials that the question turns."""
    chosen: frozenset[str]
    """Those that its answer chooses a setting of."""
    hidden: frozenset[str]
    """Those whose setting may be the answer, as a step often opens on its right option."""

    @classmethod
    def of(cls, step: Step) -> "Asked":
        terms = sought(step)
        rolled = [step.experiment.rolled] if step.experiment else []
        chosen = {control.dial for control in step.controls if step.goals}
        varied = {dial for term in terms for dial, _ in term.dials}
        compares = step.options and not isinstance(step.right, Term | Ratio)
        compared = varied if compares else set()
        hidden = chosen | {dial for dial in compared if dial in dict(step.dials) or key_of(dial) in (*PLACING, *KINDS)}
        hidden |= {term.name for term in terms if not term.dials}
        measures = frozenset([*rolled, *(key_of(term.name) for term in terms)])
        return cls(measures, frozenset(dict(step.dials)), *map(frozenset, (varied | chosen, compared | chosen, hidden)))

    @property
    def is_of_range(self) -> bool:
        return self.turns(*PLACING) or any(each in _OF_RANGE or each.startswith("ends_") for each in self.measures)

    def answered(self) -> "Asked":
        """With nothing left to keep back."""
        return self._replace(hidden=frozenset())

    def turns(self, *keys: str) -> bool:
        return any(key_of(dial) in keys for dial in self.varied)

    def chooses(self, *keys: str) -> bool:
        return any(key_of(dial) in keys for dial in self.chosen)

    def hides(self, side: int, *keys: str) -> bool:
        return any(parts_of(dial)[0] in (side, None) and key_of(dial) in keys for dial in self.hidden)


def from_trials(parts: Iterable[Figure | str | None]) -> bool:
    """Whether any of these figures comes from playing the step many times, and so is not exact."""
    return any(is_sampled(term.name) for term in terms_in(parts))
