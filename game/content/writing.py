"""Designs and scenarios as the YAML that people write by hand, saved where their names find them."""

from contextlib import suppress
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from game.content.as_data import data_node, design_data, ruleset_data, scenario_data
from game.content.faults import ContentError
from game.content.fields import VERSION
from game.content.loading import stock_ships
from game.content.rulesets import build_ruleset, stock_ruleset
from game.content.spelling import canonical
from game.content.stock import Kind, names, own_file_stating, own_files, stock_file
from game.content.tactics_schema import OFF
from game.errors import UserError
from game.rules.design import Design, Technology
from game.rules.orders import Order
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.storage.files import replacing
from game.storage.folders import home, made, slug

Data = dict[str, Any]


def _changes(data: Data, usual: Data) -> Data:
    """What differs from `usual`, at every depth."""
    changed = {key: value for key, value in data.items() if value != usual.get(key)}
    return {
        key: _changes(value, usual[key]) if isinstance(usual.get(key), dict) and isinstance(value, dict) else value
        for key, value in changed.items()
    }


def written_design(design: Design) -> Data:
    data = _changes(design_data(design), {"technology": asdict(Technology())})
    return data | ({"crew": [_changes(each, {"npc": False}) for each in data["crew"]]} if design.crew else {})


def _rules(rules: Ruleset) -> Data | str:
    """A stock ruleset's name; or its changes from the likest, if they give the same again; or else all of it."""

    def changes_from(base: Ruleset) -> Data:
        data, usual = ruleset_data(rules), ruleset_data(base)
        for table in ("terrain", "hulls", "weapons", "bands"):
            data[table] |= {word: OFF for word in usual[table] if word not in data[table]}
        return _changes(data, usual)

    stock = {name: changes_from(stock_ruleset(name)) for name in names("rules")}
    base = min(stock, key=lambda name: len(stock[name]))
    if not stock[base] and rules.named_defences == stock_ruleset(base).named_defences:
        return base
    with suppress(ContentError):
        written = data_node(stock[base], "")
        based = replace(written, value={"base": replace(written, value=base)}).over(written)
        again = replace(build_ruleset(based, ""), name=rules.name, description=rules.description)
        if again == rules and list(again.weapons) == list(rules.weapons):
            return {"base": base, **stock[base]}
    return ruleset_data(rules)


def _scenario(scenario: Scenario) -> Data:
    data: Data = scenario_data(scenario) | {"rules": _rules(scenario.rules)}
    usual_order = Order("attack")._asdict() | {"action": ""}
    stock_designs = stock_ships(scenario.rules)
    for side, written in zip(scenario.sides, data["sides"], strict=True):
        for place, squadron in enumerate(side.squadrons):
            each = _changes(written["squadrons"][place], {"count": 1, "focus": 1, "start": {"bank": 0}})
            stock = next((name for name, design in stock_designs.items() if design == squadron.design), None)
            each["ship" if squadron.design.size else "party"] = stock or written_design(squadron.design)
            written["squadrons"][place] = each | (
                {"orders": [_changes(one, usual_order) for one in each["orders"]]} if squadron.orders else {}
            )
    return data


def own_path(content: Design | Scenario) -> Path:
    """The file that holds something of exactly this name or, if there is none, a new one that no name finds yet."""
    kind: Kind = "ships" if isinstance(content, Design) else "scenarios"
    name, noun = content.name if isinstance(content, Design) else content.title, kind.removesuffix("s")
    if same := own_file_stating(kind, name):
        return same
    if stock_file(kind, name):
        raise UserError(f"There is a stock {noun} called {name}. Give this one a name of its own.")
    stem, taken = slug(name, noun), {canonical(path.stem) for path in own_files(kind).values()}
    stems = (stem if copy == 1 else f"{stem}-{copy}" for copy in count(1))
    free = next(each for each in stems if canonical(each) not in taken and not stock_file(kind, each))
    return home() / kind / f"{free}.yaml"


def write_content(content: Design | Scenario, path: Path) -> None:
    data = {"version": VERSION} | (written_design(content) if isinstance(content, Design) else _scenario(content))
    made(path.parent)
    with replacing(path) as file:
        yaml.safe_dump(
            data, file, encoding="utf-8", allow_unicode=True, sort_keys=False, default_flow_style=None, width=120
        )
