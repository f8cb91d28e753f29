"""The way in: load a scenario, a design or a ruleset by stock name or path."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from game import limits
from game.content.designs import PartySchema, ShipSchema, adapted, build_design, in_words_of
from game.content.document import Node, read_document
from game.content.faults import ContentError, Fault
from game.content.playlist_schema import PlaylistSchema
from game.content.rulesets import RulesetSchema, read_ruleset, stock_ruleset
from game.content.scenario_schema import ScenarioSchema
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.content.soundness import overfull
from game.content.stock import Kind, NotFoundError, locate, names, own_files, stock_file
from game.content.validation import Schema
from game.errors import UserError
from game.rules.design import Design
from game.rules.looks import SIZES
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.text import printable

_SCHEMAS: dict[str, type[Schema]] = {
    "party": PartySchema,
    "ship": ShipSchema,
    "scenario": ScenarioSchema,
    "ruleset": RulesetSchema,
    "playlist": PlaylistSchema,
}


def find(kind: Kind, reference: str | Path) -> Path:
    try:
        return locate(kind, str(reference))
    except NotFoundError as error:
        raise UserError(str(error)) from None


def title_of(path: Path) -> str:
    return printable(path.stem)[: limits.NAME]


def kind_of(node: Node) -> str:
    """Which kind of file this is most like, going by its keys."""
    keys = set(node.value) if isinstance(node.value, dict) else set()
    if {"format", "turns"} <= keys:
        problem = "this is a record or a save; use `replay` for a record, or drop either on the window"
        raise ContentError([node.fault((), problem)])
    for key, kind in (
        ("steps", "lesson"),
        ("thrift", "mission"),
        ("advice", "mission"),
        ("sides", "scenario"),
        ("base", "ruleset"),
        ("battles", "playlist"),
        ("lessons", "course"),
        ("step", "lesson"),
        ("questions", "lesson"),
    ):
        if key in keys:
            return kind
    kind = max(_SCHEMAS, key=lambda kind: len(keys & set(_SCHEMAS[kind].model_fields)))
    if not keys & set(_SCHEMAS[kind].model_fields) - {"name", "description", "version"}:
        problem = (
            "this is no scenario (which has 'sides'), ship ('size'), party "
            "('crew'), ruleset ('base'), lesson ('steps'), course ('lessons') or playlist ('battles')"
        )
        raise ContentError([node.fault((), problem)])
    return kind


def read_as(path: Path, wanted: str) -> Node:
    node = read_document(path)
    if (kind := kind_of(node)) != wanted and (kind, wanted) != ("party", "ship"):
        raise ContentError([node.fault((), f"this is a {kind}, but a {wanted} is needed here")])
    return node


def load_ruleset(reference: str | Path) -> Ruleset:
    return read_ruleset(find("rules", reference))


def load_scenario(reference: str | Path, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    path = find("scenarios", reference)
    return build_scenario(read_as(path, "scenario"), title_of(path), overrides)


def load_ship(reference: str | Path, rules: Ruleset) -> Design:
    path = find("ships", reference)
    node = read_as(path, "ship")
    return fitted_design(
        adapted(node, rules) if stock_file("ships", str(reference)) else node, rules, False, title_of(path)
    )


def fitted_design(node: Node, rules: Ruleset, party: bool, unnamed: str) -> Design:
    faults: list[Fault] = []
    design = build_design(node, rules, party, unnamed, faults=faults)
    if problem := overfull(rules, design):
        faults.append(node.fault(("size",), problem))
    if faults:
        raise ContentError(faults)
    return design


def stock_ships(rules: Ruleset | None = None) -> dict[str, Design]:
    """Smallest first. Given a ruleset, only those that it has the hull and weapons for, in its words."""
    if rules is None:
        return _stock_ships()
    ships = {}
    for name, design in _stock_ships().items():
        with suppress(ValueError):
            ships[name] = in_words_of(rules, design)
    return ships


@cache
def _stock_ships() -> dict[str, Design]:
    ships = {name: load_ship(name, stock_ruleset("standard")) for name in names("ships")}
    return dict(sorted(ships.items(), key=lambda item: SIZES.index(item[1].size)))


@cache
def stock_scenarios() -> dict[str, Scenario]:
    return {name: load_scenario(name) for name in names("scenarios")}


def scenario_titles() -> dict[str, str]:
    """By name, with the person's own first."""
    own = {name: f"{printable(path.stem)} (yours)" for name, path in own_files("scenarios").items()}
    return own | {name: each.title for name, each in stock_scenarios().items()}
