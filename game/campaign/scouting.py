"""What is known of a place before the fleet goes there, in words."""

from dataclasses import replace
from itertools import zip_longest
from typing import Literal, NamedTuple

from game.campaign.casting import filled
from game.campaign.fights import fight_at
from game.campaign.places import Place
from game.campaign.pursuit import foreseen, is_in_sight, time_in_hand
from game.campaign.remarks import opening_remark
from game.campaign.run import Run
from game.campaign.scenarios import scenario_of
from game.campaign.stages import Fight
from game.campaign.trade import stock_at
from game.campaign.words import effect_lines
from game.report import phrases, terrain
from game.report.objectives import briefing
from game.rules.scenario import Scenario
from game.text import counted, listed, spaced

Topic = Literal[
    "Enemy", "Habit", "Terrain", "Objective", "Reward", "Party", "For sale", "Repairs", "Ahead", "Danger", "Detour"
]
_KINDS = {
    "start": "Where you came in",
    "rival": "Rival",
    "dock": "Dock",
    "distress": "Distress call",
    "unknown": "Unknown",
    "landing": "Landing",
    "gate": "The way on",
    "pursuit": "The pursuit will be there",
    "boss": "The last gate is held",
}
_EVENTS = {
    "distress": ("Someone is calling for help", "You will hear them out before you choose what to risk."),
    "unknown": ("The charts say nothing", "It may be a find, a trap or a stranger."),
}


class Fact(NamedTuple):
    topic: Topic
    text: str
    notes: tuple[str, ...] = ()
    """The most useful first."""


class Scouting(NamedTuple):
    kind: str
    title: str
    facts: tuple[Fact, ...]
    fight: Fight | None = None
    scenario: Scenario | None = None
    """Only in sight."""
    quote: str = ""
    """From its rival, or its dock's keeper."""


def scouted(run: Run, place: Place) -> Scouting:
    """Of a place that can still be reached."""
    known = _seen(run, place)
    cost = [Fact("Detour", "The pursuit gains a jump")] * (place.way == "detours")
    return known._replace(facts=(*known.facts, *cost))


def _seen(run: Run, place: Place) -> Scouting:
    run = foreseen(run, place)
    fight, in_sight = fight_at(run, place), is_in_sight(run, place)
    if fight:
        return _fight(run, place, fight, in_sight)
    facts, quote = [], ""
    if place.kind == "dock":
        facts = _dock(run, place, in_sight)
        quote = filled(_there(run, place), run.region.docks[place.dock].says) if in_sight else ""
    elif place.kind == "gate":
        onward = run.campaign.sector(run.sector + 1).name
        facts = [Fact("Ahead", onward, ("The pursuit must start afresh on the far side.",))]
        if paid := time_in_hand(run):
            rate = f"{run.book.numbers.jump_in_hand} for each jump that the pursuit is behind when you leave."
            facts.append(Fact("Reward", f"{paid} salvage, with this lead", (rate,)))
    elif place.kind in _EVENTS:
        facts = [Fact("Ahead", _EVENTS[place.kind][0], _EVENTS[place.kind][1:])]
    return Scouting(_KINDS[place.kind], place.name, tuple(facts), quote=quote)


def _there(run: Run, place: Place) -> Run:
    """For words that name the place where they are spoken."""
    return replace(run, routes=(*run.routes[:-1], (place.id,)))


def _unseen(what: str) -> Fact:
    return Fact("Ahead", "Out of sight", (f"You will know {what} when you are closer.",))


def _dock(run: Run, place: Place, in_sight: bool) -> list[Fact]:
    repairs = Fact("Repairs", "Cheaper here than in the field")
    if not in_sight:
        return [repairs, _unseen("what is for sale")]
    book, stock = run.book, stock_at(run, place)
    shelves = {
        "Refits": [book.refits[key].name for key in stock.refits],
        "Escorts": [run.campaign.designs[book.escorts[key].ship].name for key in stock.escorts],
    }
    notes = [f"{shelf}: {', '.join(names)}" for shelf, names in shelves.items() if names]
    modules = ", ".join(book.modules[key].name for key in stock.modules) or "No modules"
    return [Fact("For sale", modules, (*notes, "An officer is looking for a ship")), repairs]


def _fight(run: Run, place: Place, fight: Fight, in_sight: bool) -> Scouting:
    kind = _KINDS.get(fight.kind) or f"{place.threat.title()} battle"
    if not in_sight:
        facts = _unseen("the enemy, the terrain and the task"), *_stakes(run, fight)
        return Scouting(kind, place.name, facts, fight)
    scenario, title, quote, habit = scenario_of(run, fight), place.name, "", []
    if fight.rival and (remark := opening_remark(_there(run, place), fight)):
        rival = run.book.rivals[fight.rival]
        title, quote, habit = rival.name, remark.words, [Fact("Habit", rival.habit)]
        kind = "A rival returns" if remark.moment == "returning" else kind
    known = _on_the_ground(run, fight) if fight.kind == "landing" else _in_space(scenario, habit)
    return Scouting(kind, title, (*known, *_stakes(run, fight)), fight, scenario, quote)


def _on_the_ground(run: Run, fight: Fight) -> list[Fact]:
    landing = run.book.landings[fight.key]
    return [
        Fact("Enemy", landing.enemy, (f"{len(landing.crew)} of them, at {landing.range.title()}",)),
        Fact("Party", f"Up to {counted(landing.officers, 'officer')}", ("Their wounds count. You may decline.",)),
    ]


def _in_space(scenario: Scenario, habit: list[Fact]) -> list[Fact]:
    rules, enemies = scenario.rules, scenario.sides[1].squadrons
    sizes = {size: sum(each.count for each in enemies if each.design.size == size) for size in list(rules.hulls)[::-1]}
    (largest, many), *rest = ((size, count) for size, count in sizes.items() if count)
    ships = listed([counted(many, f"{largest} ship"), *(f"{count} {size}" for size, count in rest)])
    weapons = dict.fromkeys(spaced(each.design.main_weapon) for each in enemies if each.design.main_weapon)
    armed = [f"Weapon{'s' * (len(weapons) > 1)}: {', '.join(weapons)}"] if weapons else []
    fits = [f"{each.design.name}: {phrases.fit(each.design)}" for each in enemies]
    kinds = list(dict.fromkeys(zone.kind for zone in scenario.zones))
    told = ([_of_terrain(kind, each) for each in terrain.effects(rules, kind)] for kind in kinds)
    effects = [each for one_of_each in zip_longest(*told) for each in one_of_each if each]
    goals = briefing(scenario, 0)[:-1]
    return [
        Fact("Enemy", ships, (*armed, *dict.fromkeys(fits))),
        *habit,
        Fact("Terrain", listed(map(spaced, kinds)).capitalize() if kinds else "Open space", tuple(effects)),
        Fact("Objective", "; ".join(goals)),
    ]


def _of_terrain(kind: str, effect: str) -> str:
    """With the terrain named in it."""
    return effect.replace(" it:", f" {spaced(kind)}:") if " it:" in effect else f"{terrain.kind_name(kind)}. {effect}"


def _stakes(run: Run, fight: Fight) -> list[Fact]:
    if fight.kind == "pursuit":
        return [Fact("Danger", "No reward. Win, or the run ends")]
    if fight.kind == "boss":
        again = "Each jump of your lead is one more try at a battle that you flee or fail."
        warnings = "They pay nothing, so keep salvage for repairs.", again
        return [Fact("Danger", f"{counted(len(run.book.boss), 'battle')} to win the run", warnings)]
    if not fight.module:
        return [Fact("Reward", f"{fight.salvage} salvage")]
    module = run.book.modules[fight.module]
    notes = tuple(line.text for line in effect_lines(run.book, module))
    return [Fact("Reward", f"{fight.salvage} salvage and {module.name}", notes)]
