"""Ruleset files, which may give a `base` and only their changes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ValidationInfo, field_validator

from game import limits
from game.content.designs import Crew, Description, Name, Skill
from game.content.die_faces import FACE_KEYS, face_span, without_d
from game.content.document import Node, read_document
from game.content.faults import ContentError, Fault, Field, Flaw, dotted
from game.content.fields import choice, is_nothing, share, whole, whole_number
from game.content.layering import laid_over
from game.content.modifier_schema import Flag, crew_reworded, reworded
from game.content.spelling import canonical
from game.content.stock import NotFoundError, locate
from game.content.table_schema import Distance, TablesSchema, table_flaws, weapons_reworded
from game.content.tactics_schema import TacticsSchema, tactics_flaws
from game.content.validation import Schema, validate
from game.rules.ruleset import SQUARE_ROOT, Ruleset
from game.rules.terms import NpcDeaths

_RULESETS_KEPT = 64
_sound: dict[tuple[str, str], Ruleset] = {}
"""Those that have passed, by all that they say. Each turn of a dial reads its scenario's ruleset again."""


class _CombatSchema(Schema):
    base: str = ""
    name: Name = ""
    description: Description = ""
    crews: Flag
    volleys: Flag
    split_shots: Flag
    range_dice: Flag
    hit_point_multiplier: Annotated[int, whole(1, 100)]
    sections: Annotated[int, whole(1, 60)]
    turn_limit: Annotated[int, whole(1, limits.TURNS)]
    die_sides: Annotated[int, whole(2, limits.DIE_SIDES), BeforeValidator(without_d)] = Ruleset.die_sides
    success_on: Annotated[int, whole(2, limits.DIE_SIDES)]
    again_on: Annotated[int, whole(2, limits.DIE_SIDES)]
    exploding_dice: Flag = Ruleset.exploding_dice
    largest_pool: Annotated[int, whole(1, 200)]
    bonus_per_success: Annotated[int, whole(0, 10)]
    bank_per_success: Annotated[int, whole(0, 10)]
    most_details: Annotated[int, whole(1, limits.SKILL)]
    npc_save: Skill
    npc_deaths: Annotated[NpcDeaths, choice(get_args(NpcDeaths))]
    npc_dies_up_to: Annotated[int, whole(0, limits.DIE_SIDES)]
    point_space: Annotated[int, whole(0, 100)]
    point_cost: Annotated[int, whole(0, 100)]
    spacing: Distance
    line_length: Annotated[int, whole(1, limits.SQUADRONS_A_SIDE)]
    default_leadership: Skill
    default_crew: Crew
    crew_take_turns: Flag = Ruleset.crew_take_turns
    name_the_knocked_out: Flag = Ruleset.name_the_knocked_out
    move_after_roll: Flag = Ruleset.move_after_roll
    bank_at_roll: Flag = Ruleset.bank_at_roll
    saves_below: Annotated[Fraction, share()] = Ruleset.saves_below
    off_type_defence: Annotated[Fraction | Literal["square_root"], share(SQUARE_ROOT)] = SQUARE_ROOT

    @field_validator(*FACE_KEYS, mode="before")
    @classmethod
    def _is_on_the_die(cls, value: object, info: ValidationInfo) -> object:
        if info.field_name == "again_on" and is_nothing(value):
            raise ValueError("must be a face; for dice that add none, write 'exploding_dice: no'")
        sides = info.data.get("die_sides")
        return whole_number(value, *face_span(info.field_name or "", sides)) if sides else value


class RulesetSchema(TacticsSchema, TablesSchema, _CombatSchema):
    def build(self, unnamed: str) -> Ruleset:
        data = {key: value for key, value in self if key not in ("base", "defences")} | self.tactics() | self.tables()
        data["name"] = self.name or unnamed
        data["default_crew"] = tuple(member.build(place, ()) for place, member in enumerate(self.default_crew))
        return Ruleset(**data)


@cache
def stock_ruleset(name: str) -> Ruleset:
    return read_ruleset(locate("rules", name))


def read_ruleset(path: Path) -> Ruleset:
    return build_ruleset(read_document(path), path.stem)


def build_ruleset(node: Node, unnamed: str, within: Field = ()) -> Ruleset:
    whole_node = with_bases(node, within)
    said = unnamed, repr(whole_node.plain())
    if (rules := _sound.get(said)) is None:
        if len(_sound) >= _RULESETS_KEPT:
            _sound.clear()
        rules = _sound[said] = _checked(node, whole_node, unnamed, within)
    return rules


def _checked(node: Node, whole_node: Node, unnamed: str, within: Field) -> Ruleset:
    try:
        rules = validate(RulesetSchema, whole_node, within).build(unnamed)
    except ContentError as error:
        raise ContentError(_baseless(node, error.faults, within)) from None
    flaws = _flaws(rules, lambda field: whole_node.at(_keyed(field)).file == node.file)
    if faults := [whole_node.fault(_keyed(field), problem, within) for field, problem in flaws]:
        raise ContentError(faults)
    return _reworded(rules)


def _keyed(field: Field) -> Field:
    return tuple(canonical(part) if isinstance(part, str) else part for part in field)


def with_bases(node: Node, within: Field = (), seen: tuple[Path, ...] = ()) -> Node:
    """The ruleset with all that it takes from its base, and from that one's base, filled in."""
    base = node.child("base")
    if base is None:
        return node
    seen += (Path(node.file).resolve(),)
    try:
        if not isinstance(base.value, str):
            raise NotFoundError("must be a stock ruleset's name, or a path")
        path = locate("rules", base.value, Path(node.file).parent)
        if path.resolve() in seen:
            raise NotFoundError(f"{path.name} refers to itself; base it on another ruleset, such as standard")
        if len(seen) > limits.BASES:
            raise NotFoundError(f"over the limit of {limits.BASES} rulesets based on one another")
    except NotFoundError as error:
        raise ContentError([node.fault(("base",), str(error), within)]) from None
    inherited = with_bases(read_document(path), (), seen)
    if not isinstance(inherited.value, dict):
        raise ContentError([node.fault(("base",), f"{path.name} is not a ruleset", within)])
    numbers = {key: child for key, child in inherited.value.items() if key not in ("name", "description")}
    return laid_over(node, replace(inherited, value=numbers), within)


def _baseless(node: Node, faults: list[Fault], within: Field) -> list[Fault]:
    """A ruleset with no base lacks dozens of numbers for one reason: say so once."""
    missing = [fault for fault in faults if fault.problem.startswith("is missing")]
    if node.child("base") or len(missing) < 3:
        return faults
    problem = f"is missing; add 'base: standard', or give every number ({len(missing)} are left out)"
    return [node.fault(("base",), problem, within), *(fault for fault in faults if fault not in missing)]


def _flaws(rules: Ruleset, written: Callable[[Field], bool]) -> Iterator[Flaw]:
    """`written` tells the file's own values from its base's, so that a clash between two is blamed on its own."""
    yield from table_flaws(rules)
    yield from tactics_flaws(rules)
    if not rules.crews and not rules.volleys:
        off, other = ("crews", "volleys") if written(("crews",)) and not written(("volleys",)) else ("volleys", "crews")
        yield (off,), f"must be yes where there are no {other}, or nothing could happen"
    ladder: list[tuple[Field, int]] = [(("spacing",), rules.spacing)]
    for band, rule in rules.bands.items():
        ladder.append((("bands", band, "nominal"), rule.nominal))
        if band != rules.farthest_band:
            ladder.append((("bands", band, "up_to"), rule.up_to))
    for (nearer, least), (field, distance) in pairwise(ladder):
        if distance <= least and written(nearer) and not written(field):
            yield nearer, f"must be less than {dotted(field)} ({distance}), not {least}"
        elif distance <= least:
            yield field, f"must be more than {dotted(nearer)} ({least}), not {distance}"


def _reworded(rules: Ruleset) -> Ruleset:
    """What it inherits, or itself says, may call a thing by a former name."""
    return replace(
        rules,
        weapons=weapons_reworded(rules),
        default_crew=crew_reworded(rules, rules.default_crew),
        modifiers=reworded(rules, rules.modifiers),
        terrain={
            name: replace(kind, modifiers=reworded(rules, kind.modifiers)) for name, kind in rules.terrain.items()
        },
    )
