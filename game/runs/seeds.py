"""The seed that everyone shares for a day."""

from datetime import UTC, date, datetime


def daily_seed(day: date | None = None) -> int:
    """The date as a number, such as 20270131. The day turns at the same moment everywhere."""
    return int(f"{day or datetime.now(UTC):%Y%m%d}")
