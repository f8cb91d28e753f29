"""The `modifiers` that a ruleset, a kind of terrain, a design or a crew member may list."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from game import limits
from game.content.faults import Field, Flaw
from game.content.fields import choice, flag, items, or_off, pick, text, whole, word
from game.content.validation import Schema
from game.content.vocabulary import known_word
from game.rules.actions import ACTION_RULES
from game.rules.crew import Member
from game.rules.looks import TERRAIN
from game.rules.modifiers import ANY_ORDER, SAVE, Modifier
from game.rules.ruleset import Ruleset

Word = Annotated[str, word()]
Flag = Annotated[bool, flag()]


class ConditionsSchema(Schema):
    band: Word | None = None
    weapon: Word | None = None
    through: Word | None = None
    inside: Word | None = None
    flank: Flag | None = None
    below_half: Flag | None = None
    leader_out: Flag | None = None
    crewmate_out: Flag | None = None
    larger_victim: Flag | None = None
    squadrons: Annotated[int, whole(1, limits.SQUADRONS_A_SIDE)] | None = None


class ModifierSchema(Schema):
    name: Annotated[str, text(limits.NAME, least=1)]
    dice: Annotated[int, whole(-limits.SKILL, limits.SKILL)]
    roll: Annotated[str, choice([*ACTION_RULES, ANY_ORDER, SAVE])]
    when: ConditionsSchema | None = None

    def build(self) -> Modifier:
        when = tuple((name, wanted) for name, wanted in self.when or () if wanted is not None)
        return Modifier(self.name, self.dice, self.roll, when)


Modifiers = Annotated[list[ModifierSchema], items(0, limits.MODIFIERS, "modifiers"), or_off([])]


def built(modifiers: Iterable[ModifierSchema] | None) -> tuple[Modifier, ...]:
    return tuple(each.build() for each in modifiers or ())


def modifiers_data(modifiers: Iterable[Modifier]) -> list[dict[str, Any]]:
    return [
        {"name": each.name, "dice": each.dice, "roll": each.roll} | ({"when": dict(each.when)} if each.when else {})
        for each in modifiers
    ]


def _present(rules: Ruleset, condition: str, wanted: str | int) -> str | int:
    """A condition must name what the ruleset has. It may name any stock terrain, so that a design suits any ruleset."""
    if condition in ("through", "inside"):
        return pick(wanted, dict.fromkeys([*rules.terrain, *TERRAIN]))
    if condition in ("band", "weapon"):
        return known_word(rules, "bands" if condition == "band" else "weapons", wanted)
    return wanted


def modifier_flaws(rules: Ruleset, modifiers: Sequence[Modifier], within: Field = ()) -> Iterator[Flaw]:
    for place, modifier in enumerate(modifiers):
        for condition, wanted in modifier.when:
            try:
                _present(rules, condition, wanted)
            except ValueError as error:
                yield (*within, "modifiers", place, "when", condition), str(error)


def reworded(rules: Ruleset, modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    """With any former name of a weapon or a band put as its present one. Raises `ValueError` for one with a flaw."""
    return tuple(
        each._replace(when=tuple((condition, _present(rules, condition, wanted)) for condition, wanted in each.when))
        for each in modifiers
    )


def crew_reworded(rules: Ruleset, crew: Iterable[Member]) -> tuple[Member, ...]:
    return tuple(each._replace(modifiers=reworded(rules, each.modifiers)) for each in crew)
