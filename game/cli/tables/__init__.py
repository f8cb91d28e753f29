"""The parts of the `host` command."""
