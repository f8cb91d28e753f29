"""Sharing work among processes."""

import signal
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from threading import Lock, current_thread, main_thread
from typing import Any, TypeVar

T = TypeVar("T")

_WORKERS = Lock()
"""Every run shares joblib's workers, and one that stops early kills them, so runs take turns."""


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Workers that start in here ignore Ctrl-C for good, so that only the program that they work for answers it."""
    if current_thread() is not main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def shared_out(work: Callable[..., T], pieces: Sequence[Sequence[Any]], jobs: int | None) -> Generator[T, None, None]:
    """What `work` gives for each piece's arguments, in order. With no `jobs`, every core works. Close it after."""
    from joblib import Parallel, delayed

    jobs = 1 if len(pieces) == 1 else jobs or -1
    with _WORKERS if jobs != 1 else nullcontext():
        with _deaf_to_interrupts() if jobs != 1 else nullcontext():
            coming = Parallel(jobs, return_as="generator")(delayed(work)(*piece) for piece in pieces)
        try:
            for result in coming:  # noqa: UP028 - `yield from` would close it before its warning is silenced
                yield result
        finally:
            with warnings.catch_warnings(action="ignore"):  # joblib warns of the work that stopping early throws away
                coming.close()
