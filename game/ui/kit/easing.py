"""Shares of an animation, from 0 to 1."""


def clamp(value: float, least: float = 0, most: float = 1) -> float:
    return least if value < least else most if value > most else value


def ramp(time: float, start: float, seconds: float) -> float:
    return clamp((time - start) / seconds) if seconds else float(time >= start)


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def stepped(value: float, steps: int) -> float:
    """`value` rounded to one of a few levels, so that sprites made from it can be cached."""
    return round(value * steps) / steps
