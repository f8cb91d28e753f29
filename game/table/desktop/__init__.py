"""A second desktop at the table. It is a client like a phone, and is also sent whole turns, to draw them itself."""
