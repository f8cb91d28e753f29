"""Ctrl-C, which ends the program with no traceback whenever it comes."""

import os
import signal
import sys
from types import FrameType

INTERRUPTED = 130


class _State:
    heard = False
    work_begun = False


def answer_interrupts() -> None:
    _State.heard = _State.work_begun = False
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job is started deaf, and stays so
        signal.signal(signal.SIGINT, _interrupt)
    if sys.unraisablehook is sys.__unraisablehook__:
        sys.unraisablehook = _unraisable
    if hasattr(signal, "pthread_sigmask"):  # `run.py` holds it back while this interpreter starts
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def begin_work() -> None:
    """From now on there are workers to stop and a terminal to restore, so Ctrl-C always unwinds."""
    _State.work_begun = True


def was_interrupted() -> bool:
    """Libraries turn an interrupt into errors of other kinds, which are then no fault of the game's."""
    return _State.heard


def _interrupt(_: int, frame: FrameType | None) -> None:
    _State.heard = True
    if _is_importing(frame) and not _State.work_begun:
        os._exit(INTERRUPTED)  # a library that is being imported may print the interrupt, or swallow it
    raise KeyboardInterrupt


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


def _unraisable(details: "sys.UnraisableHookArgs") -> None:
    """Python reports and drops an interrupt that comes during a finaliser, or as it shuts down."""
    if issubclass(details.exc_type, KeyboardInterrupt):
        os._exit(INTERRUPTED)
    sys.__unraisablehook__(details)
