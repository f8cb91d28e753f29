"""What battles, lessons, demos and films share: playback, the map, the bridge and the dice."""
