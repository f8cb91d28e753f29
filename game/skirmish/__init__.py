"""Setting up a battle without a text editor."""
