"""The reports of lessons: the wall of them, and one as a debrief."""
