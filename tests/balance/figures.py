"""Each figure takes the seeds to fight on, and yields lines to print."""

from functools import partial
from itertools import product

from joblib import Parallel, delayed

from game.captains import admiral, veteran
from game.captains.blind import Blind
from game.content.rulesets import stock_ruleset
from game.content.stock import names
from game.host.match import Match, unattended
from game.lab.batch import Run, Tally, simulate, simulate_each
from game.lab.recipes import Wing
from game.missions.mission import load_mission
from game.rules.actions import ACTIONS
from game.rules.events import KnockedOut
from tests.balance import cases

FITS = (
    ("medium", 50, ("shields", "armour", "point_defence")),
    ("large", 55, ("shields", "armour")),
    ("huge", 35, ("shields", "point_defence")),
    ("small", 70, ("armour", "point_defence")),
    ("large", 45, ("shields",)),
)
"""A hull, the percentage of it that is weapon, and the defences that share the rest. Each is tried with each weapon."""


def share(tally):
    low, high = tally.interval(0)
    return f"{tally.score(0):.1%} ({low:.1%} to {high:.1%}) of {tally.battles}"


def counted(hits, out_of):
    return share(Tally(out_of, [hits, out_of - hits]))


def thrice(seeds):
    return range(seeds.start, seeds.start + 3 * len(seeds))


def summed(tallies):
    total = Tally()
    for each in tallies:
        total.merge(each)
    return total


def each_way(case, seeds, first=veteran.plot, second=veteran.plot):
    """Each case is fought twice, with the captains changing sides."""
    runs = [
        Run(case(seed), range(seed + swap, seed + swap + 1), (second, first) if swap else (first, second))
        for seed, swap in ((each // 2, each % 2) for each in seeds)
    ]
    tallies = Parallel(-1)(delayed(simulate)(*each) for each in runs)
    return summed(tally.swapped() if seed % 2 else tally for seed, tally in zip(seeds, tallies, strict=True))


def through_the_missions(scenario_of, seeds, stand_in=None, first=0):
    missions = names("missions")[first:]
    runs = [Run(unattended(scenario_of(load_mission(name))), seeds, (stand_in, None)) for name in missions]
    return dict(zip(missions, simulate_each(runs), strict=True))


def missions_won(tallies):
    scores = ", ".join(f"{name} {tally.score(0):.0%}" for name, tally in tallies.items())
    won, battles = sum(each.score(0) > 0.5 for each in tallies.values()), summed(tallies.values()).battles
    return f"wins {won} in {battles} battles: {scores}"


def glass(seeds):
    yield f"The glass swarm {missions_won(through_the_missions(cases.glass_swarm, seeds[: len(seeds) // 8]))}"


def one_fleet(seeds):
    for (size, armed, defences), weapon in product(FITS, cases.TACTICAL.weapons):
        fleet = partial(cases.built_for, wing=Wing(size, (weapon,), defences, armed, squadrons=2))
        tallies = through_the_missions(fleet, seeds[: len(seeds) * 3 // 40])
        yield f"{size}, {armed}% {weapon}, {' and '.join(defences)}: {missions_won(tallies)}"


def stock(seeds):
    for name, tally in through_the_missions(lambda each: each.scenario, seeds[: len(seeds) // 2]).items():
        yield f"The veteran with the stock fleet, {name}: {share(tally)}"


def stock_admiral(seeds):
    for name, tally in through_the_missions(lambda each: each.scenario, seeds[: len(seeds) // 8], admiral.plot).items():
        yield f"The admiral with the stock fleet, {name}: {share(tally)}"


def attack(seeds):
    for name, tally in through_the_missions(lambda each: each.scenario, seeds, cases.always_attack, first=3).items():
        yield f"Always Attack, {name}: {share(tally)}"


def splits(seeds):
    for ships, squadrons in ((8, 8), (16, 16), (8, 4), (16, 4)):
        runs = [Run(cases.regrouped(seed, ships, squadrons), range(seed, seed + 1)) for seed in seeds]
        yield f"{ships} ships as {squadrons} squadrons against one: {share(summed(simulate_each(runs)))}"


def blind(seeds):
    for maps, case, these in (
        ("the named", cases.mirrored_fleets, thrice(seeds)),
        ("made-up", cases.made_up_fleets, seeds),
    ):
        yield f"Sighted against blind, on {maps} maps: {share(each_way(case, these, second=Blind(veteran.plot)))}"


def actions(seeds):
    for kind, case in (("Fleets", cases.mirrored_fleets), ("Duels", cases.duel)):
        tally = each_way(case, seeds)
        orders = tally.actions[0] + tally.actions[1]
        yield f"{kind}: " + "; ".join(f"{action} {counted(orders[action], orders.total())}" for action in ACTIONS)
        yield f"{kind}: draws {counted(tally.draws, tally.battles)}, in {tally.turns / tally.battles:.1f} turns"


def _came_back(seed):
    """Whether the side that had the first knockout won, or `None` if neither had one first."""
    hit = set()
    for turn in Match(cases.duel(seed), seed).play("totals"):
        hit = hit or {event.unit for event in turn.events if isinstance(event, KnockedOut)}
    return turn.after.board.outcome.winner in hit if len(hit) == 1 else None


def comebacks(seeds):
    results = Parallel(-1)(delayed(_came_back)(seed) for seed in thrice(seeds))
    results = [each for each in results if each is not None]
    yield f"A duellist whose console explodes first wins {counted(sum(results), len(results))}"


def admirals(seeds):
    for rules in (cases.TACTICAL, stock_ruleset("standard")):
        for kind, case in (("duels", cases.duel), ("fleets", cases.mirrored_fleets)):
            tally = each_way(lambda number, case=case, rules=rules: case(number, rules), seeds, admiral.plot)
            yield f"The admiral against the veteran, in {kind} under {rules.name}: {share(tally)}"


FIGURES = {
    each.__name__.replace("_", "-"): each
    for each in (glass, one_fleet, stock, stock_admiral, attack, splits, blind, actions, comebacks, admirals)
}
