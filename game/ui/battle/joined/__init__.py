"""Playing a side of a battle that another computer hosts."""
