"""From a fight to an ordinary scenario. The player's side is first, and the flagship or the party leads it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game import limits
from game.campaign.content.battles import FLAGSHIP, RIVAL, Template
from game.campaign.designs import design_of, full_hull, leadership_of, member_of
from game.campaign.effects import fleet_perk
from game.campaign.enemies import enemies_of, squadron_of
from game.campaign.lots import Lots, seed_for
from game.campaign.memories import memories
from game.campaign.run import Officer, Run
from game.campaign.stages import Fight
from game.captains.names import HUMAN, SCRIPT
from game.content.map_schema import ObjectiveSchema
from game.content.spelling import canonical
from game.rules.design import Design
from game.rules.free_spots import entry_spot
from game.rules.looks import FACTIONS
from game.rules.objectives import Objective
from game.rules.opening import ground_of
from game.rules.scenario import Scenario, Side, SquadronSetup, Start
from game.rules.terms import Station

SIDE_NAMES = dict(zip(FACTIONS, ("Concord", "Reavers", "Choir", "Guild"), strict=True))
ESCORT_STATIONS = (-150 - 700j, -150 + 700j, -500 - 1250j, -500 + 1250j)
"""From the flagship, with the enemy along the real axis. She leads, and so is the first to be shot at."""
LANDING_TURNS = 20
BATTLE_SEEDS = 1_000_000


def battle_seed(run: Run) -> int:
    """For the next battle."""
    return seed_for(run.seed, "battle", run.sector, run.here.id, len(run.battles)) % BATTLE_SEEDS


def crew_in(run: Run, fight: Fight) -> list[Officer]:
    """The officers of the first unit, in its crew's order. A party's guards come after them."""
    return [each for each in run.officers if fight.kind != "landing" or not fight.party or each.id in fight.party]


def faction_in(run: Run, fight: Fight) -> str:
    if fight.kind == "landing":
        return run.book.landings[fight.key].faction or run.region.faction
    if fight.rival:
        return run.book.rivals[fight.rival].faction
    return run.book.battles[fight.key].faction or run.region.faction


def rival_squadrons(run: Run, fight: Fight) -> dict[str, int]:
    """The squadron number of each rival in the battle."""
    if not fight.rival:
        return {}
    template = run.book.battles[fight.key]
    first, names = len(run.ships) + len(template.friends), [each.name for each in template.enemies]
    return {fight.rival: first + names.index(RIVAL)} | ({fight.wingman: first + len(names)} if fight.wingman else {})


def scenario_of(run: Run, fight: Fight) -> Scenario:
    return _landing(run, fight) if fight.kind == "landing" else _battle(run, fight, run.book.battles[fight.key])


def _side(run: Run, fight: Fight, own: bool, squadrons: Iterable[SquadronSetup], captain: str) -> Side:
    look = FACTIONS[0] if own else faction_in(run, fight)
    return Side(SIDE_NAMES[look] if own or look != FACTIONS[0] else "Renegades", captain, tuple(squadrons), look=look)


def _remembering(run: Run, fight: Fight, design: Design) -> Design:
    modifiers = (*design.modifiers, *(each.modifier for each in memories(run, fight)))
    return replace(design, modifiers=modifiers[: limits.MODIFIERS])


def _landing(run: Run, fight: Fight) -> Scenario:
    landing, rules = run.book.landings[fight.key], run.campaign.landing_rules
    hands = Lots(run.seed, "hands", run.jumps).shuffled(run.book.names.hands)[: landing.guards]
    guards = [rules.default_crew[0]._replace(name=name, post="guard", npc=True) for name in hands]
    party = Design("Landing party", crew=(*(member_of(run, each) for each in crew_in(run, fight)), *guards))
    party = _remembering(run, fight, replace(party, leadership=leadership_of(run, party)))
    crew = tuple(each.build(place, rules.default_crew) for place, each in enumerate(landing.crew))
    enemy = Design(landing.enemy, leadership=landing.leadership, crew=crew)
    sides = (
        _side(run, fight, True, [SquadronSetup(party)], HUMAN),
        _side(run, fight, False, [SquadronSetup(enemy)], run.level.captain),
    )
    return Scenario(landing.title, rules, sides, landing.range, LANDING_TURNS, description=landing.text)


def _battle(run: Run, fight: Fight, template: Template) -> Scenario:
    campaign = run.campaign
    friends = [replace(squadron_of(campaign, each, fight.budget), attached=True) for each in template.friends]
    enemies = enemies_of(campaign, template, fight)
    own = _fleet(run, fight, template, enemies[0])
    squadrons, names = _told_apart([*own, *friends, *enemies], len(own))
    count = len(own) + len(friends)
    captain = SCRIPT if fight.rival else template.captain or run.level.captain
    flagship = Objective("protect", names[canonical(FLAGSHIP)], at_least=1)
    first = _side(run, fight, True, squadrons[:count], HUMAN)
    second = _side(run, fight, False, squadrons[count:], captain)
    sides = (
        replace(first, objectives=(*_objectives(template.objectives, names), flagship)).stretched(campaign.rules),
        replace(second, objectives=_objectives(template.enemy_objectives, names)).stretched(campaign.rules),
    )
    scenario = Scenario(
        template.title,
        campaign.rules,
        sides,
        turn_limit=template.turn_limit,
        description=template.text,
        zones=tuple(each.build() for each in template.zones),
        field=(template.field[0], template.field[1]) if template.field else None,
        centre=(template.centre[0], template.centre[1]) if template.centre else None,
        backdrop=template.backdrop,
    )
    return _given_room(scenario, [*range(1, len(own)), *([len(squadrons) - 1] if fight.wingman else [])])


def _fleet(run: Run, fight: Fight, template: Template, enemy: SquadronSetup) -> list[SquadronSetup]:
    assert enemy.at
    centre = complex(*template.at)
    ahead = complex(*enemy.at) - centre or 1
    squadrons = []
    for ship, offset in zip(run.ships, (0, *ESCORT_STATIONS), strict=False):
        at, design = centre + offset * ahead / abs(ahead), design_of(run, ship)
        start = Start(hull=ship.hull if ship.hull < full_hull(run, ship) else None)
        if not ship.id:
            design, start = _remembering(run, fight, design), replace(start, bank=fleet_perk(run, "bank"))
        squadrons.append(SquadronSetup(design, name=ship.name, at=(round(at.real), round(at.imag)), start=start))
    return squadrons


def _told_apart(squadrons: Sequence[SquadronSetup], own: int) -> tuple[list[SquadronSetup], dict[str, str]]:
    """Each with a name of its own, whatever the player has typed; and the name for each of the template's."""
    names, taken, renamed = {canonical(FLAGSHIP): squadrons[0].name}, set[str](), []
    for number, each in enumerate(squadrons):
        name = each.design.name if number >= own and each.name == RIVAL else each.name
        while canonical(name) in taken:
            name += " II"
        taken.add(canonical(name))
        if number >= own:
            names.setdefault(canonical(each.name), name)
        renamed.append(replace(each, name=name))
    return [
        replace(each, arrives=names.get(canonical(each.arrives), each.arrives))
        if isinstance(each.arrives, str)
        else each
        for each in renamed
    ], names


def _objectives(given: Iterable[ObjectiveSchema], names: dict[str, str]) -> tuple[Objective, ...]:
    built = (each.build() for each in given)
    return tuple(each._replace(squadron=names.get(canonical(each.squadron), each.squadron)) for each in built)


def _given_room(scenario: Scenario, movable: Sequence[int]) -> Scenario:
    """With each of these squadrons at the free spot nearest its station."""
    squadrons, ground = [each for side in scenario.sides for each in side.squadrons], ground_of(scenario)
    placed: list[Station] = [each.at for number, each in enumerate(squadrons) if each.at and number not in movable]
    for number in movable:
        placed.append(entry_spot(scenario.rules, ground, squadrons[number].at or (0, 0), placed))
        squadrons[number] = replace(squadrons[number], at=placed[-1])
    first, second = scenario.sides
    count = len(first.squadrons)
    sides = replace(first, squadrons=tuple(squadrons[:count])), replace(second, squadrons=tuple(squadrons[count:]))
    return replace(scenario, sides=sides)
