"""A table to play single turns on, with dice that the test chooses."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.content.rulesets import stock_ruleset
from game.host.host import Host
from game.host.match import unattended
from game.rules.crew import Member
from game.rules.design import Design
from game.rules.dice import Dice
from game.rules.events import DiceRolled
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from game.rules.referee import Referee
from game.rules.scenario import Scenario, Side, SquadronSetup, Start
from game.rules.turn import resolve

STANDARD, CREW, GUNNERY, SINGLE_ROLL = map(stock_ruleset, ("standard", "crew", "gunnery", "single-roll"))
TACTICS, TABLETOP = stock_ruleset("tactical"), stock_ruleset("tabletop")
SHORT_DUEL = str(Path(__file__).with_name("short-duel.yaml"))
CAPTAIN, TACTICAL, HELM, ENGINEERING = range(4)
WORDS = "Hold this line / home is behind us / one more pass"


class Loaded(Dice):
    """Gives the chosen draws, then the lowest: faces of 1, shots of 0, and the first of any lot."""

    def __init__(self, *draws):
        super().__init__(0)
        self.draws, self.used = list(draws), 0
        self.random = self._next

    def _next(self):
        self.used += 1
        return self.draws[self.used - 1] if self.used <= len(self.draws) else 0.0


def faces(*values):
    return [(value - 0.5) / 10 for value in values]


def pool(size, successes):
    """Draws that give a pool exactly this many successes."""
    if size <= 0:
        return faces(*[10] * successes, 1)
    tens = max(0, successes - size)
    eights = successes - tens
    return faces(*[10] * tens, *[8] * eights, *[1] * (size - eights))


def shot(attack, of, defence=0, against=16):
    return [(attack + 0.5) / (of + 1), (defence + 0.5) / (against + 1)]


def lot(index, of):
    return [(index + 0.5) / of]


def ship(size="medium", name="Ship", crew=(), leadership=None, defence_rating=None, **ratings):
    weapons = {kind: ratings.pop(kind) for kind in ("beam", "mass_driver", "missile") if kind in ratings}
    return Design(name, size, weapons, ratings, leadership, defence_rating, tuple(crew))


def member(name="Someone", attack=4, maneuver=4, evade=4, save=4, npc=False):
    return Member(name, "", attack, maneuver, evade, save, npc)


CRUISER = ship(beam=120, shields=80)
"""Hull 480 in sections of 32, Disposition 8, five shots of 0-24, and a defence of 0-16 against them."""


def squadron(design=CRUISER, count=1, at=None, **start):
    return SquadronSetup(design, count, at=at, start=Start(**start))


def scenario(first=None, second=None, rules=STANDARD, band="medium", captains=("script", "script"), **changes):
    def side(name, captain, squadrons):
        squadrons = squadrons or squadron()
        return Side(name, captain, tuple(squadrons) if isinstance(squadrons, list) else (squadrons,))

    sides = side("Blue", captains[0], first), side("Red", captains[1], second)
    return Scenario("Test", replace(rules, **changes) if changes else rules, sides, band)


def fought(scenario, seed):
    """The history of a whole battle, in which the default captain stands in for any person."""
    history = Host(unattended(scenario), seed).play_on().history
    history.scenario = scenario
    return history


class Play(NamedTuple):
    """A squadron's next order, and the successes that each of its units will roll."""

    order: Order
    successes: object = 0
    target: object = None
    focus: int = 1
    later: tuple = ()


def _player(action, **defaults):
    def play(successes=0, target=None, focus=1, later=(), **order):
        return Play(Order(action, **defaults | order), successes, target, focus, tuple(each.order for each in later))

    return play


attack, maneuver, evade = map(_player, ("attack", "maneuver", "evade"))
speech = _player("speech", words=WORDS)


def ruling(*fatal):
    """A game master who is asked about every wound, and has ruled on the first few."""
    return Referee({("wound", number): each for number, each in enumerate(fatal)}, lambda asked: asked.kind == "wound")


class Tabletop:
    def __init__(self, *arguments, **options):
        self.scenario = scenario(*arguments, **options)
        self.battle, self.turn = open_battle(self.scenario), None

    @property
    def board(self):
        return self.battle.board

    def unit(self, number):
        return next(unit for each in self.board.squadrons for unit in each.units + each.lost if unit.id == number)

    @property
    def first(self):
        return self.unit(0)

    @property
    def second(self):
        return self.unit(1)

    def events(self, kind):
        return [event for event in self.turn.events if isinstance(event, kind)]

    def pool_of(self, unit):
        return next(event.pool for event in self.events(DiceRolled) if event.unit == unit)

    def play(self, *plays, then=(), rulings=None):
        """One play a squadron. One that must plot fills its script with `later`, then with the same action.

        `then` are the draws that follow the pools: shots, Saves and lots.
        """
        board, scripts = self.board, {}
        for number in board.waiting(0) + board.waiting(1):
            play = plays[number]
            target = board.nearest_enemy(number) if play.target is None else play.target
            filler = Order(play.order.action, move=play.order.move, words=play.order.words, to=play.order.to)
            orders = (play.order, *play.later, *[filler] * 6)[: board.script_length(number, target)]
            scripts[number] = Script(target, orders, play.focus)
        draws = []
        for event in resolve(self.battle, scripts, Loaded()).events:
            if isinstance(event, DiceRolled):
                number = next(n for n, stats in enumerate(board.stats) if event.unit in stats.units)
                assert event.action == plays[number].order.action
                wanted = plays[number].successes
                if isinstance(wanted, list):
                    wanted = wanted[event.unit - board.stats[number].units.start]
                draws += pool(min(sum(event.pool), board.rules.largest_pool), wanted)
        self.dice = Loaded(*draws, *then)
        self.turn = resolve(self.battle, scripts, self.dice, referee=None if rulings is None else ruling(*rulings))
        self.battle = self.turn.after
        return self
