"""Measures what must hold of the stock campaign: `python -m tests.balance.campaign [FIGURE...] [--runs N]`.

Each figure takes a log of runs and the seeds to play, and yields lines to print. Intervals are 95%. The campaign is
tuned on seeds below 10,000 and measured on others.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import mean, stdev

from game.campaign.content.sectors import DIFFICULTIES
from game.lab.batch import Z_95
from tests.balance.figures import counted
from tests.balance.habits import ANSWERS, TRAPS, Drill, wins_with
from tests.balance.voyages import Log, campaign

OUTLIERS = 6
"""So many of the things that add most in the screening are measured again."""


def rate(truths):
    truths = list(truths)
    return counted(sum(truths), len(truths))


def average(values, form=".2f"):
    values = list(values)
    middle, half = mean(values), Z_95 * stdev(values) / len(values) ** 0.5
    return f"{middle:{form}} ({middle - half:{form}} to {middle + half:{form}})"


def times(count, seeds):
    return range(seeds.start, seeds.start + round(count * len(seeds)))


def usual(log, seeds):
    """The flagships take the seeds in turn, so this is as many runs as there are `seeds` for each."""
    return log.of(times(len(campaign().book.flagships), seeds))


def wins(log, seeds):
    for difficulty in DIFFICULTIES:
        runs = usual(log, seeds) if difficulty == "veteran" else log.of(seeds, difficulty=difficulty)
        yield f"steady wins at {difficulty}: {rate(each.won for each in runs)}"
    yield f"careless wins: {rate(each.won for each in log.of(times(10, seeds), bot='careless'))}"


def flagships(log, seeds):
    for key in campaign().book.flagships:
        yield f"{key} wins: {rate(each.won for each in usual(log, seeds) if each.run.flagship.kind == key)}"


def losses(log, seeds):
    lasts = [None if each.won else each.run.battles[-1] for each in usual(log, seeds)]
    places = [last and ("boss" if last.fight.kind == "boss" else f"sector {last.sector + 1}") for last in lasts]
    for place in sorted(set(places) - {None}):
        yield f"lost at {place}: {rate(each == place for each in places)}"
    caught = (any(battle.fight.kind == "pursuit" for battle in each.run.battles) for each in usual(log, seeds))
    yield f"runs that meet the pursuit: {rate(caught)}"
    yield f"the first battle is won: {rate(each.run.battles[0].result == 'won' for each in usual(log, seeds))}"


def won_runs(log, seeds):
    won = [each for each in usual(log, seeds) if each.won]
    lengths = [len(each.run.battles) for each in won]
    yield f"battles in a won run: {average(lengths)}; {dict(sorted(Counter(lengths).items()))}"
    yield f"won runs of 8 to 12 battles: {rate(8 <= each <= 12 for each in lengths)}"
    yield f"turns a battle: {average(mean(battle.turns for battle in each.run.battles) for each in won)}"
    for kind in ("scarred", "died", "promoted"):
        yield f"officers {kind} in a won run: {average(each.count(kind) for each in won)}"
    yield f"events in a won run: {average(len(each.run.seen) for each in won)}"
    docks = [dock for each in usual(log, seeds) for dock in each.docks]
    yield f"docks where all could be bought: {rate(held >= asked for held, asked in docks)}"
    yield f"share of a dock's wares that could be: {average((held / asked for held, asked in docks), '.0%')}"


def routes(log, seeds):
    for way in ("safe", "rich"):
        runs = log.of(seeds, way)
        yield f"keeping to the {way} route wins: {rate(each.won for each in runs)}"
        early = (not each.won and each.run.battles[-1].fight.kind != "boss" for each in runs)
        yield f"  lost before the boss: {rate(early)}"
        there = [each for each in runs if each.run.battles[-1].fight.kind == "boss"]
        pay = (sum(one.amount for one in each.run.log if one.kind == "salvage" and one.amount > 0) for each in there)
        prizes = (sum(bool(one.fight.module) for one in each.run.battles if one.result == "won") for each in there)
        yield f"  salvage gained on reaching it: {average(pay, '.0f')}; modules won: {average(prizes, '.1f')}"


def templates(log, seeds):
    """Over the usual runs, and those on each route."""
    battles = defaultdict(list)
    for each in usual(log, seeds) + log.of(seeds, "safe") + log.of(seeds, "rich"):
        for battle in each.run.battles:
            battles[battle.fight.key].append(battle)
    for key in (*campaign().book.battles, *campaign().book.landings):
        if fought := battles[key]:
            turns = mean(each.turns for each in fought)
            yield f"{key} is won: {rate(each.result == 'won' for each in fought)}, in {turns:.1f} turns"


def habits(log, seeds):
    """Each drill fights the same battles, with the fleets that the steady bot brought to them."""
    meetings = [replace(run, campaign=campaign()) for each in usual(log, seeds) for run in each.rivals]
    for key, answer in ANSWERS.items():
        runs = [each for each in meetings if each.stage.fight.rival == key][: len(seeds)]
        drills = {"always-Attack": Drill(), "the answer": answer} | TRAPS.get(key, {})
        scores = (f"{name} {rate(wins_with(drill, each) for each in runs)}" for name, drill in drills.items())
        yield f"{key} is beaten by: {'; '.join(scores)}"


def _gains(log, seeds, key):
    return [given.won - plain.won for given, plain in zip(log.of(seeds, gifts=(key,)), log.of(seeds), strict=True)]


def _in_play(log, seeds, key, thing):
    """It added dice to a roll or, if it never does, the run went otherwise than with a dummy in its place."""
    runs = log.of(seeds, gifts=(key,))
    if any(rolled := [thing.name in each.helped for each in runs]):
        return f"adds dice in {sum(rolled)}"
    dummies = log.of(seeds, dummy=key, gifts=(key,))
    changed = ((a.run.log, a.run.battles) != (b.run.log, b.run.battles) for a, b in zip(runs, dummies, strict=True))
    return f"changes {sum(changed)}"


def things(log, seeds):
    """A screening on a quarter of the seeds, and then the outliers on as many fresh ones as there are `seeds`."""
    few, book = times(0.25, seeds), campaign().book
    screened = {}
    for key, thing in (book.modules | book.traits).items():
        gains = _gains(log, few, key)
        screened[key] = sum(gains)
        yield f"{key} adds {average(gains, '+.0%')}, and {_in_play(log, few, key, thing)} of {len(few)} runs"
    for key, _ in Counter(screened).most_common(OUTLIERS):
        gains = _gains(log, range(few.stop, few.stop + len(seeds)), key)
        yield f"{key}, measured again, adds {average(gains, '+.1%')} in {len(gains)} runs"


def dead_ends(log, _):
    """Any such run would have stopped the measuring."""
    for bot, runs in Counter(plan.bot for plan, *_ in log.played).items():
        yield f"{bot}: no crash or dead end in {runs} runs"


FIGURES = {
    each.__name__.replace("_", "-"): each
    for each in (wins, flagships, losses, won_runs, routes, templates, habits, things, dead_ends)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.balance.campaign")
    parser.add_argument("figures", nargs="*", metavar="FIGURE", help=f"any of {', '.join(FIGURES)}; or else all")
    parser.add_argument("--runs", type=int, default=200, help="for each figure")
    parser.add_argument("--first", type=int, default=100_000, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes; one a core, if it is not given")
    asked = parser.parse_args()
    if unknown := set(asked.figures) - set(FIGURES):
        parser.error(f"there is no figure called {unknown.pop()}")
    runs_so_far = Log(asked.jobs)
    for name in asked.figures or FIGURES:
        for line in FIGURES[name](runs_so_far, range(asked.first, asked.first + asked.runs)):
            print(line, flush=True)
