"""The working state of one turn, which its steps change in place and which is then frozen into the next battle."""

from game.rules.battle import Battle, Plan, Squadron, Unit
from game.rules.dice import Dice
from game.rules.events import Detail, Event
from game.rules.force import Force
from game.rules.orders import Order
from game.rules.terms import Action, Band


class Actor:
    """A unit during a turn."""

    victim: "Actor"
    action: Action | None = None  # none if its order is lost
    member = 0
    rolled = 0
    left = 0
    shakes = 0
    shaken_by: tuple["Actor", ...] = ()

    def __init__(self, unit: Unit, force: Force) -> None:
        self.force = force
        self.id, self.hull, self.disposition, self.bank, self.bonus, self.out, self.knockouts, self.fate = unit

    def frozen(self) -> Unit:
        return Unit(self.id, self.hull, self.disposition, self.bank, self.bonus, self.out, self.knockouts, self.fate)


class Wing:
    """A squadron during a turn."""

    target: "Wing"
    band: Band  # to the target, at the start of the turn
    order: Order

    def __init__(self, squadron: Squadron, force: Force, plan: Plan | None) -> None:
        self.force, self.plan = force, plan
        self.id, self.side, self.station, units, self.lost, self.aim, self.focus, self.orders_left, self.revealed = (
            squadron
        )
        self.actors = [Actor(unit, force) for unit in units]

    def frozen(self) -> Squadron:
        units = tuple([actor.frozen() for actor in self.actors])
        return Squadron(
            self.id, self.side, self.station, units, self.lost, self.aim, self.focus, self.orders_left, self.revealed
        )


class Table:
    """`wings` and `actors` are those that began the turn, in list order."""

    def __init__(self, battle: Battle, dice: Dice, detail: Detail) -> None:
        self.board = board = battle.board
        self.rules, self.dice = board.rules, dice
        self.all_wings = list(map(Wing, board.squadrons, board.forces, battle.plans))
        self.wings = [wing for wing in self.all_wings if wing.actors]
        self.actors = [actor for wing in self.wings for actor in wing.actors]
        self.events: list[Event] = []
        self.tell = self.events.append
        self.telling, self.telling_shots = detail != "nothing", detail == "shots"

    def clear(self) -> None:
        """Enemies refer to each other. Undoing that frees them at once, and spares the garbage collector."""
        for wing in self.wings:
            del wing.target
        for actor in self.actors:
            del actor.victim
            actor.shaken_by = ()
