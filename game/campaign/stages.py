"""What is in front of the player. A run is always at one of these."""

from dataclasses import dataclass
from typing import Literal

from game.campaign.happenings import Happening

FightKind = Literal["battle", "rival", "pursuit", "boss", "landing"]
Result = Literal["won", "failed", "fled", "destroyed"]
"""`failed` is a battle that was not won, by a flagship that stayed to the end."""
Ending = Literal["won", "destroyed", "taken"]


@dataclass(frozen=True)
class Fight:
    """A battle that is or could be joined. `scenario_of` makes it an ordinary scenario."""

    kind: FightKind
    key: str
    """Its template or landing."""
    budget: int = 0
    salvage: int = 0
    module: str = ""
    """Both are the reward."""
    rival: str = ""
    refitted_against: str = ""
    """The weapon that beat the rival, if they have come back."""
    wingman: str = ""
    """A rival who has come back beside the boss. It is they who are refitted."""
    party: tuple[int, ...] = ()
    """The officers on a landing."""


@dataclass(frozen=True)
class Service:
    """What one officer did in a battle."""

    officer: int
    orders: int = 0
    successes: int = 0
    """That were left after counters."""
    damage: int = 0
    """To hulls or, on a surface, to Disposition."""
    kills: int = 0
    """Enemies destroyed or broken by their Attack."""
    restored: int = 0
    """Disposition won back."""
    spoiled: int = 0
    """Successes that their Evades took from Attacks."""
    bonus: int = 0
    """Dice that their Maneuvers set up."""
    banked: int = 0
    knockouts: int = 0
    out_on: int = 0
    """The turn of the last knockout."""
    best_turn: int = 0
    best_damage: int = 0
    best_victim: str = ""
    best_band: str = ""
    best_fate: str = ""
    """The last five are of their best Attack: the latest that finished an enemy, or else the heaviest."""


@dataclass(frozen=True)
class Blow:
    """An enemy's Attack on the flagship or the party."""

    turn: int
    damage: int
    by: str
    band: str
    last: bool
    """Whether it came in the turn that destroyed or broke them."""


@dataclass(frozen=True)
class BattleLog:
    fight: Fight
    title: str
    sector: int
    place: int
    result: Result
    turns: int
    services: tuple[Service, ...]
    hull_before: int
    hull_after: int
    """The flagship's."""
    enemies: int
    destroyed: int
    broken: int
    """How many of the enemy's units there were, and what became of them."""
    wrecks: tuple[int, ...] = ()
    standing: tuple[int, ...] = ()
    """For each of those that was destroyed, and each still on the map, its squadron's place among the enemy's."""
    blow: Blow | None = None
    """The heaviest of the last turn, if that finished the flagship or the party, or else the heaviest of all."""


@dataclass(frozen=True)
class Passage:
    """On entering a sector."""


@dataclass(frozen=True)
class OnMap:
    pass


@dataclass(frozen=True)
class InEvent:
    key: str
    cast: tuple[tuple[str, int], ...]
    """Each role that it names, and the officer's id; for `escort`, the ship's."""


@dataclass(frozen=True)
class AfterEvent:
    key: str
    option: int
    text: str
    happenings: tuple[Happening, ...]
    officer: int | None = None
    faces: tuple[int, ...] = ()
    successes: int = 0
    passed: bool = True
    """The last four are of its gamble."""
    fight: Fight | None = None
    """That follows."""
    names: tuple[str, ...] = ()
    """Of the people and ships in `text`."""
    title: str = ""
    label: str = ""
    """The event's and the choice's, with their names filled in."""
    dice: int = 0
    """The gamble's pool."""


@dataclass(frozen=True)
class Mustering:
    """Before a landing. One that an event began cannot be declined."""

    fight: Fight
    optional: bool = True


@dataclass(frozen=True)
class Briefing:
    """Before a phase of the boss, with time to repair."""

    fight: Fight


@dataclass(frozen=True)
class InBattle:
    fight: Fight


@dataclass(frozen=True)
class Debrief:
    """Of the last of the run's battles."""

    happenings: tuple[Happening, ...]
    ending: Ending | None = None
    """Of the run, if this battle ended it."""


@dataclass(frozen=True)
class AtDock:
    """What is still for sale. The recruit is drawn from the seed."""

    modules: tuple[str, ...]
    refits: tuple[str, ...]
    escorts: tuple[str, ...]
    recruit: bool


@dataclass(frozen=True)
class Ended:
    ending: Ending


Stage = Passage | OnMap | InEvent | AfterEvent | Mustering | Briefing | InBattle | Debrief | AtDock | Ended
