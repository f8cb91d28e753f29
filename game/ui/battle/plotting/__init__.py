"""What a person has plotted so far, before Commit."""
