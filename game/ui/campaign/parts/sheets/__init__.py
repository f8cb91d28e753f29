"""What opens over any page of a run: its officers, its fleet and its battles."""
