"""The captions that tell a battle. `teller` chooses among the drafts that the other files write."""
