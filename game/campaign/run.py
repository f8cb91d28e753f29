"""A run, between two choices. All of it is immutable, and it names the campaign's things by their keys."""

from dataclasses import dataclass, field
from typing import Literal

from game.campaign.content.campaign import Campaign, Sections
from game.campaign.content.fields import POSTS, Post
from game.campaign.content.sectors import Difficulty, DifficultyName, Sector
from game.campaign.happenings import Happening
from game.campaign.places import Place
from game.campaign.stages import BattleLog, Stage

Fate = Literal["aboard", "dead", "left"]


@dataclass(frozen=True)
class Officer:
    id: int
    name: str
    post: Post
    face: int
    attack: int
    maneuver: int
    evade: int
    save: int
    text: str = ""
    """Their history before the run. The rest of it is in the run's log."""
    experience: int = 0
    rank: int = 0
    traits: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    battles: int = 0
    fate: Fate = "aboard"


@dataclass(frozen=True)
class Ship:
    id: int
    """The flagship's is 0."""
    name: str
    kind: str
    """One of the campaign's flagships or escorts."""
    hull: int


@dataclass(frozen=True)
class Grudge:
    """A rival who escaped, and will come back."""

    rival: str
    weapon: str
    """That did them most harm."""
    jump: int
    """How many the run had made."""


@dataclass(frozen=True)
class Run:
    campaign: Campaign = field(compare=False, repr=False)
    seed: int
    difficulty: DifficultyName
    deeds: frozenset[str]
    """Those that were done before it began, and so what is unlocked in it."""
    stage: Stage
    flagship: Ship
    roster: tuple[Officer, ...]
    """Everyone who has served, by id."""
    escorts: tuple[Ship, ...] = ()
    ships_named: int = 0
    modules: tuple[str, ...] = ()
    refits: tuple[str, ...] = ()
    salvage: int = 0
    sector: int = 0
    """From 0."""
    maps: tuple[tuple[Place, ...], ...] = ()
    """Each sector's places, by id."""
    routes: tuple[tuple[int, ...], ...] = ((0,),)
    """The places visited in each sector so far."""
    pursuit: int = 0
    """Jumps that it has made in this sector."""
    charted: bool = False
    phase: int = 0
    """Of the boss: how many have been won."""
    flags: frozenset[str] = frozenset()
    seen: tuple[str, ...] = ()
    """Events."""
    grudges: tuple[Grudge, ...] = ()
    battles: tuple[BattleLog, ...] = ()
    log: tuple[Happening, ...] = ()

    @property
    def book(self) -> Sections:
        return self.campaign.book

    @property
    def region(self) -> Sector:
        """What the campaign says of the present sector."""
        return self.campaign.sector(self.sector)

    @property
    def level(self) -> Difficulty:
        level: Difficulty = getattr(self.book.difficulties, self.difficulty)
        return level

    @property
    def places(self) -> tuple[Place, ...]:
        return self.maps[self.sector]

    @property
    def here(self) -> Place:
        return self.places[self.routes[-1][-1]]

    @property
    def jumps(self) -> int:
        return sum(len(route) - 1 for route in self.routes)

    @property
    def officers(self) -> list[Officer]:
        """Those aboard, in the order of the crew list."""
        return sorted((each for each in self.roster if each.fate == "aboard"), key=lambda each: POSTS.index(each.post))

    @property
    def dead(self) -> list[Officer]:
        """In the order that they died."""
        return [self.roster[each.officer] for each in self.log if each.kind == "died" and each.officer is not None]

    @property
    def ships(self) -> tuple[Ship, ...]:
        """The flagship, then its escorts: their order as squadrons, too."""
        return self.flagship, *self.escorts
