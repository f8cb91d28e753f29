"""Reading a file again when it, or a file that it names, has changed."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.errors import UserError
from game.storage.inputs import Stamps, stamp_of, stamping

T = TypeVar("T")


class Watched(Generic[T]):
    def __init__(self, path: Path, read: Callable[[Path], T]) -> None:
        self.path, self._read = path, read
        self._stamps: Stamps = {}
        self.latest = self._reading()
        """What the file holds, or what is wrong with it."""

    def _reading(self) -> T | UserError:
        folder = stamp_of(self.path.parent)
        with stamping({self.path: stamp_of(self.path)}) as self._stamps:
            try:
                return self._read(self.path)
            except UserError as error:
                self._stamps[self.path.parent] = folder  # a file that it lacks may yet be put beside it
                return error

    def news(self) -> T | UserError | None:
        """`None` if nothing has changed since it was last read."""
        if all(stamp_of(path) == stamp for path, stamp in self._stamps.items()):
            return None
        self.latest = self._reading()
        return self.latest
