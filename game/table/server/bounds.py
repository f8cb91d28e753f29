"""What the server allows a client, and how long it waits for one. Times are in seconds."""

from typing import NamedTuple

from game import limits


class Bounds(NamedTuple):
    connections: int = limits.CONNECTIONS
    message_bytes: int = limits.MESSAGE_BYTES
    messages_a_second: int = limits.MESSAGES_A_SECOND
    hello: float = 5
    """For a new socket's first message."""
    ping: float = 2.5
    silence: float = 9
    """After which a phone is taken to have gone."""
    farewell: float = 1.5
    """For a socket that is being closed to take its last messages."""
    idle: float = 10
    """For a connection that is no socket, and asks for nothing."""
    beat: float = 0.05
    """Between looks at what has changed."""
    free_guesses: int = 3
    guess: float = 1
    """Between one address's wrong codes, once its free ones are spent."""
    guesses_in_line: int = 5
