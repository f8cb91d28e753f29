"""Standard output and standard error, which may be full, closed, or a pipe that nobody reads any more."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from game.errors import UserError
from game.storage.files import ReaderGoneError, probe


class _Guarded:
    """A stream whose failure is raised as the user's to mend or, unless it is `essential`, passed over."""

    def __init__(self, stream: TextIO | None, essential: bool) -> None:
        self._stream, self._essential = stream or io.StringIO(), essential
        self._failure = None if stream else OSError(errno.EBADF, "it is closed")
        self._written = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._written |= bool(text)
        with self._watched():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    def check(self) -> None:
        self._written = True
        with self._watched(), suppress(io.UnsupportedOperation):
            probe(self._stream.fileno())

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._failure = error
            self._discard_the_rest()
        if self._failure and self._written and self._essential:
            if isinstance(self._failure, BrokenPipeError):
                raise ReaderGoneError
            raise UserError(f"Standard output cannot be written: {self._failure.strerror}")

    def _discard_the_rest(self) -> None:
        """Or Python would try again as it exits, and complain."""
        with suppress(OSError):
            descriptor = self._stream.fileno()
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, descriptor)
            os.close(nowhere)


@contextmanager
def guarded_streams() -> Iterator[None]:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    output, errors = _Guarded(sys.stdout, essential=True), _Guarded(sys.stderr, essential=False)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        yield


def check_standard_output() -> None:
    """For before long work: raise now if its result could plainly not be printed."""
    if isinstance(sys.stdout, _Guarded):
        sys.stdout.check()
