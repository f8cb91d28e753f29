"""What happens in a turn. Everything a player sees or reads is drawn from these.

Units and squadrons are numbers in list order, and members are places in their crew list.
"""

from typing import Literal, NamedTuple

from game.rules.actions import Action
from game.rules.dice import Roll
from game.rules.modifiers import ANY_ORDER, NamedDice
from game.rules.objectives import ObjectiveKind, ObjectiveState
from game.rules.orders import Order
from game.rules.pool import Pool
from game.rules.questions import Kind
from game.rules.terms import Band, Ending, Fate, Move, Station, Weapon

Detail = Literal["nothing", "totals", "shots"]
"""How much a turn reports. The dice are the same each way."""
Editable = Literal["hull", "disposition", "bank", "out", "modifier"]


class Edit(NamedTuple):
    """A change that a game master makes."""

    what: Editable
    unit: int
    value: int
    """For `out`, as in `Unit.out`. For a modifier, its dice: 0 takes away the one of this name."""
    member: int | None = None
    name: str = ""
    roll: str = ANY_ORDER
    lasting: bool = False
    """These three are a modifier's. It is given to the unit's whole squadron."""


class Edited(NamedTuple):
    unit: int
    edit: Edit
    was: int


class Answered(NamedTuple):
    """A roll with real dice, a ruling or a choice, that a person gave in the course of the turn."""

    unit: int
    member: int | None
    kind: Kind
    answer: int | bool | str


class ScriptPlotted(NamedTuple):
    squadron: int
    target: int
    focus: int
    band: Band
    orders: int


class Retargeted(NamedTuple):
    squadron: int
    target: int


class OrderRevealed(NamedTuple):
    squadron: int
    order: Order
    number: int
    of: int


class OrderLost(NamedTuple):
    unit: int
    member: int
    action: Action


class DiceRolled(NamedTuple):
    unit: int
    member: int
    action: Action
    victim: int | None
    """None if it can see no enemy. An Attack always has one."""
    pool: Pool
    roll: Roll
    modifiers: tuple[NamedDice, ...] = ()


class AttackBlocked(NamedTuple):
    """An Attack that is lost, as the unit can fire on nobody."""

    unit: int
    member: int | None
    """None where there are no crews."""
    target: int
    """A squadron."""


class ZoneShook(NamedTuple):
    """Each unit of the squadron takes these shakes."""

    squadron: int
    kind: str
    shakes: int


class Countered(NamedTuple):
    unit: int
    action: Action
    by: int
    rolled: int
    minus: int
    left: int


class ShotFired(NamedTuple):
    unit: int
    victim: int
    volley: int
    weapon: Weapon
    attack_rating: int
    defence_rating: int
    attack: int
    defence: int
    damage: int


class AttackLanded(NamedTuple):
    """An Attack's total. The shots' attack rolls sum to `damage + wasted + blocked`."""

    unit: int
    victim: int
    successes: int
    shots: int
    damage: int
    wasted: int
    blocked: int
    hull: int
    shakes: int


class DispositionChanged(NamedTuple):
    unit: int
    before: int
    evade: int
    shakes: int
    after: int


class BonusGained(NamedTuple):
    unit: int
    dice: int


class DiceBanked(NamedTuple):
    unit: int
    dice: int
    bank: int


class UnitRemoved(NamedTuple):
    unit: int
    fate: Fate


class MemberRecovered(NamedTuple):
    unit: int
    member: int


class Save(NamedTuple):
    member: int
    roll: Roll
    modifiers: tuple[NamedDice, ...] = ()


class SavesRolled(NamedTuple):
    unit: int
    attacker: int
    saves: tuple[Save, ...]
    lowest: int
    by_lot: bool


class KnockedOut(NamedTuple):
    unit: int
    member: int
    turns: int
    dead: bool
    death_roll: int | None


class SquadronMoved(NamedTuple):
    """A mover's turn to go. It stayed if `station` is still `origin`."""

    squadron: int
    target: int
    move: Move
    successes: int
    goal: Band
    origin: Station
    station: Station
    band: Band
    headed_for: Station | None = None
    reach: int | None = None
    """Both are given only where the rules limit a move."""


class RouteFlown(NamedTuple):
    squadron: int
    origin: Station
    station: Station


class Withdrawing(NamedTuple):
    squadron: int
    turns_left: int


class SquadronWithdrew(NamedTuple):
    squadron: int


class ArrivalAnnounced(NamedTuple):
    squadron: int
    station: Station
    arrives: int
    """The first turn that it will play."""


class SquadronArrived(NamedTuple):
    squadron: int
    station: Station


class ObjectiveChanged(NamedTuple):
    objective: int
    """Its place among both sides' objectives."""
    side: int
    kind: ObjectiveKind
    state: ObjectiveState
    held: int


class BattleEnded(NamedTuple):
    winner: int | None
    ending: Ending


Event = (
    Edited
    | Answered
    | ScriptPlotted
    | Retargeted
    | OrderRevealed
    | OrderLost
    | DiceRolled
    | Countered
    | ShotFired
    | AttackLanded
    | DispositionChanged
    | BonusGained
    | DiceBanked
    | UnitRemoved
    | MemberRecovered
    | SavesRolled
    | KnockedOut
    | SquadronMoved
    | AttackBlocked
    | ZoneShook
    | RouteFlown
    | Withdrawing
    | SquadronWithdrew
    | ArrivalAnnounced
    | SquadronArrived
    | ObjectiveChanged
    | BattleEnded
)
