"""What the rules mean by "rounded"."""

import math


def rounded(number: float) -> int:
    """The nearest whole number, halves up."""
    return math.floor(number + 0.5)
