"""Changed campaigns: each must be refused, or else play. `python -m tests.soak.campaigns FOLDERS SEED` tries many."""

import json
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from game.campaign import stages as at
from game.campaign.bots import BOTS
from game.campaign.casting import cast_for
from game.campaign.choices import Answer
from game.campaign.content.sectors import DIFFICULTIES
from game.campaign.deeds import deeds_done
from game.campaign.fights import battle, boss_fight, landing
from game.campaign.loading import campaign_from_json, read_campaign
from game.campaign.meetings import offers, open_options
from game.campaign.play import choose, fought, open_choices
from game.campaign.remarks import opening_remark, remark_on
from game.campaign.scenarios import battle_seed, scenario_of
from game.campaign.scouting import scouted
from game.campaign.setting_out import given, renamed, set_out
from game.campaign.telling import debrief, ending, fates
from game.campaign.words import effect_lines, happening_lines, prospect_lines
from game.catalogue.json_schema import json_schema
from game.content.faults import ContentError
from game.host.match import Match
from game.host.snapshot import Snapshot
from game.records.saves import Save, save_source
from game.runs.as_data import run_data, run_from
from tests.campaign.ground import ended, proving

LONGEST_RUN, LONGEST_BATTLE = 5_000, 20
TEXTS = ["Rival", "Flagship", "Raiders", "Convoy", "Talon", "W" * 24, "W" * 60, "", "{", "{nobody}", "{ship.their}"]
TEXTS += [
    "{holder}",
    "{dead.they} {escort}",
    "{scarred} {oldest} {newest} {anyone}",
    "{weapon}",
    "%s \\1 \t Ö",
    "hold on",
]
WORDS = ["any", "rare", "close", "far", "beam", "missile", "moon", "nebula", "asteroids", "saved", "other"]
_OF_AN_ENDING = ending.closing, ending.figures, ending.epilogues, ending.turning_points, fates.fates_of
_TABLES = {"ship": "ships", "pursuit": "battles", "first_battles": "battles", "recruit": "people"}


@cache
def _parts():
    return json_schema()["$defs"]


def _resolved(shape, value, rng):
    """One of the shapes that the value may have."""
    while "$ref" in shape or "anyOf" in shape:
        if "$ref" in shape:
            shape = _parts()[shape["$ref"].rpartition("/")[2]]
            continue
        options = [each for each in shape["anyOf"] if each.get("type") != "null"]
        keyed = [each for each in options if "$ref" in each or "properties" in each]
        shape = rng.choice(keyed if keyed and isinstance(value, dict) else options)
    return shape


def _invented(shape, key, book, rng):
    """A value that its schema takes, and often an extreme one."""
    shape = _resolved(shape, None, rng)
    if "enum" in shape:
        return rng.choice(shape["enum"])
    if "maximum" in shape:
        least, most = shape["minimum"], shape["maximum"]
        near = (min(max(least, each), most) for each in (0, 1, 2, 3, rng.randint(-3000, 3000), rng.randint(-99, 99)))
        return rng.choice([least, most, *near])
    if "items" in shape:
        count = rng.randint(shape.get("minItems", 0), min(shape.get("maxItems", 3), 6))
        return [_invented(shape["items"], key, book, rng) for _ in range(count)]
    if "properties" in shape:
        known = shape["properties"]
        keys = [each for each in known if each in shape.get("required", ()) or rng.random() < 1.5 / len(known)]
        return {each: _invented(known[each], each, book, rng) for each in keys}
    if shape.get("type") == "object":
        return {}
    if isinstance(shape.get("type"), list):
        return rng.choice(TEXTS)
    key = key.removeprefix("lose_")
    table = book.get(_TABLES.get(key, key)) or book.get(f"{key}s")
    return rng.choice([*table, "any"] if isinstance(table, dict) else WORDS)


def _slots(value, shape, key, rng):
    """Each place where there is or could be a value: its holder, its key there, its shape, and its name."""
    shape = _resolved(shape, value, rng)
    if isinstance(value, dict):
        extra = shape.get("additionalProperties")
        names = [*value, *shape.get("propertyNames", {}).get("enum", ())]
        inner = {**(dict.fromkeys(names, extra) if extra else {}), **shape.get("properties", {})}
        places = [(name, each, name) for name, each in inner.items()]
    else:
        places = (
            [(n, shape["items"], key) for n in range(len(value))]
            if isinstance(value, list) and "items" in shape
            else []
        )
    for place, inner, name in places:
        yield value, place, inner, name
        if isinstance(value, list) or place in value:
            yield from _slots(value[place], inner, name, rng)


def mutated(source, rng):
    """The changes fall within one section, so that they meet one another."""
    book = json.loads(json.dumps(source))
    section = rng.choice([*book, *["battles"] * 8, *["events"] * 5, *["ships", "sectors", "rivals", "landings"] * 2])
    for _ in range(rng.choice([1, 1, 2, 3, 5])):
        shape = {"properties": {section: _parts()["Sections"]["properties"][section]}}
        slots = list(_slots(book, shape, "", rng))
        holder, place, shape, name = rng.choice(slots)
        if rng.random() < 0.15 and (isinstance(holder, list) or place in holder):
            del holder[place]
        elif isinstance(holder, list) and rng.random() < 0.3:
            holder.append(rng.choice([holder[place], _invented(shape, name, book, rng)]))
        else:
            holder[place] = _invented(shape, name, book, rng)
    return book


def _opened(run):
    """The battle's scenario, which a save must be able to hold."""
    scenario = scenario_of(run, run.stage.fight)
    save_source(Save(Snapshot(scenario, 0)), Path("run.json"))
    return scenario


def _ended_by_lot(run, rng):
    squadrons = [each for side in scenario_of(run, run.stage.fight).sides for each in side.squadrons]
    ends = {n: rng.choice([None, "destroyed", "broken", "withdrawn"]) for n in range(1, len(squadrons))}
    won = rng.random() < 0.85
    return ended(run, 0 if won else 1, ends | {0: None if won else rng.choice([None, "withdrawn"])})


def _fought(run, rng):
    scenario = _opened(run)
    captain = rng.choice(list(BOTS.values())).captain(scenario.sides[0])
    turns = list(islice(Match(scenario, battle_seed(run), stand_ins=(captain, None)).play("totals"), LONGEST_BATTLE))
    opening_remark(run, run.stage.fight)
    for turn in turns:
        remark_on(run, run.stage.fight, turn, [])
    _look_at(fought(run, turns).run if turns[-1].after.board.outcome else _ended_by_lot(run, rng))


def _look_at(run):
    """All that a screen would ask."""
    deeds_done(run)
    for place in run.places if isinstance(run.stage, at.OnMap) else ():
        scouted(run, place)
    if isinstance(stage := run.stage, at.Debrief):
        log = run.battles[-1]
        for tell in (debrief.verdict, debrief.consequence, debrief.reports):
            tell(run, stage)
        for tell in (debrief.occasion, debrief.parting, debrief.turning_point):
            tell(run, log)
    for tell in _OF_AN_ENDING if isinstance(stage, at.Ended) else ():
        tell(run)
    for offer in offers(run, run.stage) if isinstance(run.stage, at.InEvent) else ():
        for prospect in offer.prospects.values():
            prospect_lines(prospect)


def _whole_run(run, rng):
    for _ in range(LONGEST_RUN):
        _look_at(run)
        if isinstance(run.stage, at.Ended):
            happening_lines(run, run.log)
            assert run_from(json.loads(json.dumps(run_data(run))), run.campaign) == run
            return
        if isinstance(run.stage, at.InBattle):
            run = _ended_by_lot(run, rng)
            continue
        choices = open_choices(run)
        assert choices, f"no choice is open at {run.stage}"
        run = choose(run, BOTS["steady"].choice(run, choices) if rng.random() < 0.3 else rng.choice(choices)).run
    raise AssertionError("the run does not end")


def _every_event(run):
    """With no more than it needs, so that as few of its choices are open as can be."""
    for key, event in run.book.events.items():
        needs = event.needs
        kind = needs.flagship or run.flagship.kind
        state = replace(run, salvage=needs.salvage, flags=frozenset({needs.flag} - {""}))
        state = replace(
            state, flagship=replace(run.flagship, kind=kind, hull=1 if needs.hull_below else run.flagship.hull)
        )
        first = state.roster[0]
        first = replace(first, scars=tuple(filter(None, [needs.scar])), traits=tuple(filter(None, [needs.trait])))
        state = replace(state, roster=(first, *state.roster[1:]), modules=tuple(filter(None, [needs.module])))
        if (cast := cast_for(state, key)) is not None:
            state = replace(state, stage=at.InEvent(key, tuple(cast.items())))
            _look_at(state)
            assert open_options(state, state.stage), f"no choice is open in {key}"
            for number in open_options(state, state.stage):
                choose(state, Answer(number))


def _every_fight(run):
    book, place = run.book, run.places[1]
    fights = [landing(run, place, key) for key in book.landings]
    fights += [at.Fight("rival", each.battle, run.region.budget, rival=key) for key, each in book.rivals.items()]
    of_rivals = {each.battle for each in book.rivals.values()}
    fights += [battle(run, place, key, "heavy") for key in book.battles if key not in of_rivals]
    met = [key for sector in book.sectors.values() for key in sector.rivals]
    return fights + [replace(boss_fight(run), wingman=key, refitted_against="missile") for key in met[:1]]


def toured(campaign, rng, battles):
    """A whole run, every event and every scenario. Some battles are fought, and the rest end by lot."""
    book = campaign.book
    assert campaign_from_json(campaign.name, json.dumps(campaign.source).encode()).book == book
    run = set_out(campaign, rng.choice(list(book.flagships)), rng.choice(DIFFICULTIES), rng.randrange(999), book.deeds)
    run = renamed(run, rng.choice(["Rival", "Raiders", "Talon", "W" * 24, "{ship} 100%"]), {})
    _every_event(run)
    _whole_run(run, rng)
    for thing in (*book.modules.values(), *book.refits.values(), *book.traits.values(), *book.scars.values()):
        effect_lines(book, thing)
    for key in (*book.modules, *book.traits):
        run = given(run, key) if rng.random() < 0.7 else run
    run = replace(run, refits=tuple(book.refits), modules=run.modules[:6])
    fights = _every_fight(run)
    rng.shuffle(fights)
    for number, fight in enumerate(fights):
        state = replace(run, stage=at.InBattle(fight))
        _fought(state, rng) if number < battles else _opened(state)


def drifted(folder, rng, rounds, results):
    """Each round's changes are kept if the campaign is still sound, so that it ends far from where it began."""
    campaign = proving()
    for _ in range(rounds):
        (folder / "campaign.yaml").write_text(json.dumps(mutated(campaign.source, rng)))
        try:
            campaign = read_campaign(folder)
            results["accepted"] += 1
        except ContentError:
            results["refused"] += 1
    return campaign


def fuzz_campaigns(folder, seeds, rounds=30, battles=7):
    """Returns how many changes were accepted and how many refused. Anything else is raised, with its seed."""
    results = Counter()
    for seed in seeds:
        rng = Random(seed)
        try:
            toured(drifted(folder, rng, rounds, results), rng, battles)
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise
    return results


if __name__ == "__main__":
    count, first = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        print(fuzz_campaigns(Path(scratch), range(first, first + count)))
