"""Design files, and designs written in place: ships and landing parties."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from game import limits
from game.content.document import Node
from game.content.faults import ContentError, Fault, Field
from game.content.fields import VERSION, choice, items, text, version, whole
from game.content.modifier_schema import Flag, Modifiers, built, crew_reworded, modifier_flaws, reworded
from game.content.spelling import canonical
from game.content.validation import Schema, salvage, validate
from game.content.vocabulary import Table, entries, known_word, present_word
from game.content.word_fields import keyed_by, one_of
from game.rules.crew import Member
from game.rules.design import Design, Technology
from game.rules.looks import DEFENCES, DESIGN_LOOKS, FACTIONS
from game.rules.ruleset import Ruleset
from game.rules.terms import SKILLS, Size

Name = Annotated[str, text(limits.NAME)]
Description = Annotated[str, text(limits.DESCRIPTION)]
Skill = Annotated[int, whole(0, limits.SKILL)]
Rating = Annotated[int, whole(0, limits.RATING)]
Percent = Annotated[int, whole(0, limits.TECHNOLOGY, "%")]
Version = Annotated[int, version()]


class TechnologySchema(Schema):
    miniaturisation: Percent = 0
    weapons: Percent = 0
    defences: Percent = 0

    def build(self) -> Technology:
        return Technology(**self.model_dump())


class MemberSchema(Schema):
    name: Name = ""
    post: Name = ""
    attack: Skill | None = None
    maneuver: Skill | None = None
    evade: Skill | None = None
    save: Skill | None = None
    npc: Flag = False
    modifiers: Modifiers | None = None

    def build(self, place: int, defaults: Sequence[Member]) -> Member:
        """What is left out comes from the default crew: the same post, or else its leader."""
        usual = next((each for each in defaults if canonical(each.post) == canonical(self.post)), None)
        post = usual.post if usual else self.post
        fallback = usual or (defaults[0] if defaults else None)
        attack, maneuver, evade, save = (
            getattr(fallback, skill, 0) if getattr(self, skill) is None else getattr(self, skill) for skill in SKILLS
        )
        name = self.name or post.capitalize() or f"Crew {place + 1}"
        return Member(name, post, attack, maneuver, evade, save, self.npc, built(self.modifiers))


Crew = Annotated[list[MemberSchema], items(1, limits.CREW, "crew members")]
_Weapons = keyed_by("weapons", Rating)
_Defences = keyed_by("defences", Rating)


class PartySchema(Schema):
    name: Name = ""
    description: Description = ""
    leadership: Skill | None = None
    crew: Crew | None = None
    modifiers: Modifiers | None = None
    version: Version = VERSION


class ShipSchema(PartySchema):
    size: Annotated[Size, one_of("hulls")]
    weapons: _Weapons | None = None  # type: ignore[valid-type]
    defences: _Defences | None = None  # type: ignore[valid-type]
    defence_rating: Rating | None = None
    technology: TechnologySchema | None = None
    look: Annotated[str, choice(FACTIONS + DESIGN_LOOKS)] = ""


def build_design(
    node: Node, rules: Ruleset, party: bool, unnamed: str = "", within: Field = (), faults: list[Fault] | None = None
) -> Design:
    """`unnamed` is the name to give a design that states none. Faults that it can pass over go into `faults`."""
    schema = PartySchema if party else ShipSchema
    spec = validate(schema, node, within, rules) if faults is None else salvage(schema, node, faults, within, rules)
    crew = tuple(member.build(place, rules.default_crew) for place, member in enumerate(spec.crew or ()))
    modifiers = built(spec.modifiers)
    flaws = [*modifier_flaws(rules, modifiers)]
    flaws += [
        flaw for place, each in enumerate(crew) for flaw in modifier_flaws(rules, each.modifiers, ("crew", place))
    ]
    if wrong := [node.fault(field, problem, within) for field, problem in flaws]:
        raise ContentError(wrong)
    crew, modifiers = crew_reworded(rules, crew), reworded(rules, modifiers)
    if not isinstance(spec, ShipSchema):
        name = spec.name or unnamed or "Party"
        return Design(name, leadership=spec.leadership, crew=crew, description=spec.description, modifiers=modifiers)
    return Design(
        spec.name or unnamed or spec.size.capitalize(),
        spec.size,
        _fitted(rules, "weapons", spec.weapons or {}),
        _fitted(rules, "defences", spec.defences or {}),
        spec.leadership,
        spec.defence_rating,
        crew,
        spec.technology.build() if spec.technology else Technology(),
        spec.description,
        modifiers,
        spec.look,
    )


def _fitted(rules: Ruleset, table: Table, ratings: Mapping[str, int]) -> dict[str, int]:
    """In the ruleset's words, and in its order."""
    given = {known_word(rules, table, word): rating for word, rating in ratings.items() if rating}
    return {word: given[word] for word in entries(rules, table) if word in given}


def removed_defences(rules: Ruleset) -> list[str]:
    """The stock ones that it lacks. A design that was not written for it goes without them, and is not refused."""
    return [each for each in DEFENCES if not present_word(rules, "defences", each)]


def adapted(node: Node, rules: Ruleset) -> Node:
    """A design's document, without the `removed_defences`."""
    for each in removed_defences(rules):
        if node.at(("defences",)).child(each):
            node = node.without(("defences", each))
    return node


def in_words_of(rules: Ruleset, design: Design) -> Design:
    """A design that was read under another ruleset, without the `removed_defences`.

    The `ValueError` says what else this one lacks.
    """
    gone = removed_defences(rules)
    defences = {word: rating for word, rating in design.defences.items() if word not in gone}
    return replace(
        design,
        size=design.size and known_word(rules, "hulls", design.size),
        weapons=_fitted(rules, "weapons", design.weapons),
        defences=_fitted(rules, "defences", defences),
        crew=crew_reworded(rules, design.crew),
        modifiers=reworded(rules, design.modifiers),
    )
