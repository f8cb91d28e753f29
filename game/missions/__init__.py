"""Missions: their files, and the medals that a result earns."""
