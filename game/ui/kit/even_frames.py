"""Two settings of the interpreter that would otherwise hold up a frame now and then."""

import gc
import sys

THREAD_TURN = 0.0001
"""Seconds for which a frame may wait on a working thread, after each call that lets go of the interpreter."""
FULL_COLLECTION_EVERY = 150
"""Lesser collections. A full one takes several frames in a great battle, and by default comes after every 10."""


def keep_frames_even() -> None:
    sys.setswitchinterval(THREAD_TURN)
    gc.set_threshold(*gc.get_threshold()[:2], FULL_COLLECTION_EVERY)
