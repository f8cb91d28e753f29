"""Every number a table of players might change. The fields are a ruleset file's keys."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.crew import Member
from game.rules.terms import DEFENCES, Band, Defence, NpcDeaths, Size, Weapon


@dataclass(frozen=True)
class Hull:
    size_factor: int
    space: int
    hit_points: int
    cost: int
    logistics: int


@dataclass(frozen=True)
class WeaponRule:
    stopped_by: Defence
    range_dice: Mapping[Band, int]


@dataclass(frozen=True)
class BandRule:
    nominal: int
    orders: int
    up_to: int = 0  # Far has no end


@dataclass(frozen=True)
class Ruleset:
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

    @property
    def defences(self) -> tuple[Defence, ...]:
        return DEFENCES

    def size_factor(self, size: Size) -> int:
        """What a hull's shots and defences are divided by."""
        return self.hulls[size].size_factor if self.split_shots else 1
