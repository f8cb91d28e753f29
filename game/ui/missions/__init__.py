"""The list of missions, and a mission's briefing."""
