"""Building each template's scenario, as a run would, and holding it to what any scenario must be."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from heapq import nlargest

from game import limits
from game.campaign.checks.draft import Draft
from game.campaign.content.battles import FLAGSHIP, RIVAL, Template
from game.campaign.content.things import Effects, Module
from game.campaign.designs import design_of
from game.campaign.officers import officer_from
from game.campaign.places import Place
from game.campaign.run import Run, Ship
from game.campaign.scenarios import scenario_of
from game.campaign.stages import Fight, OnMap
from game.content.faults import Field, Flaw
from game.content.soundness import flaws
from game.rules.scenario import Scenario, Side, SquadronSetup

FARTHEST = limits.COORDINATE // 2
"""Of a station. Escorts and a wingman are placed round one, and must still be in range."""
_TOO_FULL = f"would need more than the limit of {limits.TECHNOLOGY:,}% miniaturisation"


def trial_flaws(draft: Draft, templates: Sequence[str]) -> Iterator[Flaw]:
    """`templates` are those with no flaw as they are written."""
    book, designs = draft.book, draft.campaign.designs
    runs = [_full_fleet(draft, key) for key, each in book.flagships.items() if each.ship in designs]
    if not (runs and book.sectors and draft.has("difficulties")):
        return
    for run in runs:
        if _is_too_full(run, Side("", "", (SquadronSetup(design_of(_laden(run), run.flagship)),))):
            yield (
                ("flagships", run.flagship.kind, "ship"),
                f"{_TOO_FULL} with all that it can be given; lower 'ratings'",
            )
    for key in templates:
        template = book.battles[key]
        rivals = [name for name, each in book.rivals.items() if each.battle == key and each.ship in designs]
        groups = [*template.friends, *template.enemies]
        if all(each.ship in designs or each.name == RIVAL for each in groups):
            for rival in rivals if any(each.name == RIVAL for each in groups) else [""]:
                yield from _tried(runs[0], Fight("battle", key, rival=rival))


def _full_fleet(draft: Draft, flagship: str) -> Run:
    """Its escorts have names that no group can have."""
    book = draft.book
    kinds = [key for key, each in book.escorts.items() if each.ship in draft.campaign.designs][:1] * limits.BERTHS
    escorts = tuple(Ship(n, f"the fleet's escort number {n}", kind, 1) for n, kind in enumerate(kinds, 1))
    people = enumerate(book.flagships[flagship].officers)
    roster = tuple(replace(officer_from(each, number), traits=(), scars=()) for number, each in people)
    start, ship = Place(0, "start", "", "ends", 0, 0, 0), Ship(0, FLAGSHIP, flagship, 1)
    return Run(draft.campaign, 0, "veteran", frozenset(), OnMap(), ship, roster, escorts, maps=((start,),))


def _bulk(effects: Effects) -> int:
    together = _bulk(effects.together) if isinstance(effects, Module) and effects.together else 0
    return together + sum(each for each in effects.ratings.values() if each > 0)


def _bulkiest(things: Mapping[str, Effects], most: int) -> tuple[str, ...]:
    return tuple(nlargest(most, (key for key in things if _bulk(things[key])), key=lambda key: _bulk(things[key])))


def _laden(run: Run) -> Run:
    """With all that adds most to the flagship's ratings."""
    book = run.book
    traits, scars = _bulkiest(book.traits, limits.TRAITS), _bulkiest(book.scars, limits.SCARS)
    roster = (replace(run.roster[0], traits=traits, scars=scars),) * limits.POSTS
    modules, refits = _bulkiest(book.modules, limits.SLOTS), _bulkiest(book.refits, len(book.refits))
    return replace(run, roster=roster, modules=modules, refits=refits)


def _is_too_full(run: Run, side: Side) -> bool:
    squadrons = side.stretched(run.campaign.rules).squadrons
    return any(each.design.technology.miniaturisation > limits.TECHNOLOGY for each in squadrons)


def _tried(run: Run, fight: Fight) -> Iterator[Flaw]:
    """At the least budget, where groups are smallest, and at the greatest, where ships are fullest."""
    least = scenario_of(run, fight)
    for field, problem in (*flaws(least), *_far_flaws(least)):
        yield _as_written(run, fight, field), problem
    weapon = next(iter(run.campaign.rules.weapons))
    greatest = scenario_of(run, replace(fight, budget=limits.CAP, refitted_against=weapon))
    if any(_is_too_full(run, side) for side in greatest.sides):
        yield ("battles", fight.key), f"has a ship that {_TOO_FULL} on a large budget; give it less 'technology'"


def _far_flaws(scenario: Scenario) -> Iterator[Flaw]:
    for number, side in enumerate(scenario.sides):
        for place, squadron in enumerate(side.squadrons):
            if max(map(abs, squadron.at or [0])) > FARTHEST:
                problem = f"puts ships more than {FARTHEST:,} from the middle, with no room to form up; move it in"
                yield ("sides", number, "squadrons", place, "at"), problem


def _as_written(run: Run, fight: Fight, field: Field) -> Field:
    """From a place in the scenario to the one in the campaign's files that it came from."""
    template: Template = run.book.battles[fight.key]
    here: Field = ("battles", fight.key)
    match field:
        case ("sides", side, "objectives", *rest):
            return (*here, "enemy_objectives" if side else "objectives", *rest)
        case ("sides", 0, "squadrons", int(place), *rest):
            return (*here, "at") if place < len(run.ships) else (*here, "friends", place - len(run.ships), *rest)
        case ("sides", _, "squadrons", int(place), *rest):
            is_habit = template.enemies[place].name == RIVAL and rest[:1] == ["orders"]
            return ("rivals", fight.rival, *rest) if is_habit else (*here, "enemies", place, *rest)
    return here if field[0] == "sides" else (*here, *field)
