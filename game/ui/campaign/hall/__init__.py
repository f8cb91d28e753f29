"""What is kept between runs: the runs themselves, their deeds, and their dead."""
