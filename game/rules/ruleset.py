"""Every number a table of players might change. The fields are a ruleset file's keys."""

from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from fractions import Fraction
from typing import Literal

from game.rules.actions import actions_with
from game.rules.crew import Member, Naming
from game.rules.modifiers import FLANK, Modifier
from game.rules.terms import AtLimit, Band, Defence, NpcDeaths, Size, SpeechRule, Weapon

SQUARE_ROOT: Literal["square_root"] = "square_root"


@dataclass(frozen=True)
class Hull:
    size_factor: int
    space: int
    hit_points: int
    cost: int
    logistics: int
    look: str = ""
    """The stock one that it is drawn as, if it names one."""
    was: tuple[Size, ...] = ()
    """Its former names, by which a file may still call it."""


@dataclass(frozen=True)
class WeaponRule:
    stopped_by: Defence
    range_dice: Mapping[Band, int]
    look: str = ""
    was: tuple[Weapon, ...] = ()


@dataclass(frozen=True)
class DefenceRule:
    look: str = ""
    was: tuple[Defence, ...] = ()


@dataclass(frozen=True)
class BandRule:
    nominal: int
    orders: int
    up_to: int = 0  # the farthest band has no end
    was: tuple[Band, ...] = ()


@dataclass(frozen=True)
class MoveDistance:
    base: int
    per_success: int
    most: int


@dataclass(frozen=True)
class FlankRule:
    beyond: int
    """Degrees off the victim's facing."""
    dice: int


@dataclass(frozen=True)
class ZoneKind:
    solid: bool = False
    shakes: int = 0
    """A turn, for each unit inside."""
    modifiers: tuple[Modifier, ...] = ()
    look: str = ""
    """The stock terrain that it is drawn as, if it names one."""


@dataclass(frozen=True)
class Ruleset:
    """`hulls` run from the smallest and `bands` from the nearest. The order of `weapons` settles their ties."""

    name: str
    description: str
    crews: bool
    volleys: bool
    split_shots: bool
    range_dice: bool
    hit_point_multiplier: int
    sections: int
    turn_limit: int
    success_on: int
    again_on: int
    largest_pool: int
    bonus_per_success: int
    bank_per_success: int
    most_details: int
    npc_save: int
    npc_deaths: NpcDeaths
    npc_dies_up_to: int
    point_space: int
    point_cost: int
    spacing: int
    line_length: int
    default_leadership: int
    default_crew: tuple[Member, ...]
    hulls: Mapping[Size, Hull]
    weapons: Mapping[Weapon, WeaponRule]
    bands: Mapping[Band, BandRule]
    named_defences: Mapping[Defence, DefenceRule] = dataclass_field(default_factory=dict)
    """Defences that ships may carry even if they stop no weapon."""
    crew_cost: int = 0
    spill_fire: bool = False
    modifiers: tuple[Modifier, ...] = ()
    field: tuple[int, int] | None = None
    move_distance: MoveDistance | None = None
    flank: FlankRule | None = None
    terrain: Mapping[str, ZoneKind] = dataclass_field(default_factory=dict)
    withdraw_turns: int = 0
    at_limit: AtLimit = "draw"
    quiet_turns: int = 0
    speech: SpeechRule = "details"
    speech_dice: int = 3
    die_sides: int = 10
    exploding_dice: bool = True
    saves_below: Fraction = Fraction(1, 2)
    """The share of its full Disposition below which a shaken crew rolls Saves."""
    off_type_defence: Fraction | Literal["square_root"] = SQUARE_ROOT
    """How much of a defence counts against a weapon that it does not stop."""
    crew_take_turns: bool = True
    name_the_knocked_out: bool = False
    """Whether a script may give an order to a member who is out when it is plotted."""
    move_after_roll: bool = False
    bank_at_roll: bool = False
    """Whether a person may choose a Maneuver's move, and the banked dice to spend, in place of those plotted."""

    @property
    def naming(self) -> Naming:
        return Naming(self.crew_take_turns, self.name_the_knocked_out)

    @property
    def all_modifiers(self) -> tuple[Modifier, ...]:
        """The flank's, the terrain's, and then those that it lists."""
        flank = self.flank.dice if self.flank else 0
        flanks = [Modifier(FLANK, flank, action, (("flank", True),)) for action in actions_with("strikes") if flank]
        return (*flanks, *[each for kind in self.terrain.values() for each in kind.modifiers], *self.modifiers)

    @property
    def defences(self) -> tuple[Defence, ...]:
        """Those that it names, then any other that stops one of its weapons."""
        stopping = [rule.stopped_by for rule in self.weapons.values()]
        return tuple(dict.fromkeys([*self.named_defences, *stopping]))

    @property
    def smallest_hull(self) -> Size:
        return next(iter(self.hulls))

    @property
    def nearest_band(self) -> Band:
        return next(iter(self.bands))

    @property
    def middle_band(self) -> Band:
        return list(self.bands)[(len(self.bands) - 1) // 2]

    @property
    def farthest_band(self) -> Band:
        return list(self.bands)[-1]

    def full_hull(self, size: Size) -> int:
        return self.hulls[size].hit_points * self.hit_point_multiplier

    def size_factor(self, size: Size) -> int:
        """What a hull's shots and defences are divided by."""
        return self.hulls[size].size_factor if self.split_shots else 1
