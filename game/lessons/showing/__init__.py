"""What a step shows and what it keeps back, alike on paper, on a phone and on the projector. It draws nothing."""
