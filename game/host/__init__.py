"""Running a battle: its seats, secrets, questions and history. Nothing here needs a window."""
