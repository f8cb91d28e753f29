"""Battles to show one after another. A playlist only says how to start each, and holds none that has begun."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game.content.playlist_schema import TurnSpan
from game.errors import UserError
from game.host.host import Host
from game.host.match import choose_seed, unattended
from game.rules.scenario import Scenario
from game.text import counted


class Entry(NamedTuple):
    scenario: Scenario
    title: str
    point: str
    seed: int | None = None
    turns: TurnSpan = TurnSpan()
    captions: Mapping[int, tuple[str, str]] = {}
    """A headline and a sentence, by turn."""
    replay: Callable[[], Host] | None = None
    """For a record: reads it."""

    @classmethod
    def of(cls, scenario: Scenario, seed: int | None = None) -> "Entry":
        return cls(scenario, scenario.title, scenario.description, seed)

    @property
    def is_fixed(self) -> bool:
        """Whether it is the same battle every time."""
        return bool(self.replay) or self.seed is not None or self.scenario.seed is not None

    def outline(self) -> str:
        seed = f"seed {choose_seed(self.scenario, self.seed)}" if self.is_fixed else "a new seed each time"
        turns = "every turn" if self.turns == TurnSpan() else f"turns: {self.turns}"
        captions = [counted(len(self.captions), "caption")] if self.captions else []
        return f"{self.title}: {', '.join(['a record' if self.replay else seed, turns, *captions])}"

    def host(self) -> Host:
        """With no turn played."""
        return self.replay() if self.replay else Host(unattended(self.scenario), choose_seed(self.scenario, self.seed))

    def cue(self, host: Host) -> Iterator[None]:
        """Play its host as far as the first turn to show, pausing after each turn."""
        while len(host.history.entries) < self.turns.first:
            if not host.advance():
                raise UserError(f"It ends at turn {host.turns}, so it has no turn {self.turns.first} to start from.")
            yield


class Playlist(NamedTuple):
    title: str
    entries: tuple[Entry, ...]
    description: str = ""
    loops: bool = True
    """Or else it waits after each battle."""

    def outline(self) -> list[str]:
        return [f"{number}. {entry.outline()}" for number, entry in enumerate(self.entries, 1)]

    def reseeded(self, seed: int) -> "Playlist":
        """Every scenario on this seed. Captions that were written for another are dropped."""

        def entry(old: Entry) -> Entry:
            other = old.is_fixed and choose_seed(old.scenario, old.seed) != seed
            return old if old.replay else old._replace(seed=seed, captions={} if other else old.captions)

        return self._replace(entries=tuple(map(entry, self.entries)))

    def uncaptioned(self) -> "Playlist":
        """For when the scenarios are not fought as the captions' writer saw them."""
        return self._replace(
            entries=tuple(each if each.replay else each._replace(captions={}) for each in self.entries)
        )
