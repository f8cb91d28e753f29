"""A battle for people round a table: who sits where, what each phone is sent, and the server that sends it."""
