"""The campaign between its battles: one page for each stage of a run."""
