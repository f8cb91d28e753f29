"""What lasts from one run to the next: deeds, hints that have been read, and the last difficulty."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from game.campaign.content.sectors import DIFFICULTIES, DifficultyName
from game.runs.folders import hall_folder, run_files, runs_folder
from game.runs.shelf import past_runs, unfinished_runs
from game.storage.formats import Format
from game.storage.stored import Stored

Report = Callable[[str], object]
"""Is told of whatever could not be read or kept."""


def _is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _union(first: Iterable[str], second: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*first, *second]))


@dataclass
class Hall(Stored):
    FORMAT = Format("hall")

    deeds: dict[str, list[str]] = field(default_factory=dict)
    """By campaign."""
    hints: list[str] = field(default_factory=list)
    difficulty: DifficultyName = "cadet"

    @classmethod
    def opened(cls, report: Report) -> Self:
        """If its file is lost or damaged, the deeds are gathered again from the runs that did them."""
        hall, problem = cls.load()
        if problem:
            report(problem)
        if not hall._last_seen and (run_files(hall_folder()) or run_files(runs_folder())):
            for each in (*past_runs(), *unfinished_runs()):
                if each.summary:
                    hall.add_deeds(each.summary.campaign, each.summary.deeds)
        return hall

    def deeds_in(self, campaign: str) -> list[str]:
        return self.deeds.get(campaign, [])

    def add_deeds(self, campaign: str, deeds: Iterable[str]) -> None:
        if done := _union(self.deeds_in(campaign), deeds):
            self.deeds[campaign] = done

    @classmethod
    def _is_sound(cls, key: str, value: Any) -> bool:
        if key == "deeds":
            return isinstance(value, dict) and all(map(_is_texts, value.values()))
        return _is_texts(value) if key == "hints" else value in DIFFICULTIES

    def _merged_with(self, stored: Self) -> Self:
        """Deeds and hints only grow, so this copy takes up the other's."""
        for campaign, deeds in stored.deeds.items():
            self.add_deeds(campaign, deeds)
        self.hints = _union(self.hints, stored.hints)
        if self.difficulty == self._last_seen.get("difficulty", Hall.difficulty):
            self.difficulty = stored.difficulty
        return self
