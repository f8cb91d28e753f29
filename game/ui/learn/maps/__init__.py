"""A lesson's map with marks, on which ships are dragged, and the panels that follow them in every frame."""
