"""Ruleset files, which may give a `base` and only their changes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, get_args

from game import limits
from game.content.designs import Crew, Description, Name, Skill
from game.content.document import Node, read_document
from game.content.faults import ContentError, Fault, Field
from game.content.fields import choice, whole
from game.content.modifier_schema import Flag
from game.content.stock import NotFoundError, locate
from game.content.tactics_schema import TacticsSchema, tactics_flaws
from game.content.validation import Schema, validate
from game.content.vocabulary import BANDS, DEFENCES, SIZES, WEAPONS, keyed_by
from game.rules.ruleset import BandRule, Hull, Ruleset, WeaponRule
from game.rules.terms import Defence, NpcDeaths

LONGEST_CHAIN = 8
Distance = Annotated[int, whole(10, limits.COORDINATE)]
RangeDice = Annotated[int, whole(-limits.SKILL, limits.SKILL)]


class HullSchema(Schema):
    size_factor: Annotated[int, whole(1, 20)]
    space: Annotated[int, whole(0, 100_000)]
    hit_points: Annotated[int, whole(1, 100_000)]
    cost: Annotated[int, whole(0, 100_000)]
    logistics: Annotated[int, whole(0, 100_000)]


class HullsSchema(keyed_by(SIZES, HullSchema)):  # type: ignore[misc]
    pass


class RangeDiceSchema(keyed_by(BANDS, RangeDice)):  # type: ignore[misc]
    pass


class WeaponSchema(Schema):
    stopped_by: Annotated[Defence, choice(DEFENCES)]
    range_dice: RangeDiceSchema


class WeaponTableSchema(keyed_by(WEAPONS, WeaponSchema)):  # type: ignore[misc]
    pass


class FarSchema(Schema):
    nominal: Distance
    orders: Annotated[int, whole(1, limits.SCRIPT)]


class BandSchema(FarSchema):
    up_to: Distance


class BandsSchema(keyed_by(BANDS[-1:], FarSchema, base=keyed_by(BANDS[:-1], BandSchema))):  # type: ignore[misc]
    pass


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
    success_on: Annotated[int, whole(2, 10)]
    again_on: Annotated[int, whole(8, 10)]
    largest_pool: Annotated[int, whole(1, 200)]
    bonus_per_success: Annotated[int, whole(0, 10)]
    bank_per_success: Annotated[int, whole(0, 10)]
    most_details: Annotated[int, whole(1, limits.SKILL)]
    npc_save: Skill
    npc_deaths: Annotated[NpcDeaths, choice(get_args(NpcDeaths))]
    npc_dies_up_to: Annotated[int, whole(0, 10)]
    point_space: Annotated[int, whole(0, 100)]
    point_cost: Annotated[int, whole(0, 100)]
    spacing: Distance
    line_length: Annotated[int, whole(1, limits.SQUADRONS_A_SIDE)]
    default_leadership: Skill
    default_crew: Crew
    hulls: HullsSchema
    weapons: WeaponTableSchema
    bands: BandsSchema


class RulesetSchema(TacticsSchema, _CombatSchema):
    def build(self, unnamed: str) -> Ruleset:
        tactics = self.tactics()
        data = self.model_dump(exclude={"base", *tactics}) | tactics
        data["name"] = self.name or unnamed
        data["default_crew"] = tuple(member.build(place, ()) for place, member in enumerate(self.default_crew))
        data["hulls"] = {size: Hull(**data["hulls"][size]) for size in SIZES}
        data["weapons"] = {weapon: WeaponRule(**data["weapons"][weapon]) for weapon in WEAPONS}
        data["bands"] = {band: BandRule(**data["bands"][band]) for band in BANDS}
        return Ruleset(**data, named_defences=DEFENCES)


@cache
def stock_ruleset(name: str) -> Ruleset:
    return read_ruleset(locate("rules", name))


def read_ruleset(path: Path) -> Ruleset:
    return build_ruleset(read_document(path), path.stem)


def build_ruleset(node: Node, unnamed: str, within: Field = ()) -> Ruleset:
    whole_node = with_bases(node, within)
    try:
        rules = validate(RulesetSchema, whole_node, within).build(unnamed)
    except ContentError as error:
        raise ContentError(_baseless(node, error.faults, within)) from None
    if faults := [whole_node.fault(field, problem, within) for field, problem in _flaws(rules)]:
        raise ContentError(faults)
    return rules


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
        if len(seen) > LONGEST_CHAIN:
            raise NotFoundError(f"over the limit of {LONGEST_CHAIN} rulesets based on one another")
    except NotFoundError as error:
        raise ContentError([node.fault(("base",), str(error), within)]) from None
    inherited = with_bases(read_document(path), (), seen)
    if not isinstance(inherited.value, dict):
        raise ContentError([node.fault(("base",), f"{path.name} is not a ruleset", within)])
    numbers = {key: child for key, child in inherited.value.items() if key not in ("name", "description")}
    return node.over(replace(inherited, value=numbers))


def _baseless(node: Node, faults: list[Fault], within: Field) -> list[Fault]:
    """A ruleset with no base lacks dozens of numbers for one reason: say so once."""
    missing = [fault for fault in faults if fault.problem.startswith("is missing")]
    if node.child("base") or len(missing) < 3:
        return faults
    problem = f"is missing; add 'base: standard', or give every number ({len(missing)} are left out)"
    return [node.fault(("base",), problem, within), *(fault for fault in faults if fault not in missing)]


def _flaws(rules: Ruleset) -> Iterator[tuple[Field, str]]:
    yield from tactics_flaws(rules)
    if not rules.crews and not rules.volleys:
        yield ("volleys",), "must be yes where there are no crews, or nothing could happen"
    ladder: list[tuple[Field, int]] = [(("spacing",), rules.spacing)]
    for band, rule in rules.bands.items():
        ladder.append((("bands", band, "nominal"), rule.nominal))
        if rule.up_to:
            ladder.append((("bands", band, "up_to"), rule.up_to))
    for (nearer, least), (field, distance) in pairwise(ladder):
        if distance <= least:
            yield field, f"must be more than {'.'.join(map(str, nearer))} ({least}), not {distance}"
