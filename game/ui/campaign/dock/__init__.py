"""A dock: repairs, and all that is for sale."""
