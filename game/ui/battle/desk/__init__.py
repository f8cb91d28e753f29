"""The panels on which a person plots."""
