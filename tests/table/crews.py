"""Battles brought to the moments that a crew's console shows, with real dice to settle who wins."""

from dataclasses import replace

from game.content.loading import load_scenario
from game.host.host import Host
from game.table import messages as m
from game.table.table import Table
from tests.table.guests import Clock, Guest, run_on, start
from tests.tabletop import SHORT_DUEL

SPEECH = "Hold this line. Home is behind us. Um. Do it for Maya!"


class Bridges:
    """Jonas captains the first side, with Maya at its third post. Omar captains the second, and Sam is game master."""

    def __init__(self, scenario=SHORT_DUEL, seed=1, **rules):
        scenario = load_scenario(scenario)
        scenario = replace(scenario, rules=replace(scenario.rules, **rules)).captained_by("cadet", "cadet")
        self.table = table = Table(Host(scenario, seed), clock=Clock())
        self.jonas, self.maya = Guest(table, "Jonas", "0.0"), Guest(table, "Maya", "0.2")
        self.omar, self.sam = Guest(table, "Omar", "1.0"), Guest(table, "Sam", "master")
        start(table)

    def run_on(self):
        run_on(self.table)
        return self

    def change(self, what, value, unit=0, **fields):
        self.sam.play("change", change={"what": what, "unit": unit, "value": value, **fields})
        return self.run_on()

    def plot(self, ours, theirs=({"action": "attack", "member": 0},)):
        self.jonas.commit(*ours)
        self.omar.commit(*theirs)
        return self.run_on()

    def answer(self, guest, answer=None):
        """As the host, so that the guest's phone can still send its own messages."""
        answers = {ask["id"]: answer for ask in guest.state["asks"]}
        self.table.act(m.Answer(moment=self.table.moment, answers=answers))
        return self.run_on()

    def real_dice(self, dice):
        self.table.act(m.SetOptions(dice=dice))
        return self

    def until_the_saves(self, successes=3, unit_left=2, dice="pools"):
        """Omar's Attack leaves the first side with so much Disposition, and every member there is asked to Save."""
        self.real_dice(dice).change("disposition", successes + unit_left)
        self.plot([{"action": "attack", "member": 0}, {"action": "maneuver", "member": 2}])
        return self.answer(self.jonas, 0).answer(self.omar, successes)

    def explode(self, loser=None):
        """From the Saves. The loser rolls the game's dice, and everyone else types far more."""
        loser = loser or self.maya
        for guest in (self.jonas, self.maya):
            if guest is not loser:
                self.answer(guest, 9)
        return self.answer(loser)


def helm(**order):
    return {"action": "maneuver", "member": 2, "move": "closer", **order}


def speech(**order):
    return {"action": "speech", "member": 2, "words": SPEECH, **order}
