"""What a scenario may give as a side's `captain`."""

HUMAN, SCRIPT = "human", "script"
THINKERS = ("random", "cadet", "veteran", "admiral")
"""Weakest first."""
DEFAULT_CAPTAIN = "veteran"
CAPTAINS = (HUMAN, *THINKERS, SCRIPT)
