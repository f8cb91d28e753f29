"""Which tests need their windows painted.

Most read only a frame's words and zones. Theirs are drawn by all the same code, with every pixel clipped away.
"""

from inspect import iscode, isfunction


def needs_paint(test):
    """It is marked `painted`, or it names a surface, itself or in a helper that it calls."""
    return bool(test.get_closest_marker("painted")) or _names_a_surface(test.function, set())


def _names_a_surface(function, seen):
    seen.add(function)
    names = _names_in(function.__code__)
    named = (function.__globals__.get(name) for name in names)
    helpers = (each for each in named if isfunction(each) and each.__module__.startswith("tests."))
    return any(name.endswith("surface") for name in names) or any(
        _names_a_surface(each, seen) for each in helpers if each not in seen
    )


def _names_in(code):
    return set(code.co_names).union(*(_names_in(each) for each in code.co_consts if iscode(each)))
