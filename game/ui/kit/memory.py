"""Tidying memory at a moment when a pause is not seen."""

import ctypes
import gc
import platform


def release_memory() -> None:
    """glibc keeps freed memory that lies between live blocks, unless it is asked to give it back."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
