"""The computer's captains. Each sees only a `View`, and keeps no state."""
