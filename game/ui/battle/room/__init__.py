"""The room view: a battle with no controls, to be read from the back of a room."""
