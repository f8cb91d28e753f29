"""What a script looks like on the map: its reach, its courses, its line of fire and its dice."""
