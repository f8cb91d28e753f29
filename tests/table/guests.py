"""People at a `Table`, with no server between."""

import json

from game.content.loading import load_scenario
from game.host.host import Host
from game.table import messages as m
from game.table.table import Table
from tests.tabletop import SHORT_DUEL


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def new_table(scenario=SHORT_DUEL, seed=1, **options):
    """The cadet plays free seats, as it thinks quickly."""
    scenario = load_scenario(scenario) if isinstance(scenario, str) else scenario
    return Table(Host(scenario.captained_by("cadet", "cadet"), seed), clock=Clock(), **options)


class Guest:
    def __init__(self, table, name=None, *seats):
        self.table, self.person = table, table.arrive(m.Hello(protocol=m.PROTOCOL))
        if name:
            self.send("sit", name=name, seats=list(seats))
        if "master" in seats:
            table.act(m.Approve(person=self.person.id))

    @property
    def state(self):
        return json.loads(self.table.state(self.person))

    def send(self, kind, **fields):
        self.table.receive(self.person, m.parse(json.dumps({"type": kind, "id": self.person.last_id + 1, **fields})))

    def play(self, kind, **fields):
        self.send(kind, moment=self.table.moment, **fields)

    def commit(self, *orders, squadron=None):
        """The orders, each an action or its fields, in a cycle. With none, all Attacks."""
        board = self.table.host.board
        squadron = self.state["to_plot"][0] if squadron is None else squadron
        target = board.nearest_enemy(squadron)
        orders = [{"action": each} if isinstance(each, str) else each for each in orders or ["attack"]]
        orders = (orders * 6)[: board.script_length(squadron, target)]
        self.play("commit", scripts=[{"squadron": squadron, "target": target, "focus": 1, "orders": orders}])

    def answer(self, answer=None):
        """The same to all that they are asked."""
        self.play("answer", answers={ask["id"]: answer for ask in self.state["asks"]})


def run_on(table):
    """Show everything at once, and play until someone is awaited or the battle is over."""
    while True:
        table.tick()
        table.show(table.reached)
        table.tick()
        if table.caught_up and not (table.may_advance and table.host.advance()):
            return table


def start(table):
    table.act(m.Start())
    return run_on(table)


def play_until(table, guests, done):
    """Everyone Attacks, and leaves their rolls to the game."""
    while not done():
        assert not table.host.over
        guest = next(each for each in guests if each.state["to_plot"] or each.state["asks"])
        if guest.state["to_plot"]:
            guest.commit()
        else:
            guest.answer()
        run_on(table)
