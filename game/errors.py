"""The one kind of error that is the user's to mend."""


class UserError(Exception):
    """A mistake in a file, a flag or the set-up. Its message names the cause; commands print it and exit 2."""
