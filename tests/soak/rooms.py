"""Anything may befall a table, with no server between: `python -m tests.soak.rooms BATTLES [SEED [STEPS]]`."""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random

from game.catalogue.overriding import load_overridden
from game.host.history import History
from game.host.host import Host
from game.host.intents import Change
from game.records.saves import Save, parse_save, save_source
from game.rules.actions import ACTIONS
from game.rules.crew import DEAD
from game.rules.events import Edit
from game.rules.terms import MOVES
from game.table import messages as m
from game.table.headless import Presenter
from game.table.keeping import KeptRoom
from game.table.refusal import RefusalError
from game.table.room import REAL_DICE
from game.table.table import Table
from tests.soak.tables import BATTLES
from tests.table.bots import SPEECHES, Bot
from tests.table.guests import Guest, new_table, run_on

MORE_BATTLES = [("knife-fight", "gunnery"), ("two-bridges", "crew"), ("the-relief", "tabletop")]
MOST_PEOPLE = 5


class Evening:
    def __init__(self, seed):
        battles, self.luck, self.tally = BATTLES + MORE_BATTLES, Random(seed), Counter()
        self.table = new_table(load_overridden(*battles[seed % len(battles)], None, ""), seed)
        self.bot = Bot("", "", [], self.luck, meddling=1_000)
        Guest(self.table, "Sam", "master")
        for _ in range(3):
            self.join()
        self.table.act(m.Start())

    def anyone(self):
        return self.luck.choice(list(self.table.room.people.values()))

    def seats(self):
        side, holders = self.luck.randrange(2), self.table.room.holders
        free = [each.id for each in self.table.sitting.places.values() if each.side == side and each.id not in holders]
        return [each for each in free if self.luck.random() < 0.6] + ["master"] * ("master" not in holders)

    def join(self):
        if len(self.table.room.guests) < MOST_PEOPLE:
            Guest(self.table, f"Guest {self.table.room.last_person}", *self.seats())

    def move(self):
        self.table.act(m.Sit(seats=self.seats()), self.anyone())

    def free(self):
        self.table.act(m.Free(seat=self.luck.choice([*self.table.room.holders, "master"])))

    def remove(self):
        self.table.act(m.Remove(person=self.anyone().id))

    def drop(self):
        self.table.depart(self.anyone())

    def come_back(self):
        self.table.arrive(m.Hello(protocol=m.PROTOCOL, token=self.anyone().token))

    def set_options(self):
        choice = self.luck.choice
        self.table.act(m.SetOptions(dice=choice(list(REAL_DICE)), timer=choice((0, 30)), paused=choice((True, False))))

    def wait(self):
        self.table.clock.now += 60

    def kill(self):
        """What was asked of each person is asked again."""
        old, path = run_on(self.table), Path("save.json")
        host = Host.resumed(parse_save(save_source(Save(old.host.snapshot()), path), path).battle)
        host.undos = old.host.undos
        self.table = Table(host, KeptRoom.of(old.room).restored(), clock=old.clock)
        self.table.drafts.restore(json.loads(json.dumps(old.drafts.as_data())))
        assert (host.board.squadrons, host.questions) == (old.host.board.squadrons, old.host.questions)

    def play(self):
        people, waits = self.table.room.people, self.table.overview.waits
        person = people[self.luck.choice(waits).person] if waits and self.luck.random() < 0.7 else self.anyone()
        if act := self.bot.choose(json.loads(self.table.state(person))):
            self.table.act(m.parse(json.dumps(act)), person)

    def redraft(self):
        """Any field of any order, whether or not the page would offer it."""
        luck, table = self.luck, self.table
        for person in list(table.room.people.values()):
            if plot := json.loads(table.state(person))["plot"]:
                fields = {
                    "action": luck.choice(ACTIONS),
                    "member": luck.choice(("any", *range(len(plot["crew"]) + 1))),
                    "leadership": luck.randrange(6),
                    "bank": luck.randrange(6),
                    "move": luck.choice(MOVES),
                    "point": (luck.randint(-2_000, 2_000), luck.randint(-2_000, 2_000)),
                    "words": luck.choice(("", *SPEECHES)),
                }
                order = dict(luck.sample(list(fields.items()), luck.randint(1, 2)))
                edit = luck.choice(
                    [{"order": m.PlotOrder(place=luck.randrange(len(plot["cards"]) or 1), slack=9_000, **order)}] * 6
                    + [{"repeat": True}, {"focus": luck.randrange(5)}, {"copy_to": table.look(person).to_plot}]
                )
                table.act(m.Plot(moment=table.moment, squadron=plot["squadron"], **edit), person)

    def knock_out(self):
        luck, board = self.luck, self.table.host.board
        for unit in luck.choice(board.squadrons).units:
            edit = Edit("out", unit.id, luck.choice((DEAD, 1, 2, 9)), luck.randrange(len(unit.out) or 1))
            self.table.submit(Change(edit))

    def check(self):
        """It waits only for people, and each of them is shown something to do."""
        table = run_on(self.table)
        assert table.overview.waits or table.host.over or table.room.options.paused
        for wait in table.overview.waits:
            state = json.loads(table.state(table.room.people[wait.person]))
            assert state["plot"] or state["asks"], wait

    def go_on(self, steps):
        mishaps = [self.join, self.move, self.free, self.remove, self.drop, self.come_back, self.set_options, self.wait]
        for _ in range(steps):
            step = self.luck.choice([*mishaps, self.kill, self.knock_out, *[self.redraft] * 10, *[self.play] * 20])
            try:
                step()
                self.tally[step.__name__] += 1
            except RefusalError as refusal:
                self.tally[refusal.why] += 1
            if self.luck.random() < 0.6:
                self.check()
            else:
                Presenter(self.table).step()
                self.table.state(self.anyone())
        history = self.table.host.history
        assert History(history.scenario, history.seed, history.inputs).catch_up().board.squadrons == (
            history.board.squadrons
        )
        return self.tally + Counter(turns=history.length)


if __name__ == "__main__":
    given = [int(each) for each in sys.argv[1:]]
    battles, first, steps = given + [16, 0, 200][len(given) :]
    total = Counter()
    for seed in range(first, first + battles):
        print(seed, end=" ", flush=True)
        total += Evening(seed).go_on(steps)
    print(dict(total.most_common()))
