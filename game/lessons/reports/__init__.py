"""Who answered what in a lesson: the report, its file, and its exports."""
