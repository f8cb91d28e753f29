"""Every place that a screen can send the player. `routes` turns each into its screen."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # the menu starts without them
    from game.campaign.content.sectors import DifficultyName
    from game.host.host import Host
    from game.host.playlist import Playlist
    from game.rules.design import Design
    from game.rules.ruleset import Ruleset
    from game.rules.scenario import Side
    from game.runs.live import LiveRun
    from game.table.desktop.address import TableAddress
    from game.table.desktop.joined import Joined


class Menu(NamedTuple):
    welcome: bool = False
    """Offer the first battle, unless it has been offered before."""


class SetOut(NamedTuple):
    name: str = ""
    """A campaign's, or the path of its folder."""
    seed: int | None = None
    difficulty: "DifficultyName | None" = None


class SavedRun(NamedTuple):
    path: Path


class CampaignRun(NamedTuple):
    live: "LiveRun"


class CampaignBattle(NamedTuple):
    live: "LiveRun"
    hosted: bool = False
    """Whether to open a table for it. A run that has one is hosted anyway."""


class Hall(NamedTuple):
    pass


class Memorial(NamedTuple):
    live: "LiveRun"


class DuelSetup(NamedTuple):
    pass


class Battle(NamedTuple):
    host: "Host"
    speed: float | None = None
    record: Path | None = None
    """Which of the recent battles it is, if it is one."""


class HostSetup(NamedTuple):
    pass


class Hosted(NamedTuple):
    """A battle for phones, whose seed is kept as it is."""

    host: "Host"
    bind: str | None = None
    port: int | None = None
    opened: Callable[[str, str, str], object] | None = None
    """Told the URL, the code and the host's own URL, once the table is open."""
    ended: "Callable[[Host], object] | None" = None
    """Told of each battle as it ends, and of one that is unfinished when the table closes."""
    save: Path | None = None
    """The save that the battle came from. If that was hosted, everyone gets their seat back."""
    speed: float | None = None
    live: "LiveRun | None" = None
    """The run whose battle it is."""


class RunReplay(NamedTuple):
    live: "LiveRun"
    battle: int
    """By its place in the run's battles."""
    turn: int = 0


class Show(NamedTuple):
    playlist: "Playlist"
    place: int = 0
    speed: float | None = None
    room: bool = True
    """Whether it opens in the room view."""


class Join(NamedTuple):
    address: "TableAddress | None" = None


class JoinedBattle(NamedTuple):
    joined: "Joined"


class SavedBattle(NamedTuple):
    path: Path


class FirstBattle(NamedTuple):
    pass


FIRST_BATTLE = "first-battle"
"""Its name in the player's progress."""


class Learn(NamedTuple):
    rules: "Ruleset | None" = None
    course: str = ""
    """The path of the one to show."""
    for_class: bool = False
    """Whether its main button hosts the chosen lesson."""


class Lesson(NamedTuple):
    reference: str
    """A stock name or number, or a path."""
    rules: "Ruleset | None" = None
    course: str = ""
    """The path of the course that says which lesson is next. Without one, the stock courses do."""


class HostedLesson(NamedTuple):
    """A lesson for a class with phones."""

    reference: str
    rules: "Ruleset | None" = None
    bind: str | None = None
    port: int | None = None
    seed: int | None = None
    kept: Path | None = None
    """The report's file of a class to take up again."""
    opened: Callable[[str, str, str], object] | None = None
    """Told the URL, the code and the teacher's own URL, once the class is open."""
    ended: Callable[[Path], object] | None = None
    """Told where the report is kept, once the class has closed."""
    course: str = ""
    """As a `Lesson`'s."""


class Reports(NamedTuple):
    path: Path | None = None
    """The one to open. With none, it is the list of them."""


class Sandbox(NamedTuple):
    rules: "Ruleset | None" = None


class Missions(NamedTuple):
    pass


class Mission(NamedTuple):
    reference: str


class Skirmish(NamedTuple):
    rules: "Ruleset | None" = None


class Shipyard(NamedTuple):
    design: "Design | None" = None
    rules: "Ruleset | None" = None
    side: "Side | None" = None
    """With a side, it refits one of that side's squadrons against those it is `facing`, and tells `done`."""
    done: "Callable[[Design], object] | None" = None
    facing: "Sequence[Design]" = ()
    place: int | None = None
    """Which of the side's squadrons it is."""


class Library(NamedTuple):
    shelf: Literal["fleets", "firefights", "demos", "saves", "records"]


class Lab(NamedTuple):
    pass


class Settings(NamedTuple):
    pass


class DroppedFile(NamedTuple):
    path: Path


Destination = (
    Menu
    | SetOut
    | SavedRun
    | CampaignRun
    | CampaignBattle
    | RunReplay
    | Hall
    | Memorial
    | DuelSetup
    | Battle
    | HostSetup
    | Hosted
    | Show
    | Join
    | JoinedBattle
    | SavedBattle
    | FirstBattle
    | Learn
    | Lesson
    | HostedLesson
    | Sandbox
    | Reports
    | Missions
    | Mission
    | Skirmish
    | Shipyard
    | Library
    | Lab
    | Settings
    | DroppedFile
)
