"""A person's settings and progress, each in one small versioned file. The menu needs them, so they load quickly."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

from game import limits
from game.files import replacing
from game.home import home, made, set_aside

VERSION = 1
VOLUMES = tuple(range(0, 101, 10))
CHOICES: dict[str, tuple[float, ...]] = {
    "scale": (60, 70, 80, 90, 100),
    "speed": (0.5, 1.0, 2.0, 4.0),
    "volume": VOLUMES,
    "effects": VOLUMES,
    "ambience": VOLUMES,
}
_ENTRIES = {"keys": str, "steps": int, "medals": list}


@dataclass
class _Stored:
    NAME: ClassVar[str]

    @classmethod
    def path(cls) -> Path:
        return home() / f"{cls.NAME}.json"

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
            problem = f"Your {cls.NAME} could not be read ({getattr(error, 'strerror', error)}), and start afresh."
        return cls(), f"{problem} {set_aside(path)}"

    @classmethod
    def _from(cls, data: Any) -> Self:
        if not isinstance(data, dict) or data.pop("format", None) != f"rangeband-{cls.NAME}":
            raise ValueError("it is some other kind of file")
        if data.pop("version", None) != VERSION:
            raise ValueError(f"it is not in format version {VERSION}")
        usual = asdict(cls())
        for key, value in data.items():
            sound = value in CHOICES[key] if key in CHOICES else type(value) is type(usual.get(key))
            if key not in usual or not sound or (key in _ENTRIES and {*map(type, value.values())} - {_ENTRIES[key]}):
                raise ValueError(f"{key[:40]} is not valid")
        return cls(**data)

    def save(self) -> None:
        made(home())
        with replacing(self.path()) as file:
            data = {"format": f"rangeband-{self.NAME}", "version": VERSION, **asdict(self)}
            file.write(json.dumps(data, indent=1).encode())


@dataclass
class Settings(_Stored):
    NAME = "settings"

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
    """The key that stands in for each usual one that has been rebound."""


@dataclass
class Progress(_Stored):
    NAME = "progress"

    welcomed: bool = False
    steps: dict[str, int] = field(default_factory=dict)
    """How many steps of each lesson are done."""
    medals: dict[str, list[str]] = field(default_factory=dict)
    """By mission."""
