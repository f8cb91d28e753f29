"""A person's settings and progress: what each holds, and how two copies' changes to it come together."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from game.storage import bindings
from game.storage.formats import Data, Format
from game.storage.stored import Stored

VOLUMES = tuple(range(0, 101, 10))
REAL_DICE = "off", "own", "pools", "every"
CHOICES: dict[str, tuple[float, ...]] = {
    "scale": (60, 70, 80, 90, 100, 110, 125),
    "speed": (0.5, 1.0, 2.0, 4.0),
    "volume": VOLUMES,
    "effects": VOLUMES,
    "ambience": VOLUMES,
}


def _is_table(value: Any, is_entry: Callable[[Any], bool]) -> bool:
    return isinstance(value, dict) and all(map(is_entry, value.values()))


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


@dataclass
class Settings(Stored):
    FORMAT = Format("settings", [bindings.keys_by_action])

    fullscreen: bool = False
    scale: int = 100
    speed: float = 1.0
    flashes: bool = True
    shake: bool = True
    game_master: bool = False
    volume: int = 70
    effects: int = 100
    ambience: int = 50
    """The music's volume."""
    keys: dict[str, str] = field(default_factory=dict)
    """The key for each input action that has been rebound, by the action's name."""
    real_dice: str = "off"
    """Which rolls wait for a person, where there is a game master: one of `REAL_DICE`."""
    player_name: str = ""
    joined_table: str = ""
    joined_token: str = ""
    """The last table that this computer joined, and what gives it its seat there again."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.keys = bindings.usable(self.keys)

    @classmethod
    def _is_sound(cls, key: str, value: Any) -> bool:
        if key in CHOICES:
            return not isinstance(value, bool) and value in CHOICES[key]
        if key == "keys":
            return _is_table(value, _is_text)
        if key == "real_dice":
            return value in REAL_DICE
        return type(value) is type(getattr(cls, key))

    def _merged_with(self, stored: Self) -> Self:
        """Only what this copy changed is written. The other's changes come into force at the next launch."""
        before = asdict(Settings()) | self._last_seen
        changes = {key: value for key, value in asdict(self).items() if value != before[key]}
        if "keys" in changes:
            changes["keys"] = bindings.merged(before["keys"], self.keys, stored.keys)
        return replace(stored, **changes)


_STEPS_IN_VERSION_1 = {
    "range-bands": 3,
    "closing": 4,
    "dice": 4,
    "counters": 4,
    "extra-dice": 4,
    "consoles": 4,
    "size-factor": 3,
    "defences": 3,
    "why-split": 3,
    "one-target": 4,
}


def _with_finished_lessons(data: Data) -> Data:
    """Version 1 knew a finished lesson only by its count of steps, and the stock lessons have grown since."""
    done = data.get("steps", {})
    return data | {"finished": [name for name, steps in _STEPS_IN_VERSION_1.items() if done.get(name, 0) >= steps]}


@dataclass
class Progress(Stored):
    FORMAT = Format("progress", [_with_finished_lessons])

    welcomed: bool = False
    steps: dict[str, int] = field(default_factory=dict)
    """How many steps of each lesson are done."""
    medals: dict[str, list[str]] = field(default_factory=dict)
    """By mission."""
    finished: list[str] = field(default_factory=list)
    """The lessons that have been done to the end. One stays so if it gains steps."""

    def reach(self, lesson: str, done: int, steps: int) -> None:
        self.steps[lesson] = max(self.steps.get(lesson, 0), done)
        if done >= steps and lesson not in self.finished:
            self.finished.append(lesson)

    @classmethod
    def _is_sound(cls, key: str, value: Any) -> bool:
        if key == "steps":
            return _is_table(value, lambda done: type(done) is int)
        if key == "finished":
            return isinstance(value, list) and all(map(_is_text, value))
        if key == "medals":
            return _is_table(value, lambda held: isinstance(held, list) and all(map(_is_text, held)))
        return type(value) is type(getattr(cls, key))

    def _merged_with(self, stored: Self) -> Self:
        """Progress only grows, so this copy takes up whatever the other has earned."""
        self.welcomed |= stored.welcomed
        for lesson, done in stored.steps.items():
            self.steps[lesson] = max(done, self.steps.get(lesson, done))
        self.finished = list(dict.fromkeys([*self.finished, *stored.finished]))
        for mission, held in stored.medals.items():
            self.medals[mission] = list(dict.fromkeys([*self.medals.get(mission, ()), *held]))
        return self
