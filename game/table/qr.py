"""The QR code that leads a phone to the table."""

from functools import lru_cache

import segno

QUIET = 4
"""The light squares that a camera needs on each side. `matrix` leaves them out."""


def matrix(url: str) -> list[list[bool]]:
    """Row by row, true where it is dark."""
    return [[bool(square) for square in row] for row in segno.make_qr(url, error="m").matrix]


@lru_cache(maxsize=4)
def rows(url: str) -> list[str]:
    """For a page: 1 where it is dark."""
    return ["".join("01"[dark] for dark in row) for row in matrix(url)]
