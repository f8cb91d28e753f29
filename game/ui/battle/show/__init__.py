"""Playing a playlist to a room: each battle between its title card and its result card."""
