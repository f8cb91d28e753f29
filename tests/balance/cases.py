"""The battles that the balance of the tactical rules is measured on. Each is made up from a number."""

from dataclasses import replace
from random import Random

from game.captains import cadet
from game.content.loading import stock_ships
from game.content.rulesets import stock_ruleset
from game.lab.recipes import Yard
from game.rules.design import Design, cost
from game.rules.gunnery import split
from game.rules.orders import Order
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.skirmish.deployment import deployed
from game.skirmish.maps import generated
from game.skirmish.stock_maps import STOCK_MAPS, on_stock_map

TACTICAL, SHIPS, CREDITS = stock_ruleset("tactical"), list(stock_ships().values()), 2000
GLASS = Design("Glass", "tiny", {"mass_driver": 45})


def battle(first, second, band, rules=TACTICAL):
    return Scenario("Balance", rules, (Side("First", "veteran", first), Side("Second", "veteran", second)), band)


def mirrored_fleets(number, rules=TACTICAL):
    """Three or four squadrons of stock ships, for about 2,000 credits, against their like, on a named map."""
    rng = Random(number)
    squadrons = rng.choice([3, 3, 4])
    affordable = [each for each in SHIPS if cost(TACTICAL, each) <= 1.2 * CREDITS / squadrons]
    designs = rng.choices(affordable, k=squadrons)
    fleet = tuple(SquadronSetup(each, max(1, round(CREDITS / squadrons / cost(TACTICAL, each)))) for each in designs)
    bare = battle(fleet, fleet, rng.choice(["far", "far", "medium"]), rules)
    return on_stock_map(bare, list(STOCK_MAPS)[number % len(STOCK_MAPS)])


def made_up_fleets(number):
    """The same fleets, on a map that no captain has met."""
    return generated(mirrored_fleets(number), number)


def unfamiliar_ship(rng, size):
    """A full hull with one weapon, and its defences shared out by lot."""
    space = TACTICAL.hulls[size].space
    armed, weights = int(space * rng.uniform(0.3, 0.55)), [rng.random() for _ in TACTICAL.defences]
    defences = {
        kind: int((space - armed) * each / sum(weights)) for kind, each in zip(TACTICAL.defences, weights, strict=True)
    }
    return Design("Stranger", size, {rng.choice(list(TACTICAL.weapons)): armed}, defences)


def duel(number, rules=TACTICAL):
    """Two ships of one size: stock ones, or every other time one made-up design. Three in four have a made-up map."""
    rng = Random(number)
    size = rng.choice(["small", "medium", "medium", "large"])
    designs = (
        rng.choices([each for each in SHIPS if each.size == size], k=2)
        if number % 2
        else [unfamiliar_ship(rng, size)] * 2
    )
    bare = battle(*((SquadronSetup(each),) for each in designs), rng.choice(list(rules.bands)), rules)
    return generated(bare, number) if number // 2 % 4 else bare


def regrouped(number, ships, squadrons):
    """So many squadrons against one, of the same stock ships up to medium, from Far on an empty field."""
    designs = [each for each in SHIPS if each.size in ("tiny", "small", "medium")]
    design = designs[number % len(designs)]
    return battle((SquadronSetup(design, ships // squadrons),) * squadrons, (SquadronSetup(design, ships),), "far")


def always_attack(view, squadrons, luck):
    """It picks targets and focus as the cadet does, and puts its leadership on the first Attack."""
    scripts = cadet.plot(view, squadrons, luck)
    for number, script in scripts.items():
        first = Order("attack", leadership=view.board.stats[number].leadership)
        scripts[number] = script._replace(orders=(first, *[Order("attack")] * (len(script.orders) - 1)))
    return scripts


def refitted(mission, squadrons):
    """The mission with these squadrons, cut down to its caps and standing where its own do."""
    given, own = mission.scenario, mission.scenario.sides[0]
    fleet = [replace(each, at=own.bought[place % len(own.bought)].at) for place, each in enumerate(squadrons)]
    while mission.needs_refit(fleet):
        largest = max(fleet, key=lambda each: each.count)
        fleet[fleet.index(largest)] = replace(largest, count=largest.count - 1)
        fleet = [each for each in fleet if each.count]
    return deployed(given, mission.fielding(fleet))


def glass_swarm(mission):
    """As many as the credits buy, one to a squadron or as near to that as the mission allows."""
    own = mission.scenario.sides[0]
    ships = own.credits // cost(TACTICAL, GLASS)
    return refitted(mission, [SquadronSetup(GLASS, each) for each in split(ships, own.squadron_cap or ships)])


def built_for(mission, wing):
    """A recipe spends the mission's credits. Where its hull is too dear, it takes the largest that is not."""
    yard = Yard(TACTICAL, mission.scenario.sides[0].credits, Random(0))
    return refitted(mission, yard.build((wing if wing.size in yard.sizes else wing._replace(size=yard.sizes[-1]),)))
