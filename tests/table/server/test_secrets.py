"""What goes down a player's and a watcher's sockets tells nothing of the other side's plans, or of the seed."""

import json
from dataclasses import replace

import pytest

from game.catalogue.overriding import load_overridden
from game.table.headless import Presenter
from game.table.room import Room
from tests.table.guests import new_table
from tests.tabletop import SHORT_DUEL

SEED = 7_301_946_285_017_364_529
TURNS = 4
ATTACK, MANEUVER = {"action": "attack"}, {"action": "maneuver", "move": "closer"}


class Sitting:
    """Each step waits until everyone has been sent its state, so that none is skipped."""

    def __init__(self, serve, network, battle, seed, changed_from):
        """The other side's orders for turn `changed_from` and after are not the usual ones, nor are its drafts."""
        scenario = replace(load_overridden(*battle, None, ""), turn_limit=TURNS)
        sides = tuple(replace(side, squadrons=side.squadrons[:2]) for side in scenario.sides)
        scenario = replace(scenario, sides=sides)
        self.table, self.changed_from = new_table(scenario, seed, room=Room("KTRW")), changed_from
        self.server, self.lines, places = serve(self.table), [], self.table.sitting.places.values()
        seats = [
            [each.id for each in places if (each.side, each.plots) == kind]
            for kind in ((1, True), (0, True), (0, False))
        ]
        for name, held in zip(("Enemy", "Captain", "Crew", "Watcher"), (*seats, []), strict=True):
            self.lines.append(line := network.join(self.server.url))
            self.do(line, "sit", name=name, seats=held)

    def settle(self):
        self.table.tick()
        for line in self.lines:
            due = self.table.state(self.table.room.people[line.state["you"]["id"]])
            while line.state_text != due:
                line.next("state")

    def do(self, line, kind, **fields):
        line.do(kind, **fields)
        self.settle()

    def plot(self, line):
        plot, moment = line.state["plot"], line.state["moment"]
        first, enemy = self.table.host.turns + 1, line is self.lines[0]
        draft = {"moment": moment, "squadron": plot["squadron"]}
        if enemy and self.changed_from <= TURNS and plot["cards"]:
            for action in ("speech", "evade"):
                self.do(line, "plot", **draft, order={"place": 0, "action": action, "leadership": 1})
        orders = [  # each names its member, or who takes one order would depend on the others
            {"member": card["member"]} | (MANEUVER if enemy and turn >= self.changed_from else ATTACK)
            for turn, card in enumerate(plot["cards"], first)
        ]
        script = {"squadron": plot["squadron"], "target": plot["target"], "focus": 1, "orders": orders}
        self.do(line, "commit", moment=moment, scripts=[script])

    def heard_until(self, turn):
        """By all but the enemy, up to and with the state that reveals that turn's orders."""
        presenter = Presenter(self.table)
        self.do(self.lines[0], "start")
        while not presenter.finished and self.table.shown.turn < turn:
            if line := next((each for each in self.lines if each.state["plot"]), None):
                self.plot(line)
            elif line := next((each for each in self.lines if each.state["asks"]), None):
                answers = {ask["id"]: None for ask in line.state["asks"]}
                self.do(line, "answer", moment=line.state["moment"], answers=answers)
            else:
                self.table.clock.now += 60
                presenter.step()
                self.settle()
        self.server.stop()
        return [line.heard[1:] for line in self.lines[1:]]


@pytest.mark.parametrize("battle", [(SHORT_DUEL, None), ("picket-line", "tactical")], ids=["duel", "fleet"])
def test_all_that_is_sent_is_the_same_up_to_each_reveal_and_holds_no_seed(serve, network, battle):
    def heard(seed, turn):
        sitting = Sitting(serve, network, battle, seed, turn)
        return sitting.heard_until(turn), sitting

    usual, sitting = heard(SEED, TURNS + 1)
    played = sitting.table.host.turns
    assert (played > 2, sitting.table.host.over) == (True, True)
    assert not any(str(SEED)[:12] in text or "seed" in text for line in sitting.lines for text in line.heard)
    for turn in range(1, played + 1):
        other, _ = heard(SEED + (turn == 1), turn)  # before the first dice, the seed makes no difference either
        for ours, theirs in zip(usual, other, strict=True):
            *hidden, reveal = theirs
            assert hidden == ours[: len(hidden)]
            assert (json.loads(reveal)["battle"]["turn"], reveal != ours[len(hidden)]) == (turn, True)
