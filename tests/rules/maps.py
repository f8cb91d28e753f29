"""Battles on a map, for the tests of the tactical rules and of the captains."""

from dataclasses import replace

from game.rules.opening import open_battle
from game.rules.scenario import SquadronSetup, Start
from tests.tabletop import TACTICS, Tabletop, scenario


def placed(design, at, count=1, hull=None, disposition=None, out=None, **options):
    return SquadronSetup(design, count, at=at, start=Start(hull, disposition, out=out or {}), **options)


def on_map(first, second, zones=(), ours=(), theirs=(), rules=TACTICS, **changes):
    """`ours` and `theirs` are the sides' objectives, and `changes` are to the rules."""
    setup = scenario(first, second, rules, **changes)
    sides = [replace(side, objectives=tuple(each)) for side, each in zip(setup.sides, (ours, theirs), strict=True)]
    return replace(setup, sides=tuple(sides), zones=tuple(zones))


def table_for(*arguments, credits=None, **options):
    """`credits` caps the first side."""
    table, setup = Tabletop(), on_map(*arguments, **options)
    table.scenario = replace(setup, sides=(replace(setup.sides[0], credits=credits), setup.sides[1]))
    table.battle = open_battle(table.scenario)
    return table
