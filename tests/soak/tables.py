"""Bots play hosted battles over loopback, and drop at random: `python -m tests.soak.tables BATTLES [SEED [TURNS]]`."""

import asyncio
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import Event

import aiohttp

from game.catalogue.overriding import load_overridden
from game.host.host import Host
from game.records.record import read_record, record_source
from game.table.headless import Presenter
from game.table.server.running import Server
from game.table.table import Table
from tests.table.bots import Bot
from tests.table.lines import LOOPBACK, QUICK
from tests.tabletop import SHORT_DUEL

BATTLES = [
    (SHORT_DUEL, None),
    ("picket-line", "standard"),
    ("away-team", "tabletop"),
    ("knife-fight", "crew"),
    ("behind-the-moon", "tactical"),
    ("picket-line", "gunnery"),
    (SHORT_DUEL, "single-roll"),
    ("away-team", None),
    ("crossfire", "tabletop"),
    (SHORT_DUEL, None),
    ("convoy", None),
    ("grain-run", None),
    ("the-relief", None),
]
MOST_FOR_EVERY_ROLL = 12
"""Units. Each Attack is asked for in its turn, so every roll of a fleet's is thousands of messages."""
HUNG = 60
"""Seconds in which a battle must change."""


def bots_for(table, url, luck, most_people):
    """Some seats stay free, some people hold several, and one may only watch."""
    hands = [[] for _ in range(luck.randint(2, most_people))]
    for place in table.sitting.places.values():
        if luck.random() < (0.85 if place.plots else 0.6):
            luck.choice(hands[place.side :: 2]).append(place.id)
    if luck.random() < 0.7:
        hands.append(["master", *(hands.pop() if luck.random() < 0.3 else [])])
    bots = [Bot(url, f"Bot {n}", hand, Random(luck.random()), drops=0.1, meddling=5) for n, hand in enumerate(hands)]
    return [*bots, Bot(url, "", [], luck, table.host_token, guests=len(bots))]


async def play_out(table, server, bots):
    stop = Event()

    async def present():
        await asyncio.to_thread(Presenter(table, speed=10_000).present, stop)
        await asyncio.to_thread(server.stop)

    async def watch():
        while True:
            before = table.host.changes
            await asyncio.sleep(HUNG)
            assert table.host.changes != before, f"It has hung at {table.shown}: {table.overview}"

    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as group:
        watching = group.create_task(watch())
        try:
            await asyncio.wait([group.create_task(each) for each in (present(), *(bot.play(session) for bot in bots))])
        finally:
            stop.set()
            watching.cancel()


def soak(folder, seeds, turns, most_people=6, real_dice=("pools", "every")):
    """A tally of what the bots did. A seed fixes the battle and the seats, though not who is quickest."""
    tally = Counter()
    for seed in seeds:
        luck, (name, rules) = Random(seed), BATTLES[seed % len(BATTLES)]
        scenario = load_overridden(name, rules, None, "", ("cadet", "cadet"))
        arrivals = [each.arrives for side in scenario.sides for each in side.squadrons if type(each.arrives) is int]
        scenario = replace(scenario, turn_limit=max([min(turns, scenario.turn_limit or turns), *arrivals]))
        table = Table(Host(scenario, seed), away_wait=0.02)
        dice = luck.choice(("own", "own", "own", *real_dice))
        if dice == "every" and scenario.units > MOST_FOR_EVERY_ROLL:
            dice = "pools"
        table.room.options = table.room.options._replace(dice=dice)
        server = Server(table, LOOPBACK, 0, bounds=QUICK._replace(beat=0.01))
        bots = bots_for(table, server.url_at(LOOPBACK), luck, most_people)
        try:
            asyncio.run(play_out(table, server, bots))
            for error in server.faults.seen.values():
                raise error
            path = folder / "record.json"
            assert table.host.over
            path.write_bytes(record_source(table.host.history, path))
            history, difference = read_record(path).verify()
            assert (difference, history.board.squadrons) == (None, table.host.board.squadrons)
            tally["verified"] += 1
        except BaseException as error:
            error.add_note(f"In battle {seed}, {name}.")
            raise
        finally:
            server.stop()
        tally += sum((bot.tally for bot in bots), Counter(turns=table.host.turns))
    return tally


if __name__ == "__main__":
    given = [int(each) for each in sys.argv[1:]]
    battles, first, turns = given + [10, 0, 12][len(given) :]
    with tempfile.TemporaryDirectory() as scratch:
        total = Counter()
        for seed in range(first, first + battles):
            total += (tally := soak(Path(scratch), [seed], turns))
            print(seed, *BATTLES[seed % len(BATTLES)], f"{tally['turns']} turns, {tally['drops']} drops", flush=True)
        print(dict(total.most_common()))
