"""A person's settings and progress, each in one small versioned file. The menu needs them, so they load quickly."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

from game import limits
from game.storage.files import replacing
from game.storage.folders import home, made, set_aside
from game.storage.formats import Data, Format

VOLUMES = tuple(range(0, 101, 10))
CHOICES: dict[str, tuple[float, ...]] = {
    "scale": (60, 70, 80, 90, 100, 110, 125),
    "speed": (0.5, 1.0, 2.0, 4.0),
    "volume": VOLUMES,
    "effects": VOLUMES,
    "ambience": VOLUMES,
}
_ENTRIES = {"keys": str, "steps": int, "medals": list}


@dataclass
class _Stored:
    FORMAT: ClassVar[Format]

    @classmethod
    def path(cls) -> Path:
        return home() / f"{cls.FORMAT.noun}.json"

    @classmethod
    def load(cls) -> tuple[Self, str]:
        """What is stored, or the defaults and why. A file that cannot be read is set aside, never written over."""
        path = cls.path()
        try:
            with path.open("rb") as file:
                return cls._from(json.loads(file.read(limits.FILE_BYTES))), ""
        except (FileNotFoundError, NotADirectoryError):
            return cls(), ""
        except (OSError, ValueError, RecursionError) as error:
            problem = (
                f"Your {cls.FORMAT.noun} could not be read ({getattr(error, 'strerror', error)}), and start afresh."
            )
        return cls(), f"{problem} {set_aside(path)}"

    @classmethod
    def _from(cls, data: Any) -> Self:
        data = {key: value for key, value in cls.FORMAT.upgraded(data).items() if key not in cls.FORMAT.header}
        usual = asdict(cls())
        for key, value in data.items():
            sound = value in CHOICES[key] if key in CHOICES else type(value) is type(usual.get(key))
            if key not in usual or not sound or (key in _ENTRIES and {*map(type, value.values())} - {_ENTRIES[key]}):
                raise ValueError(f"{key[:40]} is not valid")
        return cls(**data)

    def save(self) -> None:
        made(home())
        with replacing(self.path()) as file:
            data = self.FORMAT.header | asdict(self)
            file.write(json.dumps(data, indent=1).encode())


_V1_ACTIONS = {
    "a": ("attack", "answer_a"),
    "m": ("maneuver",),
    "e": ("evade",),
    "s": ("speech",),
    "w": ("next_member",),
    "b": ("more_bank", "answer_b"),
    "c": ("closer", "answer_c"),
    "h": ("hold",),
    "f": ("farther", "fire"),
    "t": ("type_speech", "play_turn"),
    "r": ("repeat_script",),
    "backspace": ("undo",),
    "space": ("pause",),
    "n": ("skip_turn",),
    "[": ("earlier_turn",),
    "]": ("later_turn",),
    "l": ("log",),
    "q": ("next_squadron",),
    "i": ("next_ship",),
    "g": ("next_target",),
    ",": ("less_focus",),
    ".": ("more_focus",),
    "v": ("mark",),
    "y": ("copy_script",),
    "d": ("delegate", "answer_d"),
    "k": ("commit_all",),
    "page up": ("zoom_in", "previous_page"),
    "page down": ("zoom_out", "next_page"),
    "home": ("follow",),
    "p": ("large_type",),
    "f1": ("help",),
    "f2": ("hint",),
    "f3": ("rehearse",),
    "f4": ("rules",),
    "f5": ("save",),
    "x": ("export",),
}
"""All that each usual key did in version 1."""


def _keys_by_action(data: Data) -> Data:
    """Version 1 bound a key to the usual key that it stood in for."""
    keys = {action: key for usual, key in data.get("keys", {}).items() for action in _V1_ACTIONS.get(usual, ())}
    return data | {"keys": keys}


@dataclass
class Settings(_Stored):
    FORMAT = Format("settings", [_keys_by_action])

    fullscreen: bool = False
    scale: int = 100
    speed: float = 1.0
    flashes: bool = True
    shake: bool = True
    game_master: bool = False
    volume: int = 70
    effects: int = 100
    ambience: int = 50
    keys: dict[str, str] = field(default_factory=dict)
    """The key for each input action that has been rebound, by the action's name."""


@dataclass
class Progress(_Stored):
    FORMAT = Format("progress")

    welcomed: bool = False
    steps: dict[str, int] = field(default_factory=dict)
    """How many steps of each lesson are done."""
    medals: dict[str, list[str]] = field(default_factory=dict)
    """By mission."""
