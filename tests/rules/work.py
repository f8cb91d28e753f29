"""Work counted in steps, which unlike seconds are the same on every machine."""

import sys


def steps_in(work):
    """How many lines of Python it runs."""
    lines = 0

    def trace(frame, event, _):
        nonlocal lines
        lines += event == "line"
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return lines
