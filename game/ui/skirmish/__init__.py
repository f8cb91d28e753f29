"""The skirmish screen."""
