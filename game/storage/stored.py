"""A small versioned file in the user's folder, which several copies of the game may be using at once."""

import json
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

from game import limits
from game.errors import UserError
from game.storage.files import replacing
from game.storage.folders import home, made, set_aside
from game.storage.formats import Data, Format, NewerVersionError
from game.storage.locks import locked

_UNREADABLE = OSError, ValueError, RecursionError


@dataclass
class Stored(ABC):
    FORMAT: ClassVar[Format]

    def __post_init__(self) -> None:
        self._last_seen: Data = {}
        """This copy's values when it last loaded or saved. What is not here was at its default."""
        self._told_of_newer = False

    @classmethod
    @abstractmethod
    def _is_sound(cls, key: str, value: Any) -> bool:
        """Whether a stored value is one that the game can use."""

    @abstractmethod
    def _merged_with(self, stored: Self) -> Self:
        """What to write, given what is in the file now."""

    @classmethod
    def path(cls) -> Path:
        return home() / f"{cls.FORMAT.noun}.json"

    @classmethod
    def load(cls) -> tuple[Self, str]:
        """What is stored, or the defaults and why. A damaged file is set aside, and a newer one is left alone."""
        try:
            return cls._read() or cls(), ""
        except NewerVersionError:
            defaults = cls()
            defaults._told_of_newer = True
            return defaults, cls._newer_file_message()
        except _UNREADABLE as error:
            reason = getattr(error, "strerror", error)
        return cls(), f"Your {cls.FORMAT.noun} could not be read ({reason}), and start afresh. {cls._put_away()}"

    def save(self) -> None:
        """Add this copy's changes to the file. A newer version's file is not touched, which is said once."""
        path = self.path()
        made(path.parent)
        with locked(path):
            try:
                stored = self._read()
            except NewerVersionError:
                if self._told_of_newer:
                    return
                self._told_of_newer = True
                raise UserError(self._newer_file_message()) from None
            except _UNREADABLE:
                stored, whereabouts = None, set_aside(path)
                if path.exists():
                    raise UserError(f"What is stored can be neither read nor moved. {whereabouts}") from None
            data = self.FORMAT.header | asdict(self._merged_with(stored) if stored else self)
            with replacing(path) as file:
                file.write(json.dumps(data, indent=1).encode())
        self._last_seen = asdict(self)

    @classmethod
    def _read(cls) -> Self | None:
        try:
            with cls.path().open("rb") as file:
                data = cls.FORMAT.upgraded(json.loads(file.read(limits.FILE_BYTES)))
        except (FileNotFoundError, NotADirectoryError):
            return None
        values = {key: value for key, value in data.items() if key not in cls.FORMAT.header}
        known = asdict(cls())
        for key, value in values.items():
            if key not in known or not cls._is_sound(key, value):
                raise ValueError(f"{key[:40]} is not valid")
        stored = cls(**values)
        stored._last_seen = asdict(stored)
        return stored

    @classmethod
    def _put_away(cls) -> str:
        """Set the damaged file aside, unless another copy has done so meanwhile."""
        try:
            with locked(cls.path()):
                try:
                    cls._read()
                except NewerVersionError:
                    pass
                except _UNREADABLE:
                    return set_aside(cls.path())
        except UserError:
            return f"The file is {cls.path()}"
        return "Another copy of Rangeband has set the file aside."

    @classmethod
    def _newer_file_message(cls) -> str:
        return (
            f"{cls.path()} was written by a later Rangeband, and is left as it is. "
            f"Changes to your {cls.FORMAT.noun} will not be kept."
        )
