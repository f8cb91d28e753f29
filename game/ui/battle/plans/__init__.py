"""What a draft looks like on the map: its reach, its courses and its line of fire."""
