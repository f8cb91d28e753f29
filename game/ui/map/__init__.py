"""What is drawn in space: ships, fire, rings and labels, through a camera."""
