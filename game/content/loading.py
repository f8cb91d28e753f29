"""The way in: load a scenario, a design or a ruleset by stock name or path, or check any file."""

from functools import cache
from pathlib import Path

from game import limits
from game.content.designs import PartySchema, ShipSchema, build_design
from game.content.document import FaultyKeysError, Node, read_document
from game.content.faults import ContentError, Fault
from game.content.lessons import build_lesson
from game.content.missions import Mission, build_mission
from game.content.rulesets import RulesetSchema, build_ruleset, read_ruleset, stock_ruleset
from game.content.scenario_schema import ScenarioSchema
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.content.soundness import overfull
from game.content.stock import Kind, NotFoundError, locate, names, own_files
from game.content.validation import Schema
from game.errors import UserError
from game.lessons.lesson import Lesson
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.terms import SIZES
from game.text import printable

Content = Scenario | Design | Ruleset | Lesson | Mission
_SCHEMAS: dict[str, type[Schema]] = {
    "party": PartySchema,
    "ship": ShipSchema,
    "scenario": ScenarioSchema,
    "ruleset": RulesetSchema,
}


def find(kind: Kind, reference: str | Path) -> Path:
    try:
        return locate(kind, str(reference))
    except NotFoundError as error:
        raise UserError(str(error)) from None


def _title(path: Path) -> str:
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
    ):
        if key in keys:
            return kind
    kind = max(_SCHEMAS, key=lambda kind: len(keys & set(_SCHEMAS[kind].model_fields)))
    if not keys & set(_SCHEMAS[kind].model_fields) - {"name", "description", "version"}:
        problem = (
            "this is no scenario (which has 'sides'), ship ('size'), party "
            "('crew'), ruleset ('base') or lesson ('steps')"
        )
        raise ContentError([node.fault((), problem)])
    return kind


def _read(path: Path, wanted: str) -> Node:
    node = read_document(path)
    if (kind := kind_of(node)) != wanted and (kind, wanted) not in (("party", "ship"), ("mission", "scenario")):
        raise ContentError([node.fault((), f"this is a {kind}, but a {wanted} is needed here")])
    return node


def load_ruleset(reference: str | Path) -> Ruleset:
    return read_ruleset(find("rules", reference))


def load_scenario(reference: str | Path, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    path = find("scenarios", reference)
    node = _read(path, "scenario")
    if kind_of(node) == "mission":
        return build_mission(node, _title(path), overrides).scenario
    return build_scenario(node, _title(path), overrides)


def load_mission(reference: str | Path) -> Mission:
    path = find("missions", reference)
    return build_mission(_read(path, "mission"), _title(path))


def find_lesson(reference: str | Path) -> Path:
    """A stock lesson also goes by its number."""
    numbered = {str(number): name for number, name in enumerate(names("lessons"), 1)}
    return find("lessons", numbered.get(str(reference).strip(), reference))


def load_lesson(reference: str | Path, rules: Ruleset | None = None) -> Lesson:
    path = find_lesson(reference)
    return build_lesson(_read(path, "lesson"), _title(path), rules)


def load_ship(reference: str | Path, rules: Ruleset) -> Design:
    path = find("ships", reference)
    return _fitted(_read(path, "ship"), rules, False, _title(path))


def _fitted(node: Node, rules: Ruleset, party: bool, unnamed: str) -> Design:
    faults: list[Fault] = []
    design = build_design(node, rules, party, unnamed, faults=faults)
    if problem := overfull(rules, design):
        faults.append(node.fault(("size",), problem))
    if faults:
        raise ContentError(faults)
    return design


@cache
def stock_ships() -> dict[str, Design]:
    """Smallest first."""
    ships = {name: load_ship(name, stock_ruleset("standard")) for name in names("ships")}
    return dict(sorted(ships.items(), key=lambda item: SIZES.index(item[1].size)))


@cache
def stock_scenarios() -> dict[str, Scenario]:
    return {name: load_scenario(name) for name in names("scenarios")}


def scenario_titles() -> dict[str, str]:
    """By name, with the person's own first."""
    own = {name: f"{name} (yours)" for name in own_files("scenarios")}
    return own | {name: each.title for name, each in stock_scenarios().items()}


def check_file(path: Path) -> tuple[str, Content]:
    """The file's kind and what it holds. A design on its own is held against `standard`."""
    try:
        return _checked(read_document(path), path)
    except FaultyKeysError as repeated:
        try:
            _checked(repeated.node, path)
        except ContentError as more:
            raise ContentError([*repeated.faults, *more.faults]) from None
        raise


def _checked(node: Node, path: Path) -> tuple[str, Content]:
    kind = kind_of(node)
    if kind == "scenario":
        return kind, build_scenario(node, _title(path))
    if kind == "lesson":
        return kind, build_lesson(node, _title(path))
    if kind == "mission":
        return kind, build_mission(node, _title(path))
    if kind == "ruleset":
        return kind, build_ruleset(node, _title(path))
    return kind, _fitted(node, stock_ruleset("standard"), kind == "party", _title(path))


def lesson_outline(name: str) -> tuple[str, str, int]:
    """A stock lesson's title, description and number of steps, without the work of loading it."""
    data = read_document(find("lessons", name)).plain()
    return data["title"], data["description"], len(data["steps"])
