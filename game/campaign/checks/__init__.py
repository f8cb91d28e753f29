"""What can be wrong with a campaign whose every value is, taken alone, in range."""
