"""What can be wrong with a scenario whose every value is, taken alone, in range."""

from collections.abc import Iterator
from fractions import Fraction

from game import limits
from game.content.faults import Field, Flaw
from game.content.map_soundness import map_flaws
from game.rules.design import Design, space, space_used
from game.rules.legality import lacks_words, move_objection
from game.rules.ranges import too_near
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.speech import LETTERS_IN_A_DETAIL
from game.rules.stats import SquadronStats


def amount(number: Fraction) -> str:
    return f"{float(number):,.2f}".rstrip("0").rstrip(".") if abs(number) >= 0.01 else f"{float(number):.1g}"


def overfull(rules: Ruleset, design: Design) -> str | None:
    used, room = space_used(rules, design), space(rules, design)
    if used <= room:
        return None
    return (
        f"{design.name} is over its space by {amount(used - room)}: it takes {amount(used)} of a {design.size} "
        f"hull's {amount(room)}; lower a rating or choose a bigger hull"
    )


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    if scenario.units > limits.UNITS_A_BATTLE:
        yield ("sides",), f"has {scenario.units:,} units; the limit is {limits.UNITS_A_BATTLE:,} units a battle"
    designs = [each.design for side in scenario.sides for each in side.squadrons]
    modifiers = sum(len(design.modifiers) + sum(len(each.modifiers) for each in design.crew) for design in designs)
    if modifiers > limits.MODIFIERS_A_BATTLE:
        yield (
            ("sides",),
            f"has {modifiers:,} modifiers in its designs and crews; the limit is {limits.MODIFIERS_A_BATTLE:,}",
        )
    if scenario.on_surface and (scenario.rules.volleys or not scenario.rules.crews):
        yield ("rules",), f"landing parties cannot fight under {scenario.rules.name}; use crew"
    placed: list[tuple[Field, SquadronSetup]] = []
    for number, side in enumerate(scenario.sides):
        for field, problem in _cap_flaws(scenario, side):
            yield ("sides", number, *field), problem
        for place, squadron in enumerate(side.squadrons):
            here: Field = ("sides", number, "squadrons", place)
            placed.append((here, squadron))
            for field, problem in _squadron_flaws(scenario, side, squadron):
                yield (*here, *field), problem
    yield from _station_flaws(scenario.rules, placed)
    yield from map_flaws(scenario)


def _cap_flaws(scenario: Scenario, side: Side) -> Iterator[Flaw]:
    if side.squadron_cap and len(side.bought) > side.squadron_cap:
        yield (
            ("squadron_cap",),
            f"the fleet is over its cap: it has {len(side.bought)} squadrons of {side.squadron_cap}",
        )
    for key, cap, used in (
        ("credits", side.credits, side.credits_used(scenario.rules)),
        ("logistics", side.logistics, Fraction(side.logistics_used(scenario.rules))),
    ):
        if cap is not None and scenario.on_surface:
            yield (key,), "landing parties cost nothing and take no caps; remove it"
        elif cap is not None and used > cap:
            yield (key,), f"the fleet is over its cap by {amount(used - cap)}: it needs {amount(used)} of {cap:,}"


def _squadron_flaws(scenario: Scenario, side: Side, squadron: SquadronSetup) -> Iterator[Flaw]:
    rules, design, start = scenario.rules, side.fielded(scenario.rules, squadron.design), squadron.start
    if (design.size is None) != scenario.on_surface:
        yield (), "landing parties fight only other parties; make every squadron a ship, or every one a party"
    if problem := overfull(rules, design):
        yield ("ship",), problem
    stats = SquadronStats(rules, design)
    if start.hull and 0 < stats.full_hull < start.hull:
        yield ("start", "hull"), f"must be from 1 to {stats.full_hull:,}, the whole hull under {rules.name}"
    if start.disposition and start.disposition > stats.full_disposition:
        yield ("start", "disposition"), f"must be from 1 to {stats.full_disposition}, the unit's full Disposition"
    for place, order in enumerate(squadron.orders):
        if problem := move_objection(rules, order):
            yield ("orders", place, "to" if order.to else "move"), problem
        if lacks_words(rules, order):
            needs = f"a {order.action} needs words, with a phrase of {LETTERS_IN_A_DETAIL} letters or more"
            yield ("orders", place, "words"), f'{needs}: {{action: {order.action}, words: "Hold this line"}}'


def _station_flaws(rules: Ruleset, squadrons: list[tuple[Field, SquadronSetup]]) -> Iterator[Flaw]:
    stations = [squadron.at for _, squadron in squadrons]
    if not any(stations):
        return
    for place, (here, squadron) in enumerate(squadrons):
        if squadron.at is None:
            yield (*here, "at"), "is missing; a scenario places all its squadrons or none"
        elif other := next((at for at in stations[:place] if at and too_near(rules, at, squadron.at)), None):
            yield (*here, "at"), f"is too near the squadron at {list(other)}; keep stations {rules.spacing} apart"
