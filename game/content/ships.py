"""Every design that goes by a name: the stock ones, and the person's own."""

from collections.abc import Mapping
from contextlib import suppress

from game import limits
from game.content.designs import build_design
from game.content.document import read_document
from game.content.loading import kind_of, stock_scenarios, stock_ships
from game.content.stock import own_files
from game.errors import UserError
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.text import spaced


def known_designs(rules: Ruleset, parties: bool = False) -> dict[str, Design]:
    """One of the person's own that does not load is left out; `check` says why."""
    designs = {} if parties else dict(stock_ships())
    for scenario in stock_scenarios().values() if parties else ():
        designs |= {
            each.design.name: each.design for side in scenario.sides for each in side.squadrons if not each.design.size
        }
    for name, path in own_files("ships").items():
        with suppress(UserError):
            node = read_document(path)
            if kind_of(node) == ("party" if parties else "ship"):
                designs[name] = build_design(node, rules, parties, name[: limits.NAME])
    return designs


def labelled(designs: Mapping[str, Design]) -> dict[str, str]:
    return {
        name: " · ".join([each.name, *filter(None, (each.size, spaced(each.main_weapon or "")))])
        for name, each in designs.items()
    }
